//! In how many ways does a traveller cross a grid?

use std::borrow::Cow;

use engine::board::{Leap, Size};
use engine::count::grouped;
use engine::job::{Meter, Task};
use engine::paths::{PathModel, answer};
use engine::table::{Method, Table, longest_path};

use super::problem::{PROBLEM, SETTINGS, check_strides, check_table, table, why_no_path};
use super::{GridInputs, code, examples, story};
use crate::paths::PathNarrator;
use crate::problems::facts::{Cover, Facts, TableKind};
use crate::problems::question::Question;
use crate::problems::words::{WHOLE_TABLE, plural};
use crate::puzzle::{Measure, Overlay, PastLimit, PuzzleOf, Setting, Solver};
use crate::steps::code::Source;
use crate::steps::{Answer, Finding, Headline};

/// Without a kernel, the time grows as the squares times the length of a count, which grows as the sides.
const MAX_SQUARES_BY_SIDES: u64 = 11_000_000_000;
/// The memory limit for the counts that are held at one time.
const MAX_HELD_BYTES: u64 = 640 << 20;

pub struct Paths(pub PuzzleOf<GridInputs>);

pub static FACTS: Facts = Facts {
    problem: &PROBLEM,
    name: "paths",
    label: "Grid paths",
    cover: Cover {
        link: "problem=grid&size=6x7",
        about: "Count the ways across a grid, round its walls.",
        aliases: "unique paths with obstacles, gridTraveler, gridTraveller, lattice paths, robot in a grid, Pascal's triangle, LeetCode 62",
    },
    settings: SETTINGS,
    tools: &[Setting::Start, Setting::Target, Setting::Walls],
    table: TableKind::Board,
    path: Some("path"),
    counts: ["path", "paths"],
    measures: &[Measure::Count, Measure::Remainder],
    overlay: Overlay::Through,
    task: " Fill in the table.",
    sheets: WHOLE_TABLE,
    longest_side: None,
    exercise: None,
    worksheet: None,
    follow_up: None,
    examples: examples::PATHS,
};

fn model(puzzle: &PuzzleOf<GridInputs>) -> PathModel {
    let model = table(puzzle, puzzle.solver.base);
    PathModel { mirror: puzzle.solver.mirror && puzzle.solver.method == Method::Memo && model.can_mirror(), ..model }
}

fn check_own_strides(model: &PathModel) -> Result<(), String> {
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

/// An upper bound on the bytes held: a count is held from when it is first added to until its square's turn comes.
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
    fn solver(&self) -> &Solver {
        &self.0.solver
    }

    fn sentence(&self) -> Cow<'static, str> {
        Cow::Borrowed(match story::is_stairs(&self.0) {
            true => "How many ways lead up {stairs} stairs, climbing {strides} at a time?",
            false => "On {rows} × {cols} squares, how many paths lead from {start} to {target}, moving {strides}?",
        })
    }

    fn check(&self) -> Result<(), PastLimit> {
        check_strides(&self.0)?;
        let model = model(&self.0);
        let outcome = match model.single_steps() {
            _ if model.has_formula() => Ok(()),
            Some(_) => check_table(self.0.size()),
            None => check_own_strides(&model),
        };
        outcome.map_err(|remedy| PastLimit::size(self.0.size(), remedy))
    }

    fn paths(&self) -> Option<PathNarrator> {
        Some(story::narrator(&self.0, model(&self.0)))
    }

    fn answer<'a>(&'a self, meter: &'a Meter) -> Task<'a, Answer> {
        Box::pin(async move { Answer::new(answer(&model(&self.0), meter).await.count, Finding::None) })
    }

    fn headline<'a>(&'a self, answer: &'a Answer, _: &'a Meter) -> Task<'a, Headline> {
        let remarks = (answer.count.bits() == 0).then(|| why_no_path(&self.0)).into_iter().collect();
        Box::pin(std::future::ready(Headline {
            after: plural(&answer.count, story::noun(&self.0)),
            remarks,
            ..Headline::default()
        }))
    }

    fn code(&self) -> Option<Source> {
        Some(code::source(&self.0, &model(&self.0), story::function(&self.0)))
    }
}
