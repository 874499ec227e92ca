//! Text to board and back.

pub mod compact;
mod digits;
pub mod fields;
pub(crate) mod labels;
pub mod names;
pub mod reader;
pub(crate) mod strides;
pub mod writer;
