//! The problems on offer, and what is worked out in the same way for all of them.

pub mod grid_paths;
pub mod knight_attacks;
pub mod knight_walks;
mod sheets;

pub use sheets::{MAX_SHEET_CELLS, Sheet, sheet_cells, sheets, spreadsheets_would_round};

use crate::count::{Count, Figure, MAX_SAFE_INTEGER, grouped};
use crate::dp::{Costs, costs};
use crate::job::Meter;
use crate::lesson::{Answer, Problem, Summary, question_parts};
use crate::settings::{Method, ProblemKind, Puzzle, Settings};

/// In the order of [`ProblemKind`].
pub static REGISTRY: [(ProblemKind, &dyn Problem); 3] = [
    (ProblemKind::Knight, &knight_walks::KnightWalks),
    (ProblemKind::Grid, &grid_paths::GridPaths),
    (ProblemKind::Attacks, &knight_attacks::KnightAttacks),
];

/// Up to this many cells, the calls are counted even when nobody asked, to label the methods.
const CHEAP_CELLS: u64 = 10_000;

pub fn of(kind: ProblemKind) -> &'static dyn Problem {
    REGISTRY[kind as usize].1
}

/// The question in words, with its settings filled in.
pub fn question(settings: &Settings) -> String {
    let parts = question_parts(of(settings.puzzle.problem).question(&settings.puzzle));
    parts.iter().fold(String::new(), |text, (words, name)| text + words + &settings.shown(name.unwrap_or_default()))
}

/// The answer to a puzzle that is within [`crate::settings::limits`].
pub async fn answer(puzzle: &Puzzle, meter: &Meter) -> Answer {
    answer_and_costs(puzzle, false, meter).await.0
}

/// The answer, with the words and digits to show it.
pub async fn summary(puzzle: &Puzzle, meter: &Meter) -> Summary {
    let (answer, costs) = answer_and_costs(puzzle, true, meter).await;
    let mut headline = of(puzzle.problem).headline(puzzle, &answer, meter).await;
    if let Some((modulus, residue)) = puzzle.modulus.as_ref().zip(answer.residue.as_ref()) {
        headline.remarks.insert(0, format!("Modulo {} that is «{residue}».", grouped(modulus)));
    }
    headline.remarks.extend(overflow(&answer.count).map(String::from));
    meter.spend(answer.count.bits().pow(2) / 2_000).await;
    let calls =
        costs.map(|costs| [Method::Memo, Method::Recursion].map(|method| Figure::of(&costs.of(method, puzzle.mirror))));
    Summary { digits: answer.count.to_string(), answer, headline, calls }
}

async fn answer_and_costs(puzzle: &Puzzle, costs_if_cheap: bool, meter: &Meter) -> (Answer, Option<Costs>) {
    let (problem, method) = (of(puzzle.problem), puzzle.run_by());
    let share = if method == Method::Table { 1.0 } else { 0.3 };
    let mut answer = meter.within(0.0, share, problem.answer(puzzle, meter)).await;
    answer.residue =
        puzzle.modulus.as_ref().filter(|modulus| modulus.bits() > 0).map(|modulus| &answer.count % modulus);
    let wanted = |cells| method != Method::Table || (costs_if_cheap && cells <= CHEAP_CELLS);
    let Some(recurrence) = problem.recurrence(puzzle).filter(|recurrence| wanted(recurrence.cells())) else {
        return (answer, None);
    };
    let costs = meter.within(share, 1.0, costs(&recurrence, meter)).await;
    answer.calls = (method != Method::Table).then(|| costs.of(method, puzzle.mirror));
    (answer, Some(costs))
}

/// Where a learner's own code would go wrong.
fn overflow(count: &Count) -> Option<&'static str> {
    match u64::try_from(count).unwrap_or(u64::MAX) {
        count if count > i64::MAX as u64 => {
            Some("Too large for a signed 64-bit integer: your own code needs big integers here.")
        }
        count if count > MAX_SAFE_INTEGER => {
            Some("Past 2⁵³: a double, such as a JavaScript number, may round this count.")
        }
        count if count > i32::MAX as u64 => Some("Too large for a signed 32-bit integer: an int would overflow here."),
        _ => None,
    }
}

/// The zero that any path problem has when an end is on a wall.
fn walled_end(puzzle: &Puzzle) -> Option<String> {
    let ends = [("start", puzzle.start), ("target", puzzle.finish())];
    let (name, _) = ends.iter().find(|(_, end)| end.square().is_some_and(|square| puzzle.marks.contains(square)))?;
    Some(format!("The {name} is on a wall."))
}

/// The noun to follow a count.
fn plural(count: &Count, noun: &str) -> String {
    format!("{noun}{}", if count.bits() == 1 { "" } else { "s" })
}
