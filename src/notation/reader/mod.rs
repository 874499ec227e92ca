//! Reads a board from text in whatever form it comes, and refuses where it would have to guess.

/// Returns a [`ReadError`] with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::notation::reader::ReadError(format!($($message)*)))
    };
}

mod cells;
mod chess;
mod decode;
mod grid;
mod labels;
mod lexer;
mod list;
mod locate;
mod margins;
mod rows;
mod symbol;
mod text;

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::board::{Size, SquareSet};

pub use decode::decode;

/// The longest text that is read: room for 4,000×4,000 squares as JSON.
pub const MAX_TEXT_BYTES: usize = 32 << 20;

const MAX_SIDE: u32 = 100_000;

/// A board, and how it was understood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub marks: SquareSet,
    /// Reads well after "Read as ".
    pub form: String,
    /// What was taken as a mark, such as `#` or `N, n`; empty when nothing is marked.
    pub marked_by: String,
    /// One sentence on anything skipped.
    pub note: Option<String>,
}

/// The place and the cause of a refusal, in words for a student.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(pub String);

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ReadError {}

/// Reads a nested list, a character grid, a table, FEN or chess names.
///
/// ```
/// use knightly::board::{Size, Square};
/// use knightly::notation::reader::read_board;
///
/// let reading = read_board("2 3\n...\n..#").unwrap();
/// assert_eq!(reading.marks.size(), Size::new(2, 3));
/// assert!(reading.marks.contains(Square::new(1, 2)));
/// ```
///
/// # Errors
/// The text is broken, too large, or could mean more than one board.
pub fn read_board(text: &str) -> Result<Reading, ReadError> {
    check_length(text.len())?;
    let text = &text::normalise(text);
    if let Some(reading) = chess::read_names(text)? {
        return Ok(reading);
    }
    if let Some(reading) = chess::read_fen(text)? {
        return Ok(reading);
    }
    match locate::first_list(text)? {
        Some(found) => list::read(text, found),
        None => grid::read(text),
    }
}

/// Whether a board is small enough to read.
pub(crate) fn admits(size: Size) -> bool {
    size.rows <= MAX_SIDE && size.cols <= MAX_SIDE && size.area() <= SquareSet::MAX_AREA
}

fn check_length(bytes: usize) -> Result<(), ReadError> {
    if bytes > MAX_TEXT_BYTES {
        refuse!("The text is too large: the limit is 32 MB.");
    }
    Ok(())
}

pub(crate) fn too_large() -> ReadError {
    ReadError("The board is too large: the limit is 100,000 squares a side and 16,000,000 in all.".into())
}

/// `at` is where the second board seems to begin.
fn second_board(text: &str, at: &str) -> ReadError {
    ReadError(format!("There seems to be a second board on line {}. Give one at a time.", text::line_of(text, at)))
}
