//! A traveller who crosses a grid, past walls.

pub mod best;
mod code;
mod examples;
pub mod game;
mod inputs;
pub mod paths;
mod problem;
mod story;

pub use inputs::GridInputs;
