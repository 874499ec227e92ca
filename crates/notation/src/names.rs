//! Chess names.

use engine::board::{Size, Square};

use super::digits::digits;

/// The square that a chess name such as `C3` means, if it is on the board.
pub fn chess_square(name: &str, size: Size) -> Option<Square> {
    let (file, rank) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
    let col = file.bytes().try_fold(0u32, |col, letter| {
        col.checked_mul(26)?.checked_add(u32::from(letter.to_ascii_lowercase() - b'a') + 1)
    })?;
    let square = Square::new(size.rows.checked_sub(digits(rank)?)?, col.checked_sub(1)?);
    size.contains(square).then_some(square)
}
