//! The textbook's table for a run: its axes, every cell that can be worked out, and an order in which to fill them.

mod axis;
mod extent;
mod grid;
mod order;

pub use axis::Axis;
pub use grid::Grid;
pub use order::{Filling, Region};
