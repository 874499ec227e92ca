//! Knights that stand on a board, and may attack one another.

mod examples;
mod game;
pub mod pairs;
pub mod placements;
mod problem;
mod quiz;
pub mod removals;
mod stepper;

pub use problem::NoInputs;
