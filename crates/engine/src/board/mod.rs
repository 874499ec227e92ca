//! Squares, sizes, sets of squares, and how pieces move between them.

pub mod end;
mod piece;
mod set;
mod square;
pub mod weights;

pub use piece::{Leap, Piece};
pub use set::SquareSet;
pub use square::{Size, Square};
