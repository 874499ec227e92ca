//! Text to board and back.

pub mod compact;
mod digits;
pub mod fields;
pub mod labels;
pub mod names;
pub mod reader;
pub mod strides;
pub mod writer;
