//! A traveller who crosses a grid, past walls.

mod examples;
pub(crate) mod paths;
mod problem;
mod story;

#[allow(deprecated)]
pub use crate::compat::problems::GridPaths;
