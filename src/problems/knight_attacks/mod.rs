//! Knights that stand on a board, and may attack one another.

mod examples;
mod game;
mod lesson;
mod matching;
pub(crate) mod pairs;
pub(crate) mod placements;
mod problem;
mod quiz;
pub(crate) mod removals;
pub mod scan;

#[allow(deprecated)]
pub use crate::compat::problems::KnightAttacks;
