//! Why a text is refused.

use std::fmt;

use super::text::line_of;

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

/// `at` is where the second board seems to begin.
pub fn second_board(text: &str, at: &str) -> ReadError {
    ReadError(format!("There seems to be a second board on line {}. Give one at a time.", line_of(text, at)))
}
