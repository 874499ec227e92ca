use crate::board::Size;
use crate::count::grouped;
use crate::dp::limits::MAX_GRID_TABLE;
use crate::notation::writer::Mark;
use crate::problems::facts::{Exercises, Problem, Recipe};

pub(super) static PROBLEM: Problem = Problem {
    name: "grid",
    label: "Grid paths",
    first_link: "problem=grid&size=6x7",
    sides: 0..=Size::MAX_SIDE,
    check_marks: check_table,
    mark: Mark::Wall,
    any_end: false,
    corner_to_corner: true,
    exercises: Exercises {
        recipes: [
            Recipe { size: Size::new(4, 4), moves: 3, marks: 1, answers: 4..=19 },
            Recipe { size: Size::new(5, 5), moves: 3, marks: 3, answers: 8..=50 },
            Recipe { size: Size::new(6, 7), moves: 3, marks: 6, answers: 30..=200 },
        ],
        random_ends: false,
    },
};

/// The limit for a grid that no formula counts.
pub(super) fn check_table(size: Size) -> Result<(), String> {
    if size.area() <= MAX_GRID_TABLE {
        return Ok(());
    }
    Err(format!("with walls or diagonal steps the limit is {} squares, such as 2000×2000", grouped(MAX_GRID_TABLE)))
}
