//! The outline that all of a question's boards share.

use super::Square;

/// The side of the board where a knight's code takes none.
const CHESS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Any,
    Square,
    Chess,
    Row,
    Column,
    /// Square, with walls above the diagonal and nowhere else.
    Triangle,
}

impl Shape {
    /// The size of this shape that stands in for another. A line is as long as a path across it.
    pub fn size(self, (rows, cols): Square) -> Square {
        match self {
            Self::Any => (rows, cols),
            Self::Square | Self::Triangle => (rows.max(cols), rows.max(cols)),
            Self::Chess => (CHESS, CHESS),
            Self::Row => (1, rows + cols - 1),
            Self::Column => (rows + cols - 1, 1),
        }
    }

    pub fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }
}
