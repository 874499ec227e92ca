//! A puzzle as plain data. What its question means is in `problems`.

mod choices;
mod setting;

pub use choices::{Base, Level, Method, Overlay, Step};
pub(crate) use setting::{PastLimit, Setting};

use serde::{Deserialize, Serialize};

use crate::board::{End, Piece, Size, Square, SquareSet};
use crate::count::Count;

/// A question's place in the registry. It is never stored, so questions may be reordered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct QuestionId(pub usize);

/// All that decides the answer and the steps that lead to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    pub question: QuestionId,
    /// The walls or the knights. They carry the board's size.
    pub marks: SquareSet,
    pub start: End,
    pub target: End,
    pub moves: u32,
    pub piece: Piece,
    pub diagonal: bool,
    pub modulus: Option<Count>,
    pub method: Method,
    pub base: Base,
    pub mirror: bool,
}

impl Default for Puzzle {
    fn default() -> Self {
        Self::open(QuestionId::default(), Size::new(8, 8))
    }
}

impl Puzzle {
    /// An empty board, to be crossed from corner to corner.
    pub fn open(question: QuestionId, size: Size) -> Self {
        Self {
            question,
            marks: SquareSet::new(size),
            start: End::At(Square::new(0, 0)),
            target: End::At(size.corner()),
            moves: 3,
            piece: Piece::KNIGHT,
            diagonal: false,
            modulus: None,
            method: Method::Table,
            base: Base::Start,
            mirror: false,
        }
    }

    pub fn size(&self) -> Size {
        self.marks.size()
    }

    /// Puts in another board. A target in the far corner stays in the corner, and an end that
    /// would fall off moves to the nearest square.
    pub fn set_board(&mut self, marks: SquareSet) {
        let size = marks.size();
        if self.target == End::At(self.size().corner()) {
            self.target = End::At(size.corner());
        }
        for end in [&mut self.start, &mut self.target] {
            if let End::At(square) = end {
                *square = size.nearest(*square);
            }
        }
        self.marks = marks;
    }

    /// Moves the start and the target, each only if it is given.
    pub fn put_ends(&mut self, [start, target]: [Option<Square>; 2]) {
        (self.start, self.target) = (start.map_or(self.start, End::At), target.map_or(self.target, End::At));
    }

    /// The same question on the same board, worked out as `other` is.
    pub fn worked_like(self, other: &Self) -> Self {
        Self { modulus: other.modulus.clone(), method: other.method, base: other.base, mirror: other.mirror, ..self }
    }
}
