//! Squares, sizes, sets of squares, and how pieces move between them.

mod end;
mod parts;
mod piece;
mod set;
mod square;
mod weights;

pub use end::{Edge, End};
pub use parts::Board;
pub use piece::{Leap, Piece};
pub use set::SquareSet;
pub use square::{Size, Square};
pub use weights::Weights;
