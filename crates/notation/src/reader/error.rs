//! Why a text is refused, and how large it may be.

use std::fmt;

use engine::board::{Size, SquareSet};

use super::cell::Meaning;
use super::text::{excerpt, line_of};

/// The longest text that is read: room for 4,000×4,000 squares as JSON.
pub const MAX_TEXT_BYTES: usize = 32 << 20;
const MAX_SIDE: u32 = 100_000;

/// The place and the cause of a refusal, in words for a student.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(pub String);

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ReadError {}

/// Returns a [`ReadError`] with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::reader::error::ReadError(format!($($message)*)))
    };
}
pub(super) use refuse;

/// Whether a board of marks is small enough to read.
pub fn admits(size: Size) -> bool {
    size.rows <= MAX_SIDE && size.cols <= MAX_SIDE && size.area() <= SquareSet::MAX_AREA
}

pub fn too_large() -> ReadError {
    ReadError("The board is too large: the limit is 100,000 squares a side and 16,000,000 in all.".into())
}

/// Refuses more lines or lists than a board can have rows, before any memory is spent on them.
pub fn check_rows(count: usize, meaning: Meaning) -> Result<(), ReadError> {
    match meaning {
        // Room for a rule or a blank line after every row.
        Meaning::Marks if count > 3 * MAX_SIDE as usize => Err(too_large()),
        Meaning::Numbers if count > 4_001_000 => refuse!("The board is too large: the limit is 4,000,000 numbers."),
        _ => Ok(()),
    }
}

pub fn check_length(text: &str, meaning: Meaning) -> Result<(), ReadError> {
    if text.len() > MAX_TEXT_BYTES {
        refuse!("The text is too large: the limit is 32 MB.");
    }
    check_rows(text.matches('\n').count().max(text.matches('\r').count()), meaning)
}

/// `at` is where the second board seems to begin.
pub fn second_board(text: &str, at: &str) -> ReadError {
    ReadError(format!("There seems to be a second board on line {}. Give one at a time.", line_of(text, at)))
}

/// The error for a stray word among the rows of a list.
pub fn unexpected(text: &str, word: &str) -> ReadError {
    let line = line_of(text, word);
    ReadError(if matches!(word, ".." | "...") {
        format!("The {word} stands for missing squares. Print the whole board: it breaks off on line {line}.")
    } else {
        format!("The “{}” on line {line} does not belong in a board. Write out every row in full.", excerpt(word))
    })
}
