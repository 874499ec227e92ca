//! What a question asks of a solution: its arguments, its boards, its answer, and its known mistakes.

use serde_json::json;

use super::slip::{Sign, Slip};
use crate::call::Call;
use crate::case::{Case, Square};
use crate::runner::Outcome;
use crate::trial::Trial;
use crate::value::{Answer, Value};
use fastrand::Rng;

pub struct Task {
    /// As the setting `question` has it.
    pub name: &'static str,
    pub holds: Holds,
    /// The sets of parts that a solution may take, the usual one first.
    pub forms: &'static [&'static [Part]],
    /// The starter's function, its parameters, and its result in words.
    pub function: &'static str,
    pub takes: &'static str,
    pub returns: &'static str,
    /// Whether a solution may say only if the count is more than 0.
    pub yes_or_no: bool,
    pub solve: fn(&Case) -> Answer,
    pub boards: fn(Tier, &mut Rng) -> Vec<Case>,
    /// The ways to read its table, the usual one first.
    pub views: &'static [View],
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
    Start,
    Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// Even plain recursion does these at once.
    Small,
    Medium,
    /// Only a table or a memo does these.
    Large,
}

pub struct View {
    /// The board whose answer a square of the table holds.
    pub cell: fn(&Case, Square) -> Case,
    pub words: &'static str,
    /// Whether it is filled from the last square.
    pub backwards: bool,
}

impl Task {
    /// The smallest first, and the same every time.
    pub fn cases(&self, tier: Tier) -> Vec<Case> {
        let mut cases = (self.boards)(tier, &mut Rng::with_seed(tier as u64));
        cases.sort_by_cached_key(|case| (case.rank(), std::cmp::Reverse(case.cells.clone())));
        cases.dedup();
        cases
    }

    pub fn answer(&self, case: &Case, whether: bool) -> Answer {
        let answer = (self.solve)(case);
        if whether { Answer::Whether(answer.number() > 0.0) } else { answer }
    }

    pub fn is_telling(&self, case: &Case) -> bool {
        (self.solve)(case).number().is_normal()
    }

    pub fn fits(&self, call: &Call, case: &Case) -> bool {
        call.fits(case, self.holds == Holds::Nothing)
    }

    pub fn is_walled(&self) -> bool {
        self.holds == Holds::Walls
    }

    fn has(&self, part: Part) -> bool {
        self.forms[0].contains(&part)
    }

    pub fn has_moves(&self) -> bool {
        self.has(Part::Moves)
    }

    /// Whether a solution can be told where knights stand.
    pub fn has_marks(&self) -> bool {
        self.has(Part::Board)
    }

    /// A knight's board stays square.
    pub fn simpler(&self, case: &Case) -> Vec<Case> {
        case.simpler().into_iter().filter(|case| self.holds != Holds::Nothing || case.rows == case.cols).collect()
    }

    /// For each square but the walls.
    pub fn cells(&self, case: &Case, view: &View) -> Vec<(Square, Case)> {
        let squares = case.squares().filter(|&square| !self.is_walled() || case.at(square) == 0);
        squares.map(|square| (square, (view.cell)(case, square))).collect()
    }

    /// Those that show a board in the app, and that `solve` takes.
    pub fn settings(&self, case: &Case) -> serde_json::Value {
        let (problem, usual) = match self.holds {
            Holds::Nothing => ("knight", "walks"),
            Holds::Walls | Holds::Numbers => ("grid", "paths"),
            Holds::Knights => ("attacks", "pairs"),
        };
        let all = [
            ("problem", true, json!(problem)),
            ("question", self.name != usual, json!(self.name)),
            ("size", true, json!([case.rows, case.cols])),
            ("walls", self.holds == Holds::Walls, json!(case.marks())),
            ("knights", self.holds == Holds::Knights, json!(case.marks())),
            ("weights", self.holds == Holds::Numbers, json!(case.lines().collect::<Vec<_>>())),
            ("moves", self.has_moves(), json!(case.moves)),
            ("start", self.has(Part::Start), json!(case.start)),
            ("target", self.has(Part::Target), json!(case.target)),
        ];
        all.into_iter().filter(|(_, applies, _)| *applies).map(|(name, _, value)| (name, value)).collect()
    }

    /// Marks what the code gave for a board.
    pub fn trial(&self, call: &Call, case: Case, outcome: Outcome) -> Trial {
        let got = if outcome.failure.is_some() { String::new() } else { call.read(&outcome) };
        Trial { answer: self.answer(&case, call.whether), value: Value::read(&got), got, case, outcome }
    }

    /// The mistake that these trials show, if exactly one fits.
    pub fn slip_in(&self, trials: &[Trial]) -> Option<&'static Slip> {
        let finished: Vec<Trial> =
            trials.iter().filter(|it| !it.was_stopped() && !it.answer.is_huge()).cloned().collect();
        if finished.iter().all(Trial::is_right) {
            return None;
        }
        the_only(self.slips.iter().filter(|slip| slip.fits(&finished)))
    }

    /// The same for one table, which is too little to know a mistake by where it fails.
    pub fn simulated_slip_in(&self, trials: &[Trial]) -> Option<&'static Slip> {
        the_only(self.slips.iter().filter(|slip| matches!(slip.sign, Sign::Like(..)) && slip.fits(trials)))
    }
}

fn the_only(mut slips: impl Iterator<Item = &'static Slip>) -> Option<&'static Slip> {
    let first = slips.next()?;
    slips.all(|other| other.name == first.name).then_some(first)
}
