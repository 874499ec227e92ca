//! How large a text and a board may be.

use engine::board::{Size, SquareSet};

use super::error::{ReadError, refuse};

/// The longest text that is read: room for 4,000×4,000 squares as JSON.
pub const MAX_TEXT_BYTES: usize = 32 << 20;

pub const MAX_SIDE: u32 = 100_000;

/// Whether a board is small enough to read.
pub fn admits(size: Size) -> bool {
    size.rows <= MAX_SIDE && size.cols <= MAX_SIDE && size.area() <= SquareSet::MAX_AREA
}

pub fn check_length(bytes: usize) -> Result<(), ReadError> {
    if bytes > MAX_TEXT_BYTES {
        refuse!("The text is too large: the limit is 32 MB.");
    }
    Ok(())
}

pub fn too_large() -> ReadError {
    ReadError("The board is too large: the limit is 100,000 squares a side and 16,000,000 in all.".into())
}
