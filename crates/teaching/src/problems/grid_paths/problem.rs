//! What the grid's questions share.

use engine::board::{Leap, Size};
use engine::count::grouped;
use engine::paths::limits::MAX_GRID_TABLE;
use engine::paths::{Base, PathModel, Trip};
use engine::table::Order;
use engine::text::listed;
use notation::strides;
use notation::writer::Mark;

use super::GridInputs;
use crate::problems::facts::{Exercises, Problem, Recipe};
use crate::problems::words::walled_end;
use crate::puzzle::{PastLimit, PuzzleOf, Route, Setting};

pub(super) static PROBLEM: Problem = Problem {
    name: "grid",
    sides: 0..=Size::MAX_SIDE,
    check_marks: check_table,
    mark: Mark::Wall,
    any_end: false,
    edge_ends: true,
    ignores_other_questions: true,
    corner_to_corner: true,
    exercises: Some(Exercises {
        recipes: [
            Recipe { size: Size::new(4, 4), marks: 1, answers: 4..=19 },
            Recipe { size: Size::new(5, 5), marks: 3, answers: 8..=50 },
            Recipe { size: Size::new(6, 7), marks: 6, answers: 30..=200 },
        ],
        inputs: None,
    }),
};

/// The limit for a grid that no formula counts.
pub(super) fn check_table(size: Size) -> Result<(), String> {
    if size.area() <= MAX_GRID_TABLE {
        return Ok(());
    }
    Err(format!("with walls or diagonal steps the limit is {} squares, such as 2000×2000", grouped(MAX_GRID_TABLE)))
}

pub(super) static SETTINGS: &[Setting] = &[
    Setting::Weights,
    Setting::Question,
    Setting::Start,
    Setting::Target,
    Setting::Walls,
    Setting::Strides,
    Setting::Diagonal,
    Setting::Modulus,
    Setting::Method,
    Setting::Base,
    Setting::Mirror,
    Setting::Path,
    Setting::Costs,
    Setting::Greedy,
];

pub(super) fn trip(puzzle: &PuzzleOf<GridInputs>) -> Trip {
    let Route { start, target } = puzzle.inputs.route;
    Trip { walls: puzzle.board.walls.clone(), strides: puzzle.inputs.strides.all(), start, target }
}

pub(super) fn table(puzzle: &PuzzleOf<GridInputs>, base: Base) -> PathModel {
    trip(puzzle).on_one_board(base).expect("strides that could loop are refused")
}

pub(super) fn check_strides(puzzle: &PuzzleOf<GridInputs>) -> Result<(), PastLimit> {
    let all = puzzle.inputs.strides.all();
    let loops = |some: &[Leap]| Order::for_reads(some).is_none();
    if !loops(&all) {
        return Ok(());
    }
    // Only those that the loop needs.
    let mut culprits = all.clone();
    for stride in &all {
        let without: Vec<Leap> = culprits.iter().copied().filter(|other| other != stride).collect();
        culprits = if loops(&without) { without } else { culprits };
    }
    let named: Vec<String> = culprits.iter().map(|&stride| strides::write(&[stride])).collect();
    let remedy = format!(
        "by {} a traveller could come back to a square, whose number would then depend on itself. A table needs an order in which each square comes after all that it reads, so take one away",
        listed(&named, "and")
    );
    Err(PastLimit { setting: Setting::Strides, value: strides::write(&all), remedy })
}

/// Checks the board's size for a question that always needs its whole table.
pub(super) fn check_whole_table(puzzle: &PuzzleOf<GridInputs>) -> Result<(), PastLimit> {
    if puzzle.size().area() > MAX_GRID_TABLE {
        let remedy = format!("for this question the limit is {} squares, such as 2000×2000", grouped(MAX_GRID_TABLE));
        return Err(PastLimit::size(puzzle.size(), remedy));
    }
    check_strides(puzzle)
}

pub(super) fn why_no_path(puzzle: &PuzzleOf<GridInputs>) -> String {
    if puzzle.size().is_empty() {
        return "A grid with a side of 0 has no squares, so there is nowhere to start.".into();
    }
    let (model, moving) = (table(puzzle, Base::Start), strides::in_words(&puzzle.inputs.strides.all()));
    walled_end(&trip(puzzle)).unwrap_or_else(|| match model.single_steps().map(|_| model.span()) {
        Some(Some(_)) => "Walled in: the walls cut every path to the target.".into(),
        Some(None) => format!("The target lies behind the start, and steps only go {moving}."),
        None if puzzle.board.walls.is_empty() => format!("Moving {moving} never lands on the target."),
        None => format!("Moving {moving}, no path gets past the walls to the target."),
    })
}
