//! The puzzles behind the three classic functions.

use engine::board::{Size, Square};

use super::knight_walks::{self, WalkInputs};
use super::{Puzzle, QuestionId, grid_paths, knight_attacks};
use crate::puzzle::{Inputs, Route};

pub fn walks(size: Size, moves: u32, start: Square, target: Square) -> Puzzle {
    let question = QuestionId::of(&knight_walks::walks::FACTS);
    let walk =
        WalkInputs { moves, route: Route::across(size).with([Some(start), Some(target)]), ..WalkInputs::usual(size) };
    Puzzle { inputs: question.with(Some(&walk), size), ..Puzzle::open(question, size) }
}

pub fn paths(size: Size) -> Puzzle {
    Puzzle::open(QuestionId::of(&grid_paths::paths::FACTS), size)
}

/// The attacking-pairs puzzle, with no knights yet.
pub fn pairs() -> Puzzle {
    Puzzle::open(QuestionId::of(&knight_attacks::pairs::FACTS), Size::default())
}
