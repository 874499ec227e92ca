//! Which boards a contract allows.

use std::ops::RangeInclusive;

use super::{Case, Rules, Shape};
use crate::answer::Answer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Allowed {
    pub shape: Shape,
    pub sides: RangeInclusive<usize>,
    pub walls: Walls,
    /// How many walls or knights there may be.
    pub marks: RangeInclusive<usize>,
    /// Whether the start and the target may be any squares.
    pub has_free_ends: bool,
    pub numbers: RangeInclusive<i32>,
    pub most_moves: u32,
    /// How many pieces may be asked for.
    pub pieces: RangeInclusive<u32>,
    pub greatest_answer: Option<u64>,
    /// Whether some path joins the ends, where a total is asked for.
    pub has_a_path: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walls {
    None,
    NotOnEnds,
    Anywhere,
}

impl Allowed {
    pub fn contains(&self, case: &Case, solve: fn(&Case) -> Answer, rules: &Rules) -> bool {
        let size = (case.rows, case.cols);
        let has_its_walls = match (self.shape, self.walls) {
            (Shape::Triangle, _) => case.squares().all(|(row, col)| case.is_wall((row, col)) == (col > row)),
            (_, Walls::None) => !case.squares().any(|square| case.is_wall(square)),
            (_, Walls::NotOnEnds) => !case.has_walled_end(),
            (_, Walls::Anywhere) => true,
        };
        let has_its_answer = || {
            let answer = solve(case).number();
            self.greatest_answer.is_none_or(|most| answer <= most as f64) && (answer.is_finite() || !self.has_a_path)
        };
        self.shape.size(size) == size
            && (self.shape.is_line() || case.rows.min(case.cols) >= *self.sides.start())
            && self.sides.contains(&case.rows.max(case.cols))
            && has_its_walls
            && self.marks.contains(&case.cells.iter().filter(|cell| cell.is_marked()).count())
            && (self.has_free_ends || [case.start, case.target] == rules.ends(size))
            && case.cells.iter().all(|cell| cell.is_marked() || self.numbers.contains(&cell.number()))
            && case.pieces.is_none_or(|pieces| self.pieces.contains(&pieces))
            && case.moves <= self.most_moves
            && (self.greatest_answer.is_none() && !self.has_a_path || has_its_answer())
    }
}
