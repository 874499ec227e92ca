//! A puzzle as plain data. What its question means is in `problems`.

mod choices;
mod setting;

pub use choices::{Level, Overlay, Step};
pub use engine::dp::{Base, Method};
pub use setting::{PastLimit, Setting};

use serde::{Deserialize, Serialize};

use engine::board::Leap;
use engine::board::end::End;
use engine::board::weights::Weights;
use engine::board::{Piece, Size, Square, SquareSet};
use engine::count::Count;

/// Rows before columns: links number their steps by this order.
pub const USUAL_STRIDES: [Leap; 2] = [Leap::new(1, 0), Leap::new(0, 1)];
pub const DIAGONAL: Leap = Leap::new(1, 1);

/// A question's place in the registry. It is never stored, so questions may be reordered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct QuestionId(pub usize);

/// All that decides the answer and the steps that lead to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub question: QuestionId,
    /// The walls or the knights. They carry the board's size.
    pub marks: SquareSet,
    /// The walls where the marks are pieces, of the same size.
    pub closed: SquareSet,
    /// Of the same size. Without them every square weighs 1.
    pub weights: Option<Weights>,
    pub start: End,
    pub target: End,
    pub moves: u32,
    pub piece: Piece,
    /// How many are to stand, unless any number may.
    pub pieces: Option<u64>,
    pub strides: Vec<Leap>,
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
            closed: SquareSet::new(size),
            pieces: None,
            start: End::At(Square::new(0, 0)),
            target: End::At(size.corner()),
            moves: 3,
            piece: Piece::KNIGHT,
            weights: None,
            strides: USUAL_STRIDES.into(),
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
        self.weights = self.weights.take().and_then(|weights| weights.resized(size));
        (self.marks, self.closed) = (marks, self.closed.resized(size));
    }

    /// The strides, with the diagonal if that is asked for.
    pub fn all_strides(&self) -> Vec<Leap> {
        let diagonal = (self.diagonal && !self.strides.contains(&DIAGONAL)).then_some(DIAGONAL);
        self.strides.iter().copied().chain(diagonal).collect()
    }

    /// The usual ones with the diagonal are written as they always were.
    pub fn set_strides(&mut self, strides: Vec<Leap>) {
        self.diagonal = strides.strip_suffix(&[DIAGONAL]) == Some(&USUAL_STRIDES);
        self.strides = if self.diagonal { USUAL_STRIDES.into() } else { strides };
    }

    pub fn weight(&self, square: Square) -> i32 {
        Weights::at(self.weights.as_ref(), square)
    }

    pub fn weigh(&mut self, square: Square, number: i32) {
        self.weights = self.weights.take().or_else(|| Weights::of(self.size(), Vec::new()));
        self.weights.iter_mut().for_each(|weights| weights.set(square, number));
    }

    /// How many words of memory its squares take.
    pub fn words(&self) -> usize {
        self.marks.words().len()
            + self.closed.words().len()
            + self.weights.as_ref().map_or(0, |weights| weights.numbers().len() / 2)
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
