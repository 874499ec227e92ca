//! The one trait that every question implements.

use std::rc::Rc;

use super::facts::Facts;
use crate::play::journey::Journey;
use crate::play::{Playable, TOO_LARGE};
use crate::practice::quiz::{Asked, Quiz};
use crate::practice::table_quizzes;
use crate::puzzle::{Base, Overlay, PastLimit, Puzzle};
use crate::steps::code::Source;
use crate::steps::frame::Lesson;
use crate::steps::sheets::{Sheets, TableSheets};
use crate::steps::{Headline, Solution};
use engine::dp::model::Model;
use engine::job::{Meter, Task};

pub trait Question: Sync {
    fn facts(&self) -> &'static Facts;

    /// The question in words, with `{name}` where a setting is typed.
    fn sentence(&self, puzzle: &Puzzle) -> &'static str;

    /// The limits that depend on more than one setting. No other method is called on a puzzle that is past them.
    fn check(&self, _: &Puzzle) -> Result<(), PastLimit> {
        Ok(())
    }

    /// Its table, if the settings alone decide one. Costs, sheets and practice follow from it.
    fn model(&self, _: &Puzzle) -> Option<Model> {
        None
    }

    /// Its table, on a board that is small enough to work by hand.
    fn small_model(&self, puzzle: &Puzzle) -> Option<Model> {
        self.model(puzzle)
    }

    /// About the most bytes that it takes, if its kind of table does not tell.
    fn memory(&self, _: &Puzzle) -> Option<u64> {
        None
    }

    fn answer<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Solution>;

    fn headline<'a>(&'a self, puzzle: &'a Puzzle, answer: &'a Solution, meter: &'a Meter) -> Task<'a, Headline>;

    fn lesson<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Box<dyn Lesson>>;

    fn code(&self, puzzle: &Puzzle) -> Source;

    /// Its game, on a board that is small enough to play on.
    fn game(&self, puzzle: &Puzzle) -> Playable {
        journey(self.model(&Puzzle { base: Base::Target, ..puzzle.clone() }).ok_or(TOO_LARGE)?, self.facts())
    }

    fn sheets(&self, puzzle: &Puzzle, overlay: Overlay) -> Option<Box<dyn Sheets>> {
        TableSheets::of(self.model(puzzle)?, puzzle, overlay)
    }

    /// What practice asks on a board that is small enough to work by hand.
    fn quizzes(&self, puzzle: &Puzzle, asked: Asked) -> Vec<Rc<dyn Quiz>> {
        self.model(puzzle).map_or_else(Vec::new, |model| table_quizzes(model, puzzle.method, asked))
    }
}

/// The game of a model that is filled from the target.
pub(super) fn journey(model: Model, facts: &Facts) -> Playable {
    Ok(Rc::new(Journey::new(model, facts.path.unwrap_or_default())?))
}
