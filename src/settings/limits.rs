//! The largest puzzles that are taken on. They may rise in a later release, but never fall.

use super::{ProblemKind, Puzzle, Question, SettingError};
use crate::board::Size;
use crate::count::grouped;

/// The longest side of any board.
pub const MAX_SIDE: u32 = 1_000_000;
pub const MAX_MOVES: u32 = 100_000;
pub const MAX_LEAP: u32 = 999;
/// For a grid that no formula counts: one with walls or diagonal steps.
pub const MAX_GRID_TABLE: u64 = 4_000_000;
pub const MAX_REMOVALS_AREA: u64 = 250_000;

pub fn sides(problem: ProblemKind) -> std::ops::RangeInclusive<u32> {
    match problem {
        ProblemKind::Knight => 1..=1_000,
        ProblemKind::Grid => 0..=MAX_SIDE,
        ProblemKind::Attacks => 0..=4_000,
    }
}

/// Counts lengthen with every move, so memory grows as squares × moves and time as squares × moves².
pub fn max_moves(size: Size) -> u32 {
    let area = size.area().max(1);
    let by_time = ((1_000_000_000_000 / area) as f64).sqrt() as u64;
    (100_000_000 / area).min(by_time).min(MAX_MOVES.into()) as u32
}

pub(super) fn check_size(problem: ProblemKind, size: Size) -> Result<(), String> {
    let sides = sides(problem);
    if sides.contains(&size.rows) && sides.contains(&size.cols) { Ok(()) } else { Err(side_remedy(problem)) }
}

pub(super) fn side_remedy(problem: ProblemKind) -> String {
    let sides = sides(problem);
    format!("use a whole number from {} to {} for each side", sides.start(), grouped(sides.end()))
}

pub(super) fn moves_remedy(size: Size) -> String {
    format!("use a whole number from 0 to {}, the limit on {size} squares", grouped(max_moves(size)))
}

/// Whether a board of this size may have walls, or knights.
///
/// # Errors
/// A clause that names the limit.
pub fn check_marks(problem: ProblemKind, size: Size) -> Result<(), String> {
    if problem == ProblemKind::Grid && size.area() > MAX_GRID_TABLE {
        let limit = grouped(MAX_GRID_TABLE);
        return Err(format!("with walls or diagonal steps the limit is {limit} squares, such as 2000×2000"));
    }
    Ok(())
}

/// Checks the limits that depend on more than one setting.
///
/// # Errors
/// The setting that is past a limit, and the limit.
pub fn check(puzzle: &Puzzle) -> Result<(), SettingError> {
    let size = puzzle.size();
    let refuse_size = |remedy| SettingError::range("size", &size.to_string(), remedy);
    check_size(puzzle.problem, size).map_err(refuse_size)?;
    if puzzle.diagonal || !puzzle.marks.is_empty() {
        check_marks(puzzle.problem, size).map_err(refuse_size)?;
    }
    if puzzle.question == Question::Removals && size.area() > MAX_REMOVALS_AREA {
        let limit = grouped(MAX_REMOVALS_AREA);
        return Err(refuse_size(format!("for removals the limit is {limit} squares, such as 500×500")));
    }
    if puzzle.problem == ProblemKind::Knight && puzzle.question != Question::Shortest && puzzle.moves > max_moves(size)
    {
        return Err(SettingError::range("moves", &puzzle.moves.to_string(), moves_remedy(size)));
    }
    Ok(())
}
