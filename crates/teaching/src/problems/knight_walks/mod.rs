//! A piece that leaps about a board, past walls.

mod examples;
mod inputs;
mod problem;
pub mod shortest;
mod story;
pub mod survival;
pub mod walks;
mod zero;

pub use inputs::WalkInputs;
