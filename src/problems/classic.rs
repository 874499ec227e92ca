//! The puzzles behind the three classic functions.

use super::grid_paths::paths::Paths;
use super::knight_attacks::pairs::Pairs;
use super::knight_walks::walks::Walks;
use crate::board::end::End;
use crate::board::{Size, Square};
use crate::puzzle::{Puzzle, QuestionId};

pub(crate) fn walks(size: Size, moves: u32, start: Square, target: Square) -> Puzzle {
    Puzzle { moves, start: End::At(start), target: End::At(target), ..Puzzle::open(QuestionId::of(&Walks), size) }
}

pub(crate) fn paths(size: Size) -> Puzzle {
    Puzzle::open(QuestionId::of(&Paths), size)
}

/// With no knights yet.
pub(crate) fn pairs() -> Puzzle {
    Puzzle { question: QuestionId::of(&Pairs), ..Puzzle::default() }
}
