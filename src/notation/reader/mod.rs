//! Reads a board from text in whatever form it comes, and refuses where it would have to guess.

mod cells;
mod chess;
mod error;
mod grid;
mod labels;
mod lexer;
mod limits;
mod list;
mod locate;
mod margins;
mod normalise;
mod reading;
mod rows;
mod symbol;
mod text;

#[allow(deprecated)]
pub use crate::compat::decode::decode;
pub use error::ReadError;
pub use limits::MAX_TEXT_BYTES;
#[cfg_attr(not(target_arch = "wasm32"), allow(unused_imports, reason = "only the browser's code needs it"))]
pub(crate) use limits::too_large;
pub(crate) use limits::{admits, check_length};
pub use reading::Reading;

const NOT_TEXT: &str = "This is not UTF-8 text. Save the board as UTF-8 text or CSV, or copy and paste it.";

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
    read_any_form(&normalise::normalise(text)).map_err(|error| {
        // Quoting these would not tell the reader what is wrong.
        if text.contains([char::REPLACEMENT_CHARACTER, '\0']) { ReadError(NOT_TEXT.into()) } else { error }
    })
}

fn read_any_form(text: &str) -> Result<Reading, ReadError> {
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
