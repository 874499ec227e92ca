//! What is the chance that a piece is still on the board after m random moves?

use std::rc::Rc;

use super::problem::{PROBLEM, SETTINGS, check_moves, code, walks_to};
use super::{examples, story, zero};
use crate::play::Playable;
use crate::play::chance::Chance;
use crate::play::journey::Journey;
use crate::problems::facts::{Ends, Facts, TableKind};
use crate::problems::question::Question;
use crate::problems::words::WHOLE_TABLE;
use crate::puzzle::{Base, Overlay, PastLimit, Puzzle};
use crate::steps::code::Source;
use crate::steps::frame::Lesson;
use crate::steps::stepper::Told;
use crate::steps::{Answer, Detail, Headline, Solution, Stepper};
use engine::board::end::End;
use engine::count::{Count, counted, decimal, grouped, ratio};
use engine::dp::Case;
use engine::dp::answer::answer;
use engine::dp::model::Model;
use engine::job::{Meter, Task};

pub struct Survival;

pub static FACTS: Facts = Facts {
    problem: &PROBLEM,
    name: "survival",
    label: "Stay on the board",
    settings: SETTINGS,
    ends: Ends::Start,
    table: TableKind::Layers,
    path: Some("walk"),
    overlay: Overlay::Through,
    unanswered: "",
    task: " what is it? Fill in a layer for each move, and add up the last.",
    sheets: WHOLE_TABLE,
    weighs: false,
    longest_side: None,
    exercise: None,
    follow_up: None,
    examples: examples::SURVIVAL,
};

fn model(puzzle: &Puzzle) -> Model {
    walks_to(End::Any, puzzle).in_layers(puzzle.moves, puzzle.base)
}

/// How many walks there would be if none could leave the board.
fn all_walks(puzzle: &Puzzle) -> Count {
    let starts = if puzzle.start == End::Any { puzzle.size().area() - puzzle.marks.len() as u64 } else { 1 };
    Count::from(puzzle.piece.leaps().len()).pow(puzzle.moves) * Count::from(starts)
}

fn tell(puzzle: &Puzzle, told: Told<'_>) -> String {
    let (name, layer) = (told.name, told.cell.layer);
    match (told.case, puzzle.base) {
        (Case::Base(_), Base::Target) => {
            format!("Base case: with no moves left, a {} on «{name}» has survived.", puzzle.piece.noun())
        }
        (Case::Sum, Base::Start) if told.reads > 0 => {
            let (moves, those, before) = (counted(layer.into(), "move"), story::those(told.reads), layer - 1);
            format!(
                "A walk that is still on the board, on «{name}», after {moves} stood on {those} after {}.",
                grouped(before)
            )
        }
        _ => story::of_walks(puzzle, told),
    }
}

impl Question for Survival {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn sentence(&self, puzzle: &Puzzle) -> &'static str {
        if puzzle.moves == 1 {
            "On {rows} × {cols} squares, from {start}, the chance to stay on for {moves} random move:"
        } else {
            "On {rows} × {cols} squares, from {start}, the chance to stay on for {moves} random moves:"
        }
    }

    fn check(&self, puzzle: &Puzzle) -> Result<(), PastLimit> {
        check_moves(puzzle)
    }

    fn model(&self, puzzle: &Puzzle) -> Option<Model> {
        Some(model(puzzle))
    }

    fn answer<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Solution> {
        Box::pin(async move {
            let (count, out_of) = (answer(&model(puzzle), meter).await.count, all_walks(puzzle));
            // A chance too small for a double is still not none.
            let least = if count.bits() > 0 { f64::from_bits(1) } else { 0.0 };
            let probability = ratio(&count, &out_of).max(least);
            Answer::new(count, Detail::Survival { out_of, probability }).into()
        })
    }

    fn headline<'a>(&'a self, puzzle: &'a Puzzle, answer: &'a Solution, meter: &'a Meter) -> Task<'a, Headline> {
        Box::pin(async move {
            let remarks = zero::remarks(answer, puzzle, End::Any, meter).await;
            let mut headline = Headline { remarks, ..Headline::default() };
            if let Detail::Survival { out_of, .. } = &answer.detail {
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

    fn lesson<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Box<dyn Lesson>> {
        Box::pin(Stepper::open(puzzle, story::narration(puzzle, tell), model(puzzle), meter))
    }

    fn game(&self, puzzle: &Puzzle) -> Playable {
        let model = walks_to(End::Any, puzzle).in_layers(puzzle.moves, Base::Target);
        Ok(Rc::new(Chance(Journey::new(model, "surviving walk")?)))
    }

    fn code(&self, puzzle: &Puzzle) -> Source {
        code(puzzle, End::Any, puzzle.method).flag("survival", true)
    }
}
