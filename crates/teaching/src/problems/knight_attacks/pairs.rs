//! Do two knights attack each other, and which pairs?

use std::rc::Rc;

use super::problem::{PROBLEM, PairSheets, SETTINGS, code, why_peaceful};
use super::quiz::PairQuiz;
use super::scan::Scan;
use super::{examples, game, lesson};
use crate::play::Playable;
use crate::practice::quiz::{Asked, Quiz};
use crate::problems::facts::{Ends, Facts, TableKind};
use crate::problems::question::Question;
use crate::problems::words::plural;
use crate::puzzle::{Overlay, Puzzle};
use crate::steps::code::Source;
use crate::steps::frame::Lesson;
use crate::steps::sheets::Sheets;
use crate::steps::{Answer, Detail, Headline, Solution};
use engine::job::{Meter, Task};

/// How many pairs an answer lists.
const LISTED_PAIRS: usize = 1_000;

pub struct Pairs;

pub static FACTS: Facts = Facts {
    problem: &PROBLEM,
    name: "pairs",
    label: "Attacking pairs",
    settings: SETTINGS,
    ends: Ends::None,
    table: TableKind::None,
    path: None,
    overlay: Overlay::Attacked,
    unanswered: "",
    task: " Join every attacking pair, and count them.",
    sheets: PairSheets::HEADING,
    weighs: false,
    longest_side: None,
    exercise: None,
    follow_up: None,
    examples: examples::PAIRS,
};

impl Question for Pairs {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn sentence(&self, _: &Puzzle) -> &'static str {
        "On {rows} × {cols} squares, do any two knights attack each other?"
    }

    fn answer<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Solution> {
        Box::pin(async move {
            let scan = Scan::new(&puzzle.marks, meter).await;
            Answer::new(scan.pairs().into(), Detail::Pairs(scan.pairs_from(0, LISTED_PAIRS))).into()
        })
    }

    fn headline<'a>(&'a self, puzzle: &'a Puzzle, answer: &'a Solution, _: &'a Meter) -> Task<'a, Headline> {
        Box::pin(std::future::ready(Headline {
            before: if answer.count.bits() == 0 { "No," } else { "Yes," }.into(),
            out_of: None,
            after: plural(&answer.count, "attacking pair"),
            remarks: why_peaceful(&puzzle.marks, answer),
        }))
    }

    fn lesson<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Box<dyn Lesson>> {
        Box::pin(lesson::open(&puzzle.marks, None, meter))
    }

    fn code(&self, puzzle: &Puzzle) -> Source {
        code(puzzle)
    }

    /// The board's own knights may attack already, so it begins empty.
    fn game(&self, puzzle: &Puzzle) -> Playable {
        game::standing(Puzzle::open(puzzle.question, puzzle.size()))
    }

    fn sheets(&self, puzzle: &Puzzle, _: Overlay) -> Option<Box<dyn Sheets>> {
        Some(Box::new(PairSheets(puzzle.marks.clone())))
    }

    fn quizzes(&self, puzzle: &Puzzle, _: Asked) -> Vec<Rc<dyn Quiz>> {
        vec![Rc::new(PairQuiz::on(&puzzle.marks))]
    }
}
