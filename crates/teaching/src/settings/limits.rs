//! Holds a puzzle to the limits that its problem and its question state.

use engine::board::{End, Size};
use engine::count::grouped;

use crate::problems::Puzzle;
use crate::problems::facts::Facts;
use crate::puzzle::{PastLimit, Setting};

pub const MAX_LEAP: u32 = 999;

pub fn check_size(facts: &Facts, size: Size) -> Result<(), String> {
    let fits = facts.sides().contains(&size.rows) && facts.sides().contains(&size.cols);
    if fits { Ok(()) } else { Err(side_remedy(facts)) }
}

pub fn side_remedy(facts: &Facts) -> String {
    format!("use a whole number from {} to {} for each side", facts.sides().start(), grouped(facts.sides().end()))
}

/// The squares that an end may be on. A grid with a side of 0 keeps its ends on its edge, ready for when it grows.
pub fn room_for_ends(size: Size) -> Size {
    Size::new(size.rows.max(1), size.cols.max(1))
}

pub fn square_remedy(size: Size) -> String {
    format!("use row,column from 0,0 to {}, or a chess name on the board such as a1", size.corner())
}

pub fn end_remedy(puzzle: &Puzzle) -> String {
    let problem = puzzle.facts().problem;
    let or_any = if problem.edge_ends {
        ", or top, bottom, left or right"
    } else if problem.any_end {
        ", or any"
    } else {
        ""
    };
    format!("{}{or_any}", square_remedy(room_for_ends(puzzle.size())))
}

/// Whether this puzzle's board may have walls, or knights.
pub fn check_marks(puzzle: &Puzzle) -> Result<(), PastLimit> {
    (puzzle.facts().problem.check_marks)(puzzle.size()).map_err(|remedy| PastLimit::size(puzzle.size(), remedy))
}

pub fn check(puzzle: &Puzzle) -> Result<(), PastLimit> {
    let size = puzzle.size();
    check_size(puzzle.facts(), size).map_err(|remedy| PastLimit::size(size, remedy))?;
    let ends = puzzle.inputs.route().map(|route| [(Setting::Start, route.start), (Setting::Target, route.target)]);
    for (setting, end) in ends.into_iter().flatten() {
        if let End::At(square) = end
            && !room_for_ends(size).contains(square)
        {
            return Err(PastLimit { setting, value: square.to_string(), remedy: end_remedy(puzzle) });
        }
    }
    if !puzzle.marked().is_empty() {
        check_marks(puzzle)?;
    }
    puzzle.pose().check()
}
