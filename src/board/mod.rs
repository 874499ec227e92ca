//! Squares, sizes, sets of squares, and how pieces move between them.

pub(crate) mod end;
mod piece;
mod set;
mod square;
pub(crate) mod weights;

pub use piece::{Leap, Piece};
pub use set::SquareSet;
pub use square::{Size, Square};

#[allow(deprecated)]
pub use crate::compat::board::End;
