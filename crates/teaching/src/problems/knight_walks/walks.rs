//! In how many ways does a piece get from start to target in exactly m moves?

use std::borrow::Cow;

use engine::job::{Meter, Task};
use engine::paths::{PathModel, answer};

use super::problem::{PROBLEM, SETTINGS, check_moves, code, walks_to};
use super::{WalkInputs, examples, story, zero};
use crate::paths::PathNarrator;
use crate::problems::facts::{Cover, Facts, TableKind};
use crate::problems::question::Question;
use crate::problems::words::{WHOLE_TABLE, plural};
use crate::puzzle::{Measure, Overlay, PastLimit, PuzzleOf, Setting, Solver};
use crate::steps::code::Source;
use crate::steps::{Answer, Finding, Headline};

pub struct Walks(pub PuzzleOf<WalkInputs>);

pub static FACTS: Facts = Facts {
    problem: &PROBLEM,
    name: "walks",
    label: "Knight walks",
    cover: Cover {
        link: "problem=knight&size=8x8&start=5,2&target=4,4&moves=3&step=128",
        about: "Count the ways to a square in exactly so many moves.",
        aliases: "knightlyNumber, knightly number, chessboard",
    },
    settings: SETTINGS,
    tools: &[Setting::Start, Setting::Target, Setting::Walls],
    table: TableKind::Layers,
    path: Some("walk"),
    counts: ["way", "ways"],
    measures: &[Measure::Count, Measure::Remainder],
    overlay: Overlay::Through,
    task: " Fill in a layer for each move.",
    sheets: WHOLE_TABLE,
    longest_side: None,
    exercise: None,
    worksheet: None,
    follow_up: None,
    examples: examples::WALKS,
};

fn model(puzzle: &PuzzleOf<WalkInputs>) -> PathModel {
    walks_to(puzzle.inputs.route.target, puzzle).in_layers(puzzle.inputs.moves, puzzle.solver.base)
}

impl Question for Walks {
    fn solver(&self) -> &Solver {
        &self.0.solver
    }

    fn sentence(&self) -> Cow<'static, str> {
        Cow::Borrowed(if self.0.inputs.moves == 1 {
            "On {rows} × {cols} squares, in how many ways can the {piece} go from {start} to {target} in exactly {moves} move?"
        } else {
            "On {rows} × {cols} squares, in how many ways can the {piece} go from {start} to {target} in exactly {moves} moves?"
        })
    }

    fn check(&self) -> Result<(), PastLimit> {
        check_moves(&self.0)
    }

    fn paths(&self) -> Option<PathNarrator> {
        Some(story::narrator(&self.0, model(&self.0), story::of_walks))
    }

    fn answer<'a>(&'a self, meter: &'a Meter) -> Task<'a, Answer> {
        Box::pin(async move { Answer::new(answer(&model(&self.0), meter).await.count, Finding::None) })
    }

    fn headline<'a>(&'a self, answer: &'a Answer, meter: &'a Meter) -> Task<'a, Headline> {
        Box::pin(async move {
            let remarks = zero::remarks(answer, &self.0, self.0.inputs.route.target, meter).await;
            Headline { after: plural(&answer.count, "way"), remarks, ..Headline::default() }
        })
    }

    fn code(&self) -> Option<Source> {
        Some(code(&self.0, self.0.inputs.route.target, self.0.solver.method))
    }
}
