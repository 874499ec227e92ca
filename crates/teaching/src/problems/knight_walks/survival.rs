//! What is the chance that a piece is still on the board after m random moves?

use std::borrow::Cow;
use std::rc::Rc;

use engine::board::{End, Size};
use engine::count::{Count, counted, decimal, grouped, ratio};
use engine::job::{Meter, Task};
use engine::paths::{Base, PathModel, answer};
use engine::table::Case;

use super::problem::{PROBLEM, SETTINGS, check_moves, code, deal, walks_to};
use super::{WalkInputs, story, zero};
use crate::paths::PathNarrator;
use crate::play::Playable;
use crate::play::chance::Chance;
use crate::play::journey::Journey;
use crate::problems::facts::{Cover, Exercises, Facts, Recipe, TableKind};
use crate::problems::question::Question;
use crate::problems::words::WHOLE_TABLE;
use crate::puzzle::{Measure, Overlay, PastLimit, PuzzleOf, Setting, Solver};
use crate::steps::code::Source;
use crate::steps::{Answer, ExplainedCell, Finding, Headline};

pub struct Survival(pub PuzzleOf<WalkInputs>);

pub static FACTS: Facts = Facts {
    problem: &PROBLEM,
    name: "survival",
    label: "Stay on the board",
    cover: Cover {
        link: "question=survival&start=0,0&moves=4",
        about: "The chance that random moves never leave it.",
        aliases: "knight probability in chessboard, survival, LeetCode 688",
    },
    settings: SETTINGS,
    tools: &[Setting::Start, Setting::Walls],
    table: TableKind::Layers,
    path: Some("walk"),
    counts: ["surviving walk", "surviving walks"],
    measures: &[Measure::Count, Measure::Remainder, Measure::Percent],
    overlay: Overlay::Through,
    task: " Fill in a layer for each move.",
    sheets: WHOLE_TABLE,
    longest_side: None,
    exercise: None,
    worksheet: Some(Exercises {
        recipes: [
            Recipe { size: Size::new(4, 4), marks: 1, answers: 6..=20 },
            Recipe { size: Size::new(5, 5), marks: 3, answers: 20..=80 },
            Recipe { size: Size::new(6, 6), marks: 5, answers: 100..=500 },
        ],
        inputs: Some(deal),
    }),
    follow_up: None,
    examples: &[],
};

fn model(puzzle: &PuzzleOf<WalkInputs>) -> PathModel {
    walks_to(End::Any, puzzle).in_layers(puzzle.inputs.moves, puzzle.solver.base)
}

/// How many walks there would be if none could leave the board.
fn all_walks(puzzle: &PuzzleOf<WalkInputs>) -> Count {
    let starts =
        if puzzle.inputs.route.start == End::Any { puzzle.size().area() - puzzle.board.walls.len() as u64 } else { 1 };
    Count::from(puzzle.inputs.piece.leaps().len()).pow(puzzle.inputs.moves) * Count::from(starts)
}

fn why(piece: &str, model: &PathModel, explained: &ExplainedCell<'_>) -> String {
    let (name, layer) = (explained.name, explained.cell.layer);
    match (explained.case, model.filled_from) {
        (Case::Base, Base::Target) => {
            format!("Base case: with no moves left, a {piece} on «{name}» has survived.")
        }
        (Case::Recursive, Base::Start) if explained.reads > 0 => {
            let (moves, those, before) = (counted(layer.into(), "move"), story::those(explained.reads), layer - 1);
            format!(
                "A walk that is still on the board, on «{name}», after {moves} stood on {those} after {}.",
                grouped(before)
            )
        }
        _ => story::of_walks(piece, model, explained),
    }
}

impl Question for Survival {
    fn solver(&self) -> &Solver {
        &self.0.solver
    }

    fn sentence(&self) -> Cow<'static, str> {
        Cow::Borrowed(if self.0.inputs.moves == 1 {
            "On {rows} × {cols} squares, how likely is the {piece} on {start} to stay on for {moves} random move?"
        } else {
            "On {rows} × {cols} squares, how likely is the {piece} on {start} to stay on for {moves} random moves?"
        })
    }

    fn check(&self) -> Result<(), PastLimit> {
        check_moves(&self.0)
    }

    fn paths(&self) -> Option<PathNarrator> {
        Some(story::narrator(&self.0, model(&self.0), why))
    }

    fn answer<'a>(&'a self, meter: &'a Meter) -> Task<'a, Answer> {
        Box::pin(async move {
            let (count, out_of) = (answer(&model(&self.0), meter).await.count, all_walks(&self.0));
            // A chance too small for a double is still not none.
            let least = if count.bits() > 0 { f64::from_bits(1) } else { 0.0 };
            let probability = ratio(&count, &out_of).max(least);
            Answer::new(count, Finding::Survival { out_of, probability })
        })
    }

    fn headline<'a>(&'a self, answer: &'a Answer, meter: &'a Meter) -> Task<'a, Headline> {
        Box::pin(async move {
            let remarks = zero::remarks(answer, &self.0, End::Any, meter).await;
            let mut headline = Headline { remarks, ..Headline::default() };
            if let Finding::Survival { out_of, .. } = &answer.finding {
                let chance = decimal(&answer.count, out_of);
                if answer.residue.is_some() {
                    headline.after = "surviving walks".into();
                    headline.remarks.push(format!("The chance to stay on is about «{chance}»."));
                } else {
                    (headline.after, headline.out_of) = (format!("≈ {chance}"), Some(out_of.to_string()));
                }
            }
            headline
        })
    }

    fn game(&self) -> Playable {
        let journey = Journey::new(model(&self.0), "surviving walk")?;
        Ok(Rc::new(Chance { journey, noun: self.0.inputs.piece.noun() }))
    }

    fn code(&self) -> Option<Source> {
        Some(code(&self.0, End::Any, self.0.solver.method).flag("survival", true))
    }
}
