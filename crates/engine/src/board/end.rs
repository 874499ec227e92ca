//! Where paths begin or finish.

use serde::{Deserialize, Serialize};

use super::{Leap, Size, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    At(Square),
    Any,
    /// Any square of it.
    Edge(Edge),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

impl Edge {
    pub const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];

    pub fn name(self) -> &'static str {
        ["top", "bottom", "left", "right"][self as usize]
    }

    /// Whether a leap from this edge is sure to leave the board.
    pub fn is_left_by(self, leap: Leap) -> bool {
        [leap.down < 0, leap.down > 0, leap.right < 0, leap.right > 0][self as usize]
    }

    /// The edge's top left and bottom right squares.
    pub fn corners(self, size: Size) -> [Square; 2] {
        let (first, last) = (Square::default(), size.corner());
        match self {
            Self::Top => [first, Square::new(0, last.col)],
            Self::Bottom => [Square::new(last.row, 0), last],
            Self::Left => [first, Square::new(last.row, 0)],
            Self::Right => [Square::new(0, last.col), last],
        }
    }
}

impl End {
    pub fn square(self) -> Option<Square> {
        if let Self::At(square) = self { Some(square) } else { None }
    }

    pub fn includes(self, square: Square, size: Size) -> bool {
        match self {
            Self::At(own) => own == square,
            Self::Any => true,
            Self::Edge(edge) => {
                let [first, last] = edge.corners(size);
                (first.row..=last.row).contains(&square.row) && (first.col..=last.col).contains(&square.col)
            }
        }
    }

    /// This end's squares that are on the board, in row order.
    pub fn squares(self, size: Size) -> Vec<Square> {
        let [first, last] = match self {
            Self::At(square) => [square; 2],
            Self::Any => [Square::default(), size.corner()],
            Self::Edge(edge) => edge.corners(size),
        };
        let mut squares = Vec::new();
        for row in first.row..=last.row {
            squares.extend(
                (first.col..=last.col).map(|col| Square::new(row, col)).filter(|&square| size.contains(square)),
            );
        }
        squares
    }
}
