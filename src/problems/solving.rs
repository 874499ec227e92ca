//! What is worked out in the same way for every question.

use super::words::overflow;
use crate::count::{Figure, grouped};
use crate::dp::Costs;
use crate::dp::costs::costs;
use crate::effort;
use crate::job::Meter;
use crate::lesson::sheets::{MAX_SHEET_CELLS, Sheets};
use crate::lesson::{Answer, Summary};
use crate::puzzle::{Method, Puzzle};

/// Up to this many cells, the calls are counted even when nobody asked, to label the methods.
const CHEAP_CELLS: u64 = 10_000;
/// The answer's share of the work where the calls are counted too.
const ANSWER_BEFORE_CALLS: f32 = 0.3;

/// The answer to a puzzle that is within its limits.
pub(crate) async fn answer(puzzle: &Puzzle, meter: &Meter) -> Answer {
    answer_and_costs(puzzle, 0, meter).await.0
}

/// The answer, with the words and digits to show it.
pub(crate) async fn summary(puzzle: &Puzzle, meter: &Meter) -> Summary {
    let (answer, costs) = answer_and_costs(puzzle, CHEAP_CELLS + 1, meter).await;
    let mut headline = puzzle.asks().headline(puzzle, &answer, meter).await;
    if let Some((modulus, residue)) = puzzle.modulus.as_ref().zip(answer.residue.as_ref()) {
        headline.remarks.insert(0, format!("Modulo {} that is «{residue}».", grouped(modulus)));
    }
    headline.remarks.extend(overflow(&answer.count).map(String::from));
    meter.spend(effort::printing(&answer.count)).await;
    let calls =
        costs.map(|costs| [Method::Memo, Method::Recursion].map(|method| Figure::of(&costs.of(method, puzzle.mirror))));
    Summary { digits: answer.count.to_string(), answer, headline, calls }
}

/// The costs are counted for a memo or a recursion, and for a table of fewer cells than `costs_below`.
async fn answer_and_costs(puzzle: &Puzzle, costs_below: u64, meter: &Meter) -> (Answer, Option<Costs>) {
    let (question, method) = (puzzle.asks(), puzzle.run_by());
    let share = if method == Method::Table { 1.0 } else { ANSWER_BEFORE_CALLS };
    let mut answer = meter.within(0.0, share, question.answer(puzzle, meter)).await;
    answer.residue =
        puzzle.modulus.as_ref().filter(|modulus| modulus.bits() > 0).map(|modulus| &answer.count % modulus);
    let Some(model) = question.model(puzzle).filter(|model| method != Method::Table || model.cells() < costs_below)
    else {
        return (answer, None);
    };
    let costs = meter.within(share, 1.0, costs(&model, meter)).await;
    answer.calls = (method != Method::Table).then(|| costs.of(method, puzzle.mirror));
    (answer, Some(costs))
}

/// The working to hand out, unless there is none or too much.
pub(crate) fn sheets(puzzle: &Puzzle) -> Option<Box<dyn Sheets>> {
    puzzle.asks().sheets(puzzle).filter(|sheets| sheets.cells() <= MAX_SHEET_CELLS)
}
