//! What is worked out in the same way for every question.

use engine::board::SquareSet;
use engine::count::{Figure, grouped};
use engine::effort;
use engine::job::Meter;
use engine::paths::{Costs, costs};
use engine::table::{Method, TABLE_BYTES, Table};

use super::Puzzle;
use super::facts::TableKind;
use super::words::{overflow, whole_count};
use crate::puzzle::Overlay;
use crate::steps::sheets::{MAX_SHEET_CELLS, Sheets};
use crate::steps::{Answer, Finding, Headline, Summary};

/// Up to this many cells, the calls are counted even when nobody asked, to label the methods.
const CHEAP_CELLS: u64 = 10_000;
/// The answer's share of the work where the calls are counted too.
const ANSWER_BEFORE_CALLS: f32 = 0.3;
const BEFORE_PRINTING: f32 = 0.95;
/// What a square takes at most while its piece's moves are worked out, and in any other table.
const LEAPING_SQUARE_BYTES: u64 = 200;
const SQUARE_BYTES: u64 = 4;
/// What a cell takes in a kernel and in a trace, before its count lengthens.
const CELL_BYTES: u64 = 64;

/// The answer to a puzzle that is within its limits.
pub async fn answer(puzzle: &Puzzle, meter: &Meter) -> Answer {
    answer_and_costs(puzzle, 0, meter).await.0
}

/// The answer, with the words and digits to show it.
pub async fn summary(puzzle: &Puzzle, meter: &Meter) -> Summary {
    let (answer, costs) = meter.within(0.0, BEFORE_PRINTING, answer_and_costs(puzzle, CHEAP_CELLS + 1, meter)).await;
    let mut headline = puzzle.pose().headline(&answer, meter).await;
    let digits = match answer.finding {
        Finding::Best { total, .. } => total.map(|total| total.to_string()).unwrap_or_default(),
        _ => count_digits(puzzle, &answer, &mut headline, meter).await,
    };
    let calls = costs.map(|costs| {
        [Method::Memo, Method::Recursion].map(|method| Figure::of(&costs.of(method, puzzle.solver.mirror)))
    });
    Summary { digits, answer, headline, calls }
}

/// The count, or its remainder; and what the headline should add about it.
async fn count_digits(puzzle: &Puzzle, answer: &Answer, headline: &mut Headline, meter: &Meter) -> String {
    if let Some(modulus) = &puzzle.solver.modulus {
        headline.after += &format!(", modulo {}", grouped(modulus));
        headline.remarks.push(whole_count(&answer.count));
    } else if headline.out_of.is_none() {
        // A learner's code for a remainder or a chance never holds the count.
        headline.remarks.extend(overflow(&answer.count).map(String::from));
    }
    let shown = answer.residue.as_ref().unwrap_or(&answer.count);
    meter.spend(effort::printing(shown)).await;
    shown.to_string()
}

/// The costs are counted for a memo or a recursion, and for a table of fewer cells than `costs_below`.
async fn answer_and_costs(puzzle: &Puzzle, costs_below: u64, meter: &Meter) -> (Answer, Option<Costs>) {
    let (question, method) = (puzzle.pose(), puzzle.method());
    let share = if method == Method::Table { 1.0 } else { ANSWER_BEFORE_CALLS };
    let mut answer = meter.within(0.0, share, question.answer(meter)).await;
    answer.residue =
        puzzle.solver.modulus.as_ref().filter(|modulus| modulus.bits() > 0).map(|modulus| &answer.count % modulus);
    let Some(model) = question.model().filter(|model| method != Method::Table || model.cells() < costs_below) else {
        return (answer, None);
    };
    let costs = meter.within(share, 1.0, costs(&model, meter)).await;
    answer.calls = (method != Method::Table).then(|| costs.of(method, puzzle.solver.mirror));
    (answer, Some(costs))
}

/// The working to hand out, unless there is none or too much.
pub fn sheets(puzzle: &Puzzle, overlay: Overlay) -> Option<Box<dyn Sheets>> {
    puzzle.pose().sheets(overlay).filter(|sheets| sheets.cells() <= MAX_SHEET_CELLS)
}

/// About the most memory that a puzzle's answer or stepper takes. It errs on the high side.
pub fn memory(puzzle: &Puzzle) -> u64 {
    let size = puzzle.size();
    // A count gains at most 3 bits with each move, or with each row and column.
    let (square_bytes, layers, moves) = match puzzle.facts().table {
        TableKind::None | TableKind::Frontiers => (SQUARE_BYTES, 0, 0),
        TableKind::Board => (SQUARE_BYTES, 1, size.rows + size.cols),
        TableKind::Layers => (LEAPING_SQUARE_BYTES, u64::from(puzzle.last_layer()) + 1, puzzle.last_layer()),
        TableKind::Waves => (LEAPING_SQUARE_BYTES, 1, 0),
    };
    let table = (size.area() * layers).saturating_mul(CELL_BYTES + u64::from(moves) * 3 / 8);
    puzzle.pose().memory().unwrap_or(size.area().min(SquareSet::MAX_AREA) * square_bytes + table.min(TABLE_BYTES))
}
