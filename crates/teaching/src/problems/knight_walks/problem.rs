//! What the knight's questions share.

use engine::board::{End, Size};
use engine::paths::limits::{max_moves, moves_remedy};
use engine::paths::{Base, Trip};
use engine::random::Random;
use engine::table::Method;
use notation::writer::Mark;

use super::WalkInputs;
use crate::problems::facts::{Exercises, Problem, Recipe};
use crate::puzzle::{Inputs, Level, PastLimit, PuzzleOf, Route, Setting, Solver};
use crate::steps::code::{Source, tuple};

/// A listing of more moves, or of shortest walks on more squares, may print a count of very many digits.
pub(super) const LONG_LISTING: u32 = 4_000;

pub(super) static PROBLEM: Problem = Problem {
    name: "knight",
    sides: 1..=1_000,
    check_marks: |_| Ok(()),
    mark: Mark::Wall,
    any_end: true,
    edge_ends: false,
    ignores_other_questions: false,
    corner_to_corner: false,
    exercises: Some(Exercises {
        recipes: [
            Recipe { size: Size::new(4, 5), marks: 0, answers: 3..=9 },
            Recipe { size: Size::new(5, 5), marks: 3, answers: 4..=20 },
            Recipe { size: Size::new(6, 6), marks: 5, answers: 12..=80 },
        ],
        inputs: Some(deal),
    }),
};

pub(super) fn deal(level: Level, size: Size, random: &mut Random) -> Box<dyn Inputs> {
    let route = Route { start: End::At(random.square(size)), target: End::At(random.square(size)) };
    Box::new(WalkInputs { route, moves: if level == Level::Three { 4 } else { 3 }, ..WalkInputs::usual(size) })
}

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

pub(super) fn walks_to(target: End, puzzle: &PuzzleOf<WalkInputs>) -> Trip {
    Trip {
        walls: puzzle.board.walls.clone(),
        strides: puzzle.inputs.piece.leaps(),
        start: puzzle.inputs.route.start,
        target,
    }
}

pub(super) fn check_moves(puzzle: &PuzzleOf<WalkInputs>) -> Result<(), PastLimit> {
    if puzzle.inputs.moves <= max_moves(puzzle.size()) {
        return Ok(());
    }
    Err(PastLimit {
        setting: Setting::Moves,
        value: puzzle.inputs.moves.to_string(),
        remedy: moves_remedy(puzzle.size()),
    })
}

pub(super) fn code(puzzle: &PuzzleOf<WalkInputs>, target: End, method: Method) -> Source {
    let templates = [include_str!("pseudocode.txt"), include_str!("python.txt"), include_str!("javascript.txt")];
    let jumps: Vec<String> =
        puzzle.inputs.piece.leaps().iter().map(|leap| format!("({}, {})", leap.down, leap.right)).collect();
    let squares = |end: End| end.square().map_or("squares".into(), |square| format!("[{}]", tuple(square)));
    let start = puzzle.inputs.route.start;
    let base = if puzzle.solver.base == Base::Start { start } else { target };
    Source::new(templates, &puzzle.board, &Solver { method, ..puzzle.solver.clone() }, puzzle.inputs.moves)
        .flag("long", puzzle.inputs.moves > LONG_LISTING)
        .flag("anywhere", base == End::Any)
        .flag("walled", base.square().is_some_and(|square| puzzle.board.walls.contains(square)))
        .flag("starts", start == End::Any)
        .value("$MOVES", &puzzle.inputs.moves)
        .value("$JUMPS", &jumps.join(", "))
        .value("$START", &squares(start))
        .value("$TARGET", &squares(target))
}
