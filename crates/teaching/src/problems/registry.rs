//! The list of questions, and how a puzzle finds its own.

use serde::{Deserialize, Serialize};

use super::facts::{Ends, Facts, Problem, TableKind};
use super::question::Question;
use super::{grid_paths, knight_attacks, knight_walks};
use crate::puzzle::{Method, Puzzle, QuestionId};
use engine::board::end::End;
use engine::board::{Square, SquareSet};
use notation::writer::Mark;

/// In the order in which they are offered. A problem's usual question comes before its others.
static QUESTIONS: &[&dyn Question] = &[
    &knight_walks::walks::Walks,
    &knight_walks::shortest::Shortest,
    &knight_walks::survival::Survival,
    &grid_paths::paths::Paths,
    &grid_paths::best::CHEAPEST,
    &grid_paths::best::RICHEST,
    &grid_paths::game::Game,
    &knight_attacks::pairs::Pairs,
    &knight_attacks::removals::Removals,
    &knight_attacks::placements::Placements,
];

pub fn questions() -> impl Iterator<Item = QuestionId> {
    (0..QUESTIONS.len()).map(QuestionId)
}

pub fn question_named(name: &str) -> Option<QuestionId> {
    questions().find(|question| question.facts().name == name)
}

pub fn problems() -> impl Iterator<Item = ProblemId> {
    questions().filter(|question| question.problem().usual_question() == *question).map(ProblemId)
}

/// A problem is known by its usual question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ProblemId(QuestionId);

impl ProblemId {
    pub fn facts(self) -> &'static Problem {
        self.0.facts().problem
    }

    pub fn usual_question(self) -> QuestionId {
        self.0
    }

    pub fn questions(self) -> impl Iterator<Item = QuestionId> {
        questions().filter(move |question| question.problem() == self)
    }
}

impl QuestionId {
    pub fn of(question: &dyn Question) -> Self {
        questions().find(|id| std::ptr::eq(id.facts(), question.facts())).unwrap_or_default()
    }

    pub fn facts(self) -> &'static Facts {
        QUESTIONS[self.0].facts()
    }

    /// The question that its seeds ask.
    pub fn practised(self) -> Self {
        if self.facts().exercise.is_some() { self } else { self.problem().usual_question() }
    }

    pub fn problem(self) -> ProblemId {
        let own = self.facts().problem;
        ProblemId(questions().find(|other| std::ptr::eq(other.facts().problem, own)).unwrap_or(self))
    }
}

impl Puzzle {
    pub fn asks(&self) -> &'static dyn Question {
        QUESTIONS[self.question.0]
    }

    pub fn facts(&self) -> &'static Facts {
        self.question.facts()
    }

    pub fn problem(&self) -> ProblemId {
        self.question.problem()
    }

    /// The marks, unless those are pieces.
    pub fn walls(&self) -> &SquareSet {
        if self.facts().problem.mark == Mark::Wall { &self.marks } else { &self.closed }
    }

    /// Puts a piece or a wall on a square, in place of the other, or takes it off.
    pub fn put(&mut self, mark: Mark, square: Square, on: bool) {
        let (own, other) = if mark == self.facts().problem.mark {
            (&mut self.marks, &mut self.closed)
        } else {
            (&mut self.closed, &mut self.marks)
        };
        if on {
            own.insert(square);
            other.remove(square);
        } else {
            own.remove(square);
        }
    }

    pub fn has(&self, mark: Mark, square: Square) -> bool {
        if mark == Mark::Wall { self.walls() } else { &self.marks }.contains(square)
    }

    /// Where the paths finish.
    pub fn finish(&self) -> End {
        if self.facts().ends == Ends::Start { End::Any } else { self.target }
    }

    /// Whether it is a table of one row, which is shown as a sequence.
    pub fn is_one_row(&self) -> bool {
        self.facts().table == TableKind::Board && self.size().rows == 1 && self.size().cols > 1
    }

    /// The method in force.
    pub fn run_by(&self) -> Method {
        if self.facts().has_methods() { self.method } else { Method::Table }
    }
}
