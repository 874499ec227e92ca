//! Text to board and back.

pub mod reader;
pub mod writer;
