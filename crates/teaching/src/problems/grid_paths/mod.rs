//! A traveller who crosses a grid, past walls.

pub mod best;
mod code;
mod examples;
pub mod game;
pub mod paths;
mod problem;
mod story;
