//! In how many ways does a traveller cross a grid by steps right and down?

use super::problem::{PROBLEM, check_table};
use super::{examples, story};
use crate::board::{End, Leap};
use crate::dp::answer::answer;
use crate::dp::model::{self, Model};
use crate::job::{Meter, Task};
use crate::lesson::code::{Source, tuple};
use crate::lesson::{Answer, Detail, Headline, Lesson, Stepper};
use crate::problems::facts::{Ends, Facts, TableKind};
use crate::problems::question::Question;
use crate::problems::words::{WHOLE_TABLE, plural, walled_end};
use crate::puzzle::{Base, Method, Overlay, PastLimit, Puzzle, Setting};

/// A listing for a longer path may print a count of very many digits, and one for more squares keeps only two rows.
const LONG_PATH: u32 = 4_000;
const LARGE_GRID: u64 = 250_000;

pub(crate) struct Paths;

pub(crate) static FACTS: Facts = Facts {
    problem: &PROBLEM,
    name: "paths",
    label: "Count paths",
    settings: &[
        Setting::Start,
        Setting::Target,
        Setting::Walls,
        Setting::Diagonal,
        Setting::Modulus,
        Setting::Method,
        Setting::Base,
        Setting::Mirror,
        Setting::Path,
        Setting::Costs,
    ],
    ends: Ends::Both,
    table: TableKind::Board,
    path: Some("path"),
    overlay: Overlay::Through,
    unanswered: " how many paths?",
    task: " how many paths are there? Fill in the table.",
    sheets: WHOLE_TABLE,
    follow_up: None,
    examples: examples::PATHS,
};

fn paths(puzzle: &Puzzle) -> model::Paths {
    // Rows before columns: links number their steps by this order.
    let mut strides = vec![Leap::new(1, 0), Leap::new(0, 1)];
    strides.extend(puzzle.diagonal.then_some(Leap::new(1, 1)));
    model::Paths { walls: puzzle.marks.clone(), strides, start: puzzle.start, target: puzzle.target }
}

fn model(puzzle: &Puzzle) -> Model {
    let model = paths(puzzle).on_one_board(puzzle.base).expect("steps right and down never lead back");
    Model { mirror: puzzle.mirror && puzzle.method == Method::Memo && model.can_mirror(), ..model }
}

fn why_zero(puzzle: &Puzzle) -> String {
    if puzzle.size().is_empty() {
        return "A grid with a side of 0 has no squares, so there is nowhere to start.".into();
    }
    walled_end(&paths(puzzle)).unwrap_or_else(|| match model(puzzle).span() {
        None => "The target is above or to the left of the start, and steps only go right and down.".into(),
        Some(_) => "Walled in: the walls cut every path to the target.".into(),
    })
}

impl Question for Paths {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn sentence(&self, puzzle: &Puzzle) -> &'static str {
        if puzzle.diagonal {
            "On {rows} × {cols} squares, from {start} to {target} by steps right, down or diagonal:"
        } else {
            "On {rows} × {cols} squares, from {start} to {target} by steps right and down:"
        }
    }

    fn check(&self, puzzle: &Puzzle) -> Result<(), PastLimit> {
        if !puzzle.diagonal {
            return Ok(());
        }
        check_table(puzzle.size()).map_err(|remedy| PastLimit::size(puzzle.size(), remedy))
    }

    fn model(&self, puzzle: &Puzzle) -> Option<Model> {
        Some(model(puzzle))
    }

    fn answer<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Answer> {
        Box::pin(async move { Answer::new(answer(&model(puzzle), meter).await.count, Detail::None) })
    }

    fn headline<'a>(&'a self, puzzle: &'a Puzzle, answer: &'a Answer, _: &'a Meter) -> Task<'a, Headline> {
        let remarks = (answer.count.bits() == 0).then(|| why_zero(puzzle)).into_iter().collect();
        Box::pin(std::future::ready(Headline { after: plural(&answer.count, "path"), remarks, ..Headline::default() }))
    }

    fn lesson<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Box<dyn Lesson>> {
        Box::pin(Stepper::of(puzzle, story::narration(puzzle), model(puzzle), meter))
    }

    fn code(&self, puzzle: &Puzzle) -> Source {
        let templates = [include_str!("pseudocode.txt"), include_str!("python.txt"), include_str!("javascript.txt")];
        let model = model(puzzle);
        let depth = model.span().map_or(0, |(rows, cols)| rows + cols);
        let square = |end: End| tuple(end.square().unwrap_or_default());
        let forward = puzzle.base == Base::Start;
        Source::of(templates, puzzle, puzzle.method, depth)
            .flag("forward", forward)
            .flag("diagonal", puzzle.diagonal)
            .flag("mirror", model.mirror)
            .flag("empty", puzzle.size().is_empty())
            .flag("long", depth > LONG_PATH)
            .flag("large", puzzle.size().area() > LARGE_GRID)
            .value("$START", &square(puzzle.start))
            .value("$TARGET", &square(puzzle.target))
            .value("$BACK", &if forward { "-" } else { "+" })
            .value("$PAST", &if forward { "<" } else { ">" })
            .value("$DEPTH", &depth)
    }
}
