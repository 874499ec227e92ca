//! What a frame draws over its cells. The role says what a mark means, and the view gives each role its look.

use engine::board::Square;
use engine::count::Figure;
use serde::{Deserialize, Serialize};

use super::GivesAway;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub role: Role,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Ring(Square),
    /// A ring with a number, which takes the place of the square's own.
    Label(Square, Figure),
    Piece(Square),
    /// Through each of these in turn.
    Arrow(Vec<Square>),
    /// A cross at a row and a column, which may be off the board.
    Cross([i32; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// The cell of this step; one whose value came from the memo; one that the learner is to fill.
    Focus,
    Hit,
    Asked,
    /// A cell that the focus reads; one that it reads, and passes over for a better.
    Read,
    PassedOver,
    /// A move from the base square, all of which are shown at once.
    Spread,
    /// The call stack, or a walk that is tried.
    Trail,
    /// The path on show, whose squares are numbered.
    Path,
    /// A look or a call that finds nothing.
    Miss,
    Attack,
    /// A best step into a filled square.
    Choice,
    Traceback,
    Greedy,
    /// In practice: a square that should not have been used, and one that should.
    Mistaken,
    Missed,
    /// A piece of the placement on show.
    Placed,
    /// In a sweep, a decided square that still matters.
    Frontier,
}

impl Role {
    pub fn is_focus(self) -> bool {
        matches!(self, Self::Focus | Self::Hit | Self::Asked)
    }

    pub fn is_read(self) -> bool {
        matches!(self, Self::Read | Self::PassedOver)
    }

    pub fn gives_away(self) -> GivesAway {
        match self {
            Self::Path | Self::Greedy | Self::Placed => GivesAway::Nothing,
            Self::Focus | Self::Hit | Self::Asked | Self::Read | Self::PassedOver => GivesAway::Table,
            Self::Trail | Self::Miss | Self::Attack | Self::Choice | Self::Traceback => GivesAway::Table,
            Self::Mistaken | Self::Missed | Self::Frontier | Self::Spread => GivesAway::Table,
        }
    }
}

/// A ring, with or without a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ring {
    pub role: Role,
    pub square: Square,
    pub label: Option<Figure>,
}

impl Mark {
    pub fn ring(&self) -> Option<Ring> {
        match self.shape {
            Shape::Ring(square) => Some(Ring { role: self.role, square, label: None }),
            Shape::Label(square, figure) => Some(Ring { role: self.role, square, label: Some(figure) }),
            Shape::Piece(_) | Shape::Arrow(_) | Shape::Cross(_) => None,
        }
    }

    pub fn squares(&self) -> &[Square] {
        match &self.shape {
            Shape::Ring(square) | Shape::Label(square, _) | Shape::Piece(square) => std::slice::from_ref(square),
            Shape::Arrow(squares) => squares,
            Shape::Cross(_) => &[],
        }
    }
}
