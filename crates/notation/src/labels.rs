//! What squares are called on the screen.

use engine::board::{Size, Square};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Labels {
    /// Row and column, from 0: `5,2`.
    #[default]
    Index,
    /// File and rank, with rank 1 at the bottom: `c3`. After z the files go on aa, ab.
    Chess,
    /// Row and column, from 1.
    One,
}

/// Names the squares of one board.
#[derive(Clone, Copy, Debug)]
pub struct Names {
    pub labels: Labels,
    pub size: Size,
}

impl Names {
    /// The number of the top row, and of the left column.
    pub fn first(self) -> u32 {
        (self.labels == Labels::One).into()
    }

    /// A square's name, which on a board of one row is its column alone.
    pub fn short(self, square: Square) -> String {
        if self.size.rows == 1 { self.col(square.col) } else { self.square(square) }
    }

    pub fn square(self, square: Square) -> String {
        match self.labels {
            Labels::Index | Labels::One => format!("{},{}", self.row(square.row), self.col(square.col)),
            Labels::Chess => self.col(square.col) + &self.row(square.row),
        }
    }

    pub fn row(self, row: u32) -> String {
        match self.labels {
            Labels::Index => row,
            Labels::One => row + 1,
            Labels::Chess => self.size.rows.saturating_sub(row),
        }
        .to_string()
    }

    pub fn col(self, col: u32) -> String {
        if self.labels != Labels::Chess {
            return (col + self.first()).to_string();
        }
        let letter = char::from(b'a' + (col % 26) as u8);
        if col < 26 { letter.into() } else { format!("{}{letter}", self.col(col / 26 - 1)) }
    }
}
