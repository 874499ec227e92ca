//! What squares are called.

use serde::{Deserialize, Serialize};

use super::digits::digits;
use crate::board::{Size, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Labels {
    /// Row and column, from 0: `5,2`.
    #[default]
    Index,
    /// File and rank, with rank 1 at the bottom: `c3`. After z the files go on aa, ab.
    Chess,
}

/// Names the squares of one board.
#[derive(Clone, Copy, Debug)]
pub struct Names {
    pub labels: Labels,
    pub size: Size,
}

impl Names {
    pub fn square(self, square: Square) -> String {
        match self.labels {
            Labels::Index => square.to_string(),
            Labels::Chess => self.col(square.col) + &self.row(square.row),
        }
    }

    pub fn row(self, row: u32) -> String {
        match self.labels {
            Labels::Index => row,
            Labels::Chess => self.size.rows.saturating_sub(row),
        }
        .to_string()
    }

    pub fn col(self, col: u32) -> String {
        if self.labels == Labels::Index {
            return col.to_string();
        }
        let letter = char::from(b'a' + (col % 26) as u8);
        if col < 26 { letter.into() } else { format!("{}{letter}", self.col(col / 26 - 1)) }
    }
}

/// The square that a chess name such as `C3` means, if it is on the board.
pub fn chess_square(name: &str, size: Size) -> Option<Square> {
    let (file, rank) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
    let col = file.bytes().try_fold(0u32, |col, letter| {
        col.checked_mul(26)?.checked_add(u32::from(letter.to_ascii_lowercase() - b'a') + 1)
    })?;
    let square = Square::new(size.rows.checked_sub(digits(rank)?)?, col.checked_sub(1)?);
    size.contains(square).then_some(square)
}
