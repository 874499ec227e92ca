//! Do two knights attack each other, and which pairs?

use std::borrow::Cow;
use std::rc::Rc;

use engine::attacks::scan::{Scan, plain_pairs};
use engine::board::{Board, Piece};
use engine::job::{Meter, Task};

use super::problem::{NoInputs, PROBLEM, PairSheets, SETTINGS, code, why_peaceful};
use super::quiz::PairQuiz;
use super::{examples, game, stepper};
use crate::play::Playable;
use crate::practice::quiz::{Asked, Quiz};
use crate::problems::facts::{Cover, Facts, TableKind};
use crate::problems::question::Question;
use crate::problems::words::plural;
use crate::puzzle::{Measure, Overlay, PuzzleOf, Setting, Solver};
use crate::steps::code::Source;
use crate::steps::sheets::Sheets;
use crate::steps::{Answer, Finding, Headline, Stepper};

/// How many pairs an answer lists.
const LISTED_PAIRS: usize = 1_000;

pub struct Pairs(pub PuzzleOf<NoInputs>);

pub static FACTS: Facts = Facts {
    problem: &PROBLEM,
    name: "pairs",
    label: "Knight attacks",
    cover: Cover {
        link: "problem=attacks&size=8x8&knights=1,1+2,3+1,6+4,4+5,0+6,6",
        about: "Find the knights that attack each other.",
        aliases: "knightsAttack, knights on a board, cannot capture, attacking pairs",
    },
    settings: SETTINGS,
    tools: &[Setting::Knights],
    table: TableKind::None,
    path: None,
    counts: ["attacking pair", "attacking pairs"],
    measures: &[Measure::Count],
    overlay: Overlay::Attacked,
    task: " Join every attacking pair, and count them.",
    sheets: "The attacking pairs",
    longest_side: None,
    exercise: None,
    worksheet: None,
    follow_up: None,
    examples: examples::PAIRS,
};

impl Question for Pairs {
    fn solver(&self) -> &Solver {
        &self.0.solver
    }

    fn sentence(&self) -> Cow<'static, str> {
        Cow::Borrowed("On {rows} × {cols} squares, do any two knights attack each other?")
    }

    fn is_dead_end(&self) -> bool {
        self.0.board.pieces.is_empty()
    }

    fn answer<'a>(&'a self, meter: &'a Meter) -> Task<'a, Answer> {
        Box::pin(async move {
            let scan = Scan::new(&self.0.board.pieces, meter).await;
            Answer::new(scan.pairs().into(), Finding::Pairs(scan.pairs_from(0, LISTED_PAIRS)))
        })
    }

    fn headline<'a>(&'a self, answer: &'a Answer, _: &'a Meter) -> Task<'a, Headline> {
        Box::pin(std::future::ready(Headline {
            before: if answer.count.bits() == 0 { "No," } else { "Yes," }.into(),
            after: plural(&answer.count, "attacking pair"),
            remarks: why_peaceful(&self.0.board.pieces, answer),
            ..Headline::default()
        }))
    }

    fn stepper<'a>(&'a self, meter: &'a Meter) -> Task<'a, Box<dyn Stepper>> {
        Box::pin(stepper::open(&self.0.board.pieces, None, meter))
    }

    fn code(&self) -> Option<Source> {
        Some(code(&self.0.board))
    }

    /// The board's own knights may attack already, so it begins empty.
    fn game(&self) -> Playable {
        game::standing(Board::empty(self.0.size()), Piece::KNIGHT)
    }

    fn sheets(&self, _: Overlay) -> Option<Box<dyn Sheets>> {
        Some(Box::new(PairSheets {
            knights: self.0.board.pieces.clone(),
            pairs: plain_pairs,
            title: "Attacking pairs",
            roles: ["knight", "attacks"],
        }))
    }

    fn quizzes(&self, _: Asked) -> Vec<Rc<dyn Quiz>> {
        vec![Rc::new(PairQuiz::on(&self.0.board.pieces))]
    }
}
