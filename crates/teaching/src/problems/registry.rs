//! The list of questions.

use std::any::Any;

use classics::CLASSICS;
use engine::board::{Board, Size};
use serde::{Deserialize, Serialize};

use super::facts::{Facts, Problem};
use super::grid_paths::{GridInputs, best, game, paths};
use super::knight_attacks::{NoInputs, pairs, placements, removals};
use super::knight_walks::{WalkInputs, shortest, survival, walks};
use super::own_code;
use super::question::Question;
use super::recurrences::{self, Recurrence, RecurrenceInputs};
use crate::puzzle::{Inputs, PuzzleOf, Solver};

/// Each line has a name, the type of its inputs, its facts, and what makes the question of a board and those inputs.
/// The classics follow them, as their files are.
macro_rules! register {
    ($($name:ident($inputs:ty): $facts:expr, $question:expr;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        enum Id { $($name,)+ Classic(u8) }

        const LISTED: &[Id] = &[$(Id::$name),+];

        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        enum Variant { $($name($inputs),)+ Classic(RecurrenceInputs) }

        impl QuestionId {
            pub fn facts(self) -> &'static Facts {
                match self.0 { $(Id::$name => &$facts,)+ Id::Classic(at) => recurrences::facts(at) }
            }

            /// This question's inputs: `inputs` if it takes that kind, and otherwise its usual ones.
            pub fn with(self, inputs: Option<&dyn Inputs>, size: Size) -> AnyInputs {
                AnyInputs(match self.0 {
                    $(Id::$name => Variant::$name(kept_or_usual(inputs, size)),)+
                    Id::Classic(at) => Variant::Classic(RecurrenceInputs::kept_or_of(inputs, at)),
                })
            }
        }

        impl AnyInputs {
            pub fn question(&self) -> QuestionId {
                QuestionId(match self.0 { $(Variant::$name(_) => Id::$name,)+ Variant::Classic(ref it) => Id::Classic(it.classic) })
            }

            pub(super) fn pose(&self, board: Board, solver: Solver) -> Box<dyn Question> {
                match self.0.clone() {
                    $(Variant::$name(inputs) => Box::new($question(PuzzleOf { board, inputs, solver })),)+
                    Variant::Classic(inputs) => Box::new(Recurrence::new(inputs, solver)),
                }
            }
        }

        impl std::ops::Deref for AnyInputs {
            type Target = dyn Inputs;

            fn deref(&self) -> &dyn Inputs {
                match &self.0 { $(Variant::$name(inputs) => inputs,)+ Variant::Classic(inputs) => inputs }
            }
        }

        impl std::ops::DerefMut for AnyInputs {
            fn deref_mut(&mut self) -> &mut dyn Inputs {
                match &mut self.0 { $(Variant::$name(inputs) => inputs,)+ Variant::Classic(inputs) => inputs }
            }
        }
    };
}

// In the order in which they are offered. A problem's usual question comes before its others.
register! {
    Walks(WalkInputs): walks::FACTS, walks::Walks;
    Shortest(WalkInputs): shortest::FACTS, shortest::Shortest;
    Survival(WalkInputs): survival::FACTS, survival::Survival;
    Paths(GridInputs): paths::FACTS, paths::Paths;
    Cheapest(GridInputs): best::CHEAPEST, best::cheapest;
    Richest(GridInputs): best::RICHEST, best::richest;
    Game(GridInputs): game::FACTS, game::Game;
    Pairs(NoInputs): pairs::FACTS, pairs::Pairs;
    Removals(NoInputs): removals::FACTS, removals::Removals;
    Placements(placements::PlacementInputs): placements::FACTS, placements::Placements;
    OwnCode(own_code::CallInput): own_code::FACTS, own_code::OwnCode;
}

/// Identifies a question. It is never stored, so questions may be reordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct QuestionId(Id);

/// Which question is asked, with the inputs of that question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnyInputs(Variant);

fn kept_or_usual<I: Inputs + Clone>(inputs: Option<&dyn Inputs>, size: Size) -> I {
    inputs.and_then(|inputs| (inputs as &dyn Any).downcast_ref()).cloned().unwrap_or_else(|| I::usual(size))
}

/// The question for a learner's own code. It has no answer, and so is not among the [`questions`].
pub const OWN_CODE: QuestionId = QuestionId(Id::OwnCode);

pub fn questions() -> impl Iterator<Item = QuestionId> {
    let on_boards = LISTED.iter().copied().filter(|&id| id != Id::OwnCode);
    on_boards.chain(recurrences::in_order().map(Id::Classic)).map(QuestionId)
}

/// The classic problems, in teaching order.
pub fn classics() -> impl Iterator<Item = QuestionId> {
    (0..CLASSICS.len() as u8).map(Id::Classic).map(QuestionId)
}

pub fn question_named(name: &str) -> Option<QuestionId> {
    questions().find(|question| question.facts().name == name)
}

pub fn problems() -> impl Iterator<Item = ProblemId> {
    questions().filter(|question| question.problem().usual_question() == *question).chain([OWN_CODE]).map(ProblemId)
}

/// A problem is known by its usual question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ProblemId(QuestionId);

impl ProblemId {
    pub fn facts(self) -> &'static Problem {
        self.0.facts().problem
    }

    pub fn label(self) -> &'static str {
        self.0.facts().label
    }

    pub fn has_board(self) -> bool {
        self.0.facts().has_board()
    }

    pub fn usual_question(self) -> QuestionId {
        self.0
    }

    pub fn questions(self) -> impl Iterator<Item = QuestionId> {
        questions().filter(move |question| question.problem() == self)
    }
}

impl QuestionId {
    pub(super) fn of(facts: &Facts) -> Self {
        questions().find(|id| std::ptr::eq(id.facts(), facts)).expect("every question is registered")
    }

    /// The question that its seeds ask.
    pub fn practised(self) -> Self {
        if self.facts().has_own_exercises() { self } else { self.problem().usual_question() }
    }

    pub fn problem(self) -> ProblemId {
        let own = self.facts().problem;
        ProblemId(questions().find(|other| std::ptr::eq(other.facts().problem, own)).unwrap_or(self))
    }
}

impl AnyInputs {
    pub(super) fn of_recurrence(&self) -> Option<&RecurrenceInputs> {
        if let Variant::Classic(inputs) = &self.0 { Some(inputs) } else { None }
    }
}

impl Default for QuestionId {
    fn default() -> Self {
        Self(LISTED[0])
    }
}
