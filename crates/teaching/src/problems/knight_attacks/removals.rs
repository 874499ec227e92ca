//! How few knights must go so that none attack?

use std::borrow::Cow;
use std::rc::Rc;

use engine::attacks::matching::pair_off;
use engine::board::{Board, Size, SquareSet};
use engine::count::grouped;
use engine::job::{Meter, Task, finish};

use super::problem::{NoInputs, PROBLEM, PairSheets, SETTINGS, code, why_peaceful};
use super::quiz::PairQuiz;
use super::{game, stepper};
use crate::play::Playable;
use crate::practice::quiz::{Asked, Quiz};
use crate::problems::facts::{Cover, Exercises, Facts, FollowUp, Recipe, TableKind};
use crate::problems::question::Question;
use crate::problems::words::plural;
use crate::puzzle::{Measure, Overlay, PastLimit, PuzzleOf, Setting, Solver};
use crate::steps::code::Source;
use crate::steps::sheets::Sheets;
use crate::steps::{Answer, Finding, Headline, Stepper};

pub const MAX_REMOVALS_AREA: u64 = 250_000;

pub struct Removals(pub PuzzleOf<NoInputs>);

pub static FACTS: Facts = Facts {
    problem: &PROBLEM,
    name: "removals",
    label: "Make it peaceful",
    cover: Cover {
        link: "problem=attacks&question=removals&board=NNNN%0ANNNN%0ANNNN%0ANNNN%0ANNNN",
        about: "Take off the fewest knights, so that none attack.",
        aliases: "attacking knights, bipartite matching, vertex cover, independent set, removals",
    },
    settings: SETTINGS,
    tools: &[Setting::Knights],
    table: TableKind::None,
    path: None,
    counts: ["knight to remove", "knights to remove"],
    measures: &[Measure::Count],
    overlay: Overlay::Attacked,
    task: " Cross them out, and count them.",
    sheets: "The matched pairs",
    longest_side: None,
    exercise: None,
    worksheet: Some(Exercises {
        recipes: [
            Recipe { size: Size::new(5, 5), marks: 6, answers: 2..=2 },
            Recipe { size: Size::new(6, 6), marks: 10, answers: 3..=4 },
            Recipe { size: Size::new(8, 8), marks: 18, answers: 5..=7 },
        ],
        inputs: None,
    }),
    follow_up: Some(FollowUp { label: "Remove them", applies: |_, answer| answer.count.bits() > 0, apply: remove }),
    examples: &[],
};

fn remove(board: &mut Board, answer: &Answer) {
    if let Finding::Removals(knights) = &answer.finding {
        knights.iter().for_each(|&knight| board.pieces.remove(knight));
    }
}

impl Question for Removals {
    fn solver(&self) -> &Solver {
        &self.0.solver
    }

    fn sentence(&self) -> Cow<'static, str> {
        Cow::Borrowed("On {rows} × {cols} squares, how few knights must go so that none attack?")
    }

    fn check(&self) -> Result<(), PastLimit> {
        if self.0.size().area() <= MAX_REMOVALS_AREA {
            return Ok(());
        }
        let remedy = format!("for removals the limit is {} squares, such as 500×500", grouped(MAX_REMOVALS_AREA));
        Err(PastLimit::size(self.0.size(), remedy))
    }

    fn is_dead_end(&self) -> bool {
        self.0.board.pieces.is_empty()
    }

    fn answer<'a>(&'a self, meter: &'a Meter) -> Task<'a, Answer> {
        Box::pin(async move {
            let pairs = pair_off(&self.0.board.pieces, meter).await;
            let remove: Vec<_> = SquareSet::of(self.0.size(), pairs.iter().map(|pair| pair[0])).iter().collect();
            Answer::new(remove.len().into(), Finding::Removals(remove))
        })
    }

    fn headline<'a>(&'a self, answer: &'a Answer, _: &'a Meter) -> Task<'a, Headline> {
        Box::pin(std::future::ready(Headline {
            before: "Remove".into(),
            after: plural(&answer.count, "knight"),
            remarks: why_peaceful(&self.0.board.pieces, answer),
            ..Headline::default()
        }))
    }

    fn stepper<'a>(&'a self, meter: &'a Meter) -> Task<'a, Box<dyn Stepper>> {
        Box::pin(async move {
            stepper::open(&self.0.board.pieces, Some(pair_off(&self.0.board.pieces, meter).await), meter).await
        })
    }

    fn code(&self) -> Option<Source> {
        Some(code(&self.0.board).flag("removals", true))
    }

    fn game(&self) -> Playable {
        game::removing(&self.0.board.pieces)
    }

    fn sheets(&self, _: Overlay) -> Option<Box<dyn Sheets>> {
        Some(Box::new(PairSheets {
            knights: self.0.board.pieces.clone(),
            pairs: |knights| finish(async |meter| pair_off(knights, meter).await),
            title: "Matched pairs, the knight to remove first",
            roles: ["remove", "keep"],
        }))
    }

    fn quizzes(&self, _: Asked) -> Vec<Rc<dyn Quiz>> {
        vec![Rc::new(PairQuiz::on(&self.0.board.pieces))]
    }
}
