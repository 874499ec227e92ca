//! Squares, sizes, sets of squares, and how pieces move between them.

mod piece;
mod set;
mod square;

pub use piece::{Leap, Piece};
pub use set::SquareSet;
pub use square::{End, Size, Square};
