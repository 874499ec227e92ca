//! Chess names.

use engine::board::{Size, Square};

use super::digits::digits;

/// The square that a chess name such as `C3` means, if it is on the board.
pub fn chess_square(name: &str, size: Size) -> Option<Square> {
    let (file, rank) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
    let square = Square::new(size.rows.checked_sub(digits(rank)?)?, column_number(file)?);
    size.contains(square).then_some(square)
}

/// The column, from 0, that a file or a spreadsheet's letters name: `a`, and after `z` `aa`.
pub(crate) fn column_number(letters: &str) -> Option<u32> {
    let add = |col: u32, letter: char| col.checked_mul(26)?.checked_add(letter.to_digit(36)?.checked_sub(10)? + 1);
    letters.chars().try_fold(0, add)?.checked_sub(1)
}
