use serde::{Deserialize, Serialize};

use crate::board::{End, Piece, Size, Square, SquareSet};
use crate::count::Count;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ProblemKind {
    #[default]
    Knight,
    Grid,
    Attacks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// The problem's own count: walks, paths or attacking pairs.
    #[default]
    Count,
    Shortest,
    Survival,
    Removals,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    #[default]
    Table,
    Memo,
    Recursion,
}

/// Which end holds the base case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Base {
    #[default]
    Start,
    Target,
}

/// All that decides the answer and the steps that lead to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub problem: ProblemKind,
    /// The knights where attacks are sought, and otherwise the walls. They carry the board's size.
    pub marks: SquareSet,
    pub start: End,
    pub target: End,
    pub moves: u32,
    pub piece: Piece,
    pub diagonal: bool,
    pub question: Question,
    pub modulus: Option<Count>,
    pub method: Method,
    pub base: Base,
    pub mirror: bool,
}

impl Default for Puzzle {
    fn default() -> Self {
        Self::open(ProblemKind::Knight, Size::new(8, 8))
    }
}

impl Puzzle {
    /// An empty board, to be crossed from corner to corner.
    pub fn open(problem: ProblemKind, size: Size) -> Self {
        Self {
            problem,
            marks: SquareSet::new(size),
            start: End::At(Square::new(0, 0)),
            target: End::At(size.corner()),
            moves: 3,
            piece: Piece::KNIGHT,
            diagonal: false,
            question: Question::Count,
            modulus: None,
            method: Method::Table,
            base: Base::Start,
            mirror: false,
        }
    }

    pub fn size(&self) -> Size {
        self.marks.size()
    }

    /// Whether there are paths to count, from a start to a target, past walls.
    pub fn has_paths(&self) -> bool {
        self.problem != ProblemKind::Attacks
    }

    /// Where the paths finish: a walk survives wherever it ends.
    pub fn finish(&self) -> End {
        if self.question == Question::Survival { End::Any } else { self.target }
    }

    /// Whether memo and recursion are on offer. Waves have no recursion: a square's distance is
    /// not known before they reach it.
    pub fn has_methods(&self) -> bool {
        self.has_paths() && self.question != Question::Shortest
    }

    /// The method in force.
    pub fn run_by(&self) -> Method {
        if self.has_methods() { self.method } else { Method::Table }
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
}
