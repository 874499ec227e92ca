//! A piece that leaps about a board, past walls.

mod examples;
mod problem;
pub(crate) mod shortest;
mod story;
pub(crate) mod survival;
pub(crate) mod walks;
mod zero;

#[allow(deprecated)]
pub use crate::compat::problems::KnightWalks;
