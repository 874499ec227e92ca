//! The puzzles behind the three classic functions.

use super::grid_paths::paths::Paths;
use super::knight_attacks::pairs::Pairs;
use super::knight_walks::walks::Walks;
use crate::puzzle::{Puzzle, QuestionId};
use engine::board::end::End;
use engine::board::{Size, Square};

pub fn walks(size: Size, moves: u32, start: Square, target: Square) -> Puzzle {
    Puzzle { moves, start: End::At(start), target: End::At(target), ..Puzzle::open(QuestionId::of(&Walks), size) }
}

pub fn paths(size: Size) -> Puzzle {
    Puzzle::open(QuestionId::of(&Paths), size)
}

/// With no knights yet.
pub fn pairs() -> Puzzle {
    Puzzle { question: QuestionId::of(&Pairs), ..Puzzle::default() }
}
