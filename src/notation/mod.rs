//! Text to board and back.

pub mod compact;
mod digits;
pub mod fields;
pub mod names;
pub mod reader;
pub mod writer;
