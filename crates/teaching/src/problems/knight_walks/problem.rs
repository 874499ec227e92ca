//! What the knight's questions share.

use crate::problems::facts::{Exercises, Problem, Recipe};
use crate::puzzle::{Method, PastLimit, Puzzle, Setting};
use crate::steps::code::{Source, tuple};
use engine::board::Size;
use engine::board::end::End;
use engine::dp::limits::{max_moves, moves_remedy};
use engine::dp::model::Paths;
use notation::writer::Mark;

/// A listing of more moves, or of shortest walks on more squares, may print a count of very many digits.
pub(super) const LONG_LISTING: u32 = 4_000;

pub(super) static PROBLEM: Problem = Problem {
    name: "knight",
    label: "Knight walks",
    first_link: "problem=knight&size=8x8&start=5,2&target=4,4&moves=3",
    sides: 1..=1_000,
    check_marks: |_| Ok(()),
    mark: Mark::Wall,
    any_end: true,
    edge_ends: false,
    ignores_other_questions: false,
    corner_to_corner: false,
    exercises: Exercises {
        recipes: [
            Recipe { size: Size::new(4, 5), moves: 3, marks: 0, answers: 3..=9 },
            Recipe { size: Size::new(5, 5), moves: 3, marks: 3, answers: 4..=20 },
            Recipe { size: Size::new(6, 6), moves: 4, marks: 5, answers: 12..=80 },
        ],
        random_ends: true,
    },
};

/// All three take them all, so that a setting outlasts a question that has no use for it.
pub(super) static SETTINGS: &[Setting] = &[
    Setting::Question,
    Setting::Start,
    Setting::Target,
    Setting::Moves,
    Setting::Walls,
    Setting::Piece,
    Setting::Modulus,
    Setting::Method,
    Setting::Base,
    Setting::Path,
    Setting::Costs,
];

pub(super) fn walks_to(target: End, puzzle: &Puzzle) -> Paths {
    Paths { walls: puzzle.marks.clone(), strides: puzzle.piece.leaps(), start: puzzle.start, target }
}

pub(super) fn check_moves(puzzle: &Puzzle) -> Result<(), PastLimit> {
    if puzzle.moves <= max_moves(puzzle.size()) {
        return Ok(());
    }
    Err(PastLimit { setting: Setting::Moves, value: puzzle.moves.to_string(), remedy: moves_remedy(puzzle.size()) })
}

pub(super) fn code(puzzle: &Puzzle, target: End, method: Method) -> Source {
    let templates = [include_str!("pseudocode.txt"), include_str!("python.txt"), include_str!("javascript.txt")];
    let jumps: Vec<String> =
        puzzle.piece.leaps().iter().map(|leap| format!("({}, {})", leap.down, leap.right)).collect();
    let squares = |end: End| end.square().map_or("squares".into(), |square| format!("[{}]", tuple(square)));
    Source::of(templates, puzzle, method, puzzle.moves)
        .flag("long", puzzle.moves > LONG_LISTING)
        .value("$MOVES", &puzzle.moves)
        .value("$JUMPS", &jumps.join(", "))
        .value("$START", &squares(puzzle.start))
        .value("$TARGET", &squares(target))
}
