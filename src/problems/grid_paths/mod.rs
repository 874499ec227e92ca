//! A traveller who crosses a grid, past walls.

pub(crate) mod best;
mod code;
mod examples;
pub(crate) mod game;
pub(crate) mod paths;
mod problem;
mod story;

#[allow(deprecated)]
pub use crate::compat::problems::GridPaths;
