//! How few knights must go so that none attack?

use std::rc::Rc;

use super::matching::pair_off;
use super::problem::{PROBLEM, PairSheets, SETTINGS, code, why_peaceful};
use super::quiz::PairQuiz;
use super::{examples, game, lesson};
use crate::play::Playable;
use crate::practice::quiz::{Asked, Quiz};
use crate::problems::facts::{Ends, Facts, FollowUp, TableKind};
use crate::problems::question::Question;
use crate::problems::words::plural;
use crate::puzzle::{Overlay, PastLimit, Puzzle};
use crate::steps::code::Source;
use crate::steps::frame::Lesson;
use crate::steps::sheets::Sheets;
use crate::steps::{Answer, Detail, Headline, Solution};
use engine::board::SquareSet;
use engine::count::grouped;
use engine::job::{Meter, Task};

pub const MAX_REMOVALS_AREA: u64 = 250_000;

pub struct Removals;

pub static FACTS: Facts = Facts {
    problem: &PROBLEM,
    name: "removals",
    label: "Make it peaceful",
    settings: SETTINGS,
    ends: Ends::None,
    table: TableKind::None,
    path: None,
    overlay: Overlay::Attacked,
    unanswered: "",
    task: " Cross them out, and count them.",
    sheets: PairSheets::HEADING,
    weighs: false,
    longest_side: None,
    exercise: None,
    follow_up: Some(FollowUp { label: "Remove them", apply: remove }),
    examples: examples::REMOVALS,
};

fn remove(puzzle: &mut Puzzle, answer: &Answer) {
    if let Detail::Removals(knights) = &answer.detail {
        knights.iter().for_each(|&knight| puzzle.marks.remove(knight));
    }
}

impl Question for Removals {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn sentence(&self, _: &Puzzle) -> &'static str {
        "On {rows} × {cols} squares, how few knights must go so that none attack?"
    }

    fn check(&self, puzzle: &Puzzle) -> Result<(), PastLimit> {
        if puzzle.size().area() <= MAX_REMOVALS_AREA {
            return Ok(());
        }
        let remedy = format!("for removals the limit is {} squares, such as 500×500", grouped(MAX_REMOVALS_AREA));
        Err(PastLimit::size(puzzle.size(), remedy))
    }

    fn answer<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Solution> {
        Box::pin(async move {
            let pairs = pair_off(&puzzle.marks, meter).await;
            let remove: Vec<_> = SquareSet::of(puzzle.size(), pairs.iter().map(|pair| pair[0])).iter().collect();
            Answer::new(remove.len().into(), Detail::Removals(remove)).into()
        })
    }

    fn headline<'a>(&'a self, puzzle: &'a Puzzle, answer: &'a Solution, _: &'a Meter) -> Task<'a, Headline> {
        Box::pin(std::future::ready(Headline {
            before: "Remove".into(),
            out_of: None,
            after: plural(&answer.count, "knight"),
            remarks: why_peaceful(&puzzle.marks, answer),
        }))
    }

    fn lesson<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Box<dyn Lesson>> {
        Box::pin(async move { lesson::open(&puzzle.marks, Some(pair_off(&puzzle.marks, meter).await), meter).await })
    }

    fn code(&self, puzzle: &Puzzle) -> Source {
        code(puzzle).flag("removals", true)
    }

    fn game(&self, puzzle: &Puzzle) -> Playable {
        game::removing(puzzle)
    }

    fn sheets(&self, puzzle: &Puzzle, _: Overlay) -> Option<Box<dyn Sheets>> {
        Some(Box::new(PairSheets(puzzle.marks.clone())))
    }

    fn quizzes(&self, puzzle: &Puzzle, _: Asked) -> Vec<Rc<dyn Quiz>> {
        vec![Rc::new(PairQuiz::on(&puzzle.marks))]
    }
}
