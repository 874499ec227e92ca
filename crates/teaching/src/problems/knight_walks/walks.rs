//! In how many ways does a piece get from start to target in exactly m moves?

use super::problem::{PROBLEM, SETTINGS, check_moves, code, walks_to};
use super::{examples, story, zero};
use crate::problems::facts::{Ends, Facts, TableKind};
use crate::problems::question::Question;
use crate::problems::words::{WHOLE_TABLE, plural};
use crate::puzzle::{Overlay, PastLimit, Puzzle};
use crate::steps::code::Source;
use crate::steps::frame::Lesson;
use crate::steps::{Answer, Detail, Headline, Solution, Stepper};
use engine::dp::answer::answer;
use engine::dp::model::Model;
use engine::job::{Meter, Task};

pub struct Walks;

pub static FACTS: Facts = Facts {
    problem: &PROBLEM,
    name: "walks",
    label: "Walks",
    settings: SETTINGS,
    ends: Ends::Both,
    table: TableKind::Layers,
    path: Some("walk"),
    overlay: Overlay::Through,
    unanswered: " how many walks?",
    task: " how many walks are there? Fill in a layer for each move.",
    sheets: WHOLE_TABLE,
    weighs: false,
    longest_side: None,
    exercise: None,
    follow_up: None,
    examples: examples::WALKS,
};

fn model(puzzle: &Puzzle) -> Model {
    walks_to(puzzle.target, puzzle).in_layers(puzzle.moves, puzzle.base)
}

impl Question for Walks {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn sentence(&self, puzzle: &Puzzle) -> &'static str {
        if puzzle.moves == 1 {
            "On {rows} × {cols} squares, from {start} to {target} in exactly {moves} move:"
        } else {
            "On {rows} × {cols} squares, from {start} to {target} in exactly {moves} moves:"
        }
    }

    fn check(&self, puzzle: &Puzzle) -> Result<(), PastLimit> {
        check_moves(puzzle)
    }

    fn model(&self, puzzle: &Puzzle) -> Option<Model> {
        Some(model(puzzle))
    }

    fn answer<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Solution> {
        Box::pin(async move { Answer::new(answer(&model(puzzle), meter).await.count, Detail::None).into() })
    }

    fn headline<'a>(&'a self, puzzle: &'a Puzzle, answer: &'a Solution, meter: &'a Meter) -> Task<'a, Headline> {
        Box::pin(async move {
            let remarks = zero::remarks(answer, puzzle, puzzle.target, meter).await;
            Headline { after: plural(&answer.count, "way"), remarks, ..Headline::default() }
        })
    }

    fn lesson<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Box<dyn Lesson>> {
        Box::pin(Stepper::open(puzzle, story::narration(puzzle, story::of_walks), model(puzzle), meter))
    }

    fn code(&self, puzzle: &Puzzle) -> Source {
        code(puzzle, puzzle.target, puzzle.method)
    }
}
