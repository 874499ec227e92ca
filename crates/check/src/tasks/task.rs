//! What a question asks of a solution: its arguments, its boards, its answer, and its known mistakes.

use engine::board::Piece;
use serde_json::{Value as Json, json};

use super::dealer::{Dealer, Tier};
use super::slip::Slip;
use crate::answer::Answer;
use crate::question::{Allowed, Case, Cell, JUMPS, Rules, STEPS, Square};

pub struct Task {
    /// The task's value of the setting `question`.
    pub name: &'static str,
    pub holds: Holds,
    /// What the question has besides a size.
    pub parts: &'static [Part],
    /// The sets of parts that a solution may take, the usual one first.
    pub forms: &'static [&'static [Part]],
    /// The starter's function, and its result in words.
    pub function: &'static str,
    pub returns: &'static str,
    /// Whether the answer is a count, of which a remainder may be asked.
    pub counts: bool,
    /// Whether a solution may say only if the count is more than 0.
    pub yes_or_no: bool,
    /// The longest side and the most moves, where no judge says otherwise.
    pub side: usize,
    pub moves: u32,
    pub solve: fn(&Case) -> Answer,
    pub boards: fn(Tier, &mut Dealer<'_>) -> Vec<Case>,
    /// The ways to read its table, the usual one first.
    pub views: &'static [View],
    /// The known mistakes, for boards with the usual leaps and ends.
    pub slips: &'static [Slip],
}

/// What the squares hold, which also tells the problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    /// A knight walks on them.
    Nothing,
    Walls,
    Numbers,
    Knights,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Board,
    Marks,
    Size,
    Moves,
    Pieces,
    Start,
    Target,
}

pub struct View {
    /// The board whose answer a square of the table holds.
    pub cell: fn(&Case, Square) -> Case,
    /// The solver for this view's cells, if they hold another answer than the question's own.
    pub solve: Option<fn(&Case) -> Answer>,
    pub words: &'static str,
    /// Whether it is filled from the target.
    pub backwards: bool,
    /// Whether a cell is about the way on from its square, and not the way to it.
    pub looks_ahead: bool,
}

impl Task {
    /// The smallest first, and the same every time.
    pub fn cases(&self, tier: Tier, rules: &Rules, allowed: &Allowed) -> Vec<Case> {
        let mut cases = (self.boards)(tier, &mut Dealer::new(rules, allowed, tier, self.holds != Holds::Walls));
        cases.retain(|case| allowed.contains(case, self.solve, rules));
        cases.sort_by_cached_key(|case| (case.rank(), std::cmp::Reverse(case.cells.clone())));
        cases.dedup();
        cases
    }

    pub fn has(&self, part: Part) -> bool {
        self.parts.contains(&part)
    }

    pub fn is_on_a_grid(&self) -> bool {
        matches!(self.holds, Holds::Walls | Holds::Numbers)
    }

    pub fn usual_leaps(&self) -> &'static [(isize, isize)] {
        if self.is_on_a_grid() { &STEPS } else { &JUMPS }
    }

    /// The subproblem of each square that is not a wall, as `view` reads it.
    pub fn cells(&self, case: &Case, view: &View) -> Vec<(Square, Case)> {
        let squares = case.squares().filter(|&square| !case.is_wall(square));
        squares.map(|square| (square, (view.cell)(case, square))).collect()
    }

    /// The settings that show this board in the app, and that `solve` takes.
    pub fn settings(&self, case: &Case) -> Json {
        let (problem, usual) = match self.holds {
            Holds::Nothing => ("knight", "walks"),
            Holds::Walls | Holds::Numbers => ("grid", "paths"),
            Holds::Knights => ("attacks", "pairs"),
        };
        let has_walls = self.holds == Holds::Walls || case.cells.contains(&Cell::Wall);
        let has_own_leaps = *case.leaps != *self.usual_leaps();
        let numbers = |line: &[Cell]| line.iter().map(|cell| cell.number()).collect::<Json>();
        let is_walk = self.holds == Holds::Nothing;
        let corners = Case::new((case.rows, case.cols), &case.leaps, |_| Cell::EMPTY);
        let all = [
            ("problem", true, json!(problem)),
            ("question", self.name != usual, json!(self.name)),
            ("size", true, json!([case.rows, case.cols])),
            ("walls", has_walls, json!(case.marks())),
            ("knights", self.holds == Holds::Knights && !has_walls, json!(case.marks())),
            ("weights", self.holds == Holds::Numbers, case.lines().map(numbers).collect()),
            ("strides", has_own_leaps && self.is_on_a_grid(), json!(*case.leaps)),
            ("piece", has_own_leaps && !self.is_on_a_grid(), json!(piece_of(case))),
            ("pieces", case.pieces.is_some(), json!(case.pieces)),
            ("moves", self.has(Part::Moves), json!(case.moves)),
            ("start", self.has(Part::Start) && (is_walk || case.start != corners.start), json!(case.start)),
            ("target", self.has(Part::Target) && (is_walk || case.target != corners.target), json!(case.target)),
        ];
        all.into_iter().filter(|(_, applies, _)| *applies).map(|(name, _, value)| (name, value)).collect()
    }
}

fn piece_of(case: &Case) -> String {
    let king = Piece::King.leaps().into_iter().map(|leap| (leap.down as isize, leap.right as isize));
    match case.leaps.first() {
        Some((down, right)) if !king.eq(case.leaps.iter().copied()) => format!("{},{}", down.abs(), right.abs()),
        _ => "king".into(),
    }
}
