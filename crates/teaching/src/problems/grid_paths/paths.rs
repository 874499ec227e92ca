//! In how many ways does a traveller cross a grid?

use super::problem::{PROBLEM, SETTINGS, check_strides, check_table, table, why_no_path};
use super::{code, examples, story};
use crate::problems::facts::{Ends, Facts, TableKind};
use crate::problems::question::Question;
use crate::problems::words::{WHOLE_TABLE, plural};
use crate::puzzle::{Method, Overlay, PastLimit, Puzzle};
use crate::steps::code::Source;
use crate::steps::frame::Lesson;
use crate::steps::{Answer, Detail, Headline, Solution, Stepper};
use engine::board::{Leap, Size};
use engine::count::grouped;
use engine::dp::answer::answer;
use engine::dp::model::Model;
use engine::dp::order::longest_path;
use engine::job::{Meter, Task};

/// Without a kernel, the time grows as the squares times the length of a count, which grows as the sides.
const MAX_SQUARES_BY_SIDES: u64 = 11_000_000_000;
/// For the counts that are held at one time.
const MAX_HELD_BYTES: u64 = 640 << 20;

pub struct Paths;

pub static FACTS: Facts = Facts {
    problem: &PROBLEM,
    name: "paths",
    label: "Paths",
    settings: SETTINGS,
    ends: Ends::Both,
    table: TableKind::Board,
    path: Some("path"),
    overlay: Overlay::Through,
    unanswered: " how many are there?",
    task: " how many are there? Fill in the table.",
    sheets: WHOLE_TABLE,
    weighs: false,
    longest_side: None,
    exercise: None,
    follow_up: None,
    examples: examples::PATHS,
};

fn model(puzzle: &Puzzle) -> Model {
    let model = table(puzzle, puzzle.base);
    Model { mirror: puzzle.mirror && puzzle.method == Method::Memo && model.can_mirror(), ..model }
}

fn check_own_strides(model: &Model) -> Result<(), String> {
    let size = model.size();
    if size.area().saturating_mul(u64::from(size.rows + size.cols)) > MAX_SQUARES_BY_SIDES {
        let limit = grouped(MAX_SQUARES_BY_SIDES);
        return Err(format!(
            "with these strides or an edge, squares × (rows + columns) is limited to {limit}, as on 1750×1750 or 1×104,000"
        ));
    }
    if held_bytes(&model.leaps, size) > MAX_HELD_BYTES {
        return Err(format!(
            "strides this long would hold more than {} MB of counts at once; use shorter ones, or a smaller board",
            MAX_HELD_BYTES >> 20
        ));
    }
    Ok(())
}

/// At most: a count is held from when it is first added to until its square's turn comes.
fn held_bytes(leaps: &[Leap], size: Size) -> u64 {
    let fits = |leap: &&Leap| leap.down.unsigned_abs() < size.rows && leap.right.unsigned_abs() < size.cols;
    let leaps: Vec<Leap> = leaps.iter().filter(fits).copied().collect();
    let passed = |leap: &Leap| {
        u64::from(leap.down.unsigned_abs()) * u64::from(size.cols)
            + u64::from(leap.right.unsigned_abs()) * u64::from(size.rows)
    };
    let held = leaps.iter().map(passed).max().unwrap_or(0).min(size.area());
    let bits = (longest_path(&leaps, size) * u64::from(leaps.len().next_power_of_two().ilog2())).min(size.area());
    // Counts lengthen as they go, so on average they are half as long.
    held * bits / 16
}

impl Question for Paths {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn sentence(&self, _: &Puzzle) -> &'static str {
        "{question} on {rows} × {cols} squares, moving {strides} from {start} to {target}:"
    }

    fn check(&self, puzzle: &Puzzle) -> Result<(), PastLimit> {
        check_strides(puzzle)?;
        let model = model(puzzle);
        let outcome = match model.single_steps() {
            _ if model.has_formula() => Ok(()),
            Some(_) => check_table(puzzle.size()),
            None => check_own_strides(&model),
        };
        outcome.map_err(|remedy| PastLimit::size(puzzle.size(), remedy))
    }

    fn model(&self, puzzle: &Puzzle) -> Option<Model> {
        Some(model(puzzle))
    }

    fn answer<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Solution> {
        Box::pin(async move { Answer::new(answer(&model(puzzle), meter).await.count, Detail::None).into() })
    }

    fn headline<'a>(&'a self, puzzle: &'a Puzzle, answer: &'a Solution, _: &'a Meter) -> Task<'a, Headline> {
        let remarks = (answer.count.bits() == 0).then(|| why_no_path(puzzle)).into_iter().collect();
        Box::pin(std::future::ready(Headline { after: plural(&answer.count, "path"), remarks, ..Headline::default() }))
    }

    fn lesson<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Box<dyn Lesson>> {
        Box::pin(Stepper::open(puzzle, story::narration(puzzle), model(puzzle), meter))
    }

    fn code(&self, puzzle: &Puzzle) -> Source {
        code::of(puzzle, &model(puzzle), story::function(puzzle))
    }
}
