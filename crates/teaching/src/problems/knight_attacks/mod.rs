//! Knights that stand on a board, and may attack one another.

mod examples;
mod game;
mod lesson;
mod matching;
pub mod pairs;
pub mod placements;
mod problem;
mod quiz;
pub mod removals;
pub mod scan;
