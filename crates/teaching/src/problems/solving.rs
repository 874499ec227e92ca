//! What is worked out in the same way for every question.

use engine::board::SquareSet;
use engine::count::{Figure, grouped};
use engine::effort;
use engine::job::Meter;
use engine::paths::{PathModel, Precision, calls};
use engine::table::{Method, TABLE_BYTES, Table};

use super::facts::TableKind;
use super::words::{overflow, whole_count};
use super::{Puzzle, Question};
use crate::puzzle::Overlay;
use crate::steps::sheets::{MAX_SHEET_CELLS, Sheets};
use crate::steps::{Answer, Finding, Headline, Summary};

/// Up to this many cells, the calls are counted even when nobody asked, to label the methods.
const CHEAP_CELLS: u64 = 10_000;
/// The answer's share of the work where the calls are counted too.
const ANSWER_BEFORE_CALLS: f32 = 0.3;
const BEFORE_LABELS: f32 = 0.75;
const BEFORE_PRINTING: f32 = 0.95;
/// What a square takes at most while its piece's moves are worked out, and in any other table.
const LEAPING_SQUARE_BYTES: u64 = 200;
const SQUARE_BYTES: u64 = 4;
/// What a cell takes in a kernel and in a trace, before its count lengthens.
const CELL_BYTES: u64 = 64;

/// The answer to a puzzle that is within its limits.
pub async fn answer(puzzle: &Puzzle, meter: &Meter) -> Answer {
    let (question, method) = (puzzle.pose(), puzzle.method());
    let model = question.model().filter(|_| method != Method::Table);
    // A memo's calls in layers take next to no time.
    let takes_long = model.as_ref().is_some_and(|model| method == Method::Recursion || !model.has_layers());
    let share = if takes_long { ANSWER_BEFORE_CALLS } else { 1.0 };
    let mut answer = meter.within(0.0, share, question.answer(meter)).await;
    let modulus = puzzle.solver.modulus.as_ref().filter(|modulus| modulus.bits() > 0 && !answer.rounded.count);
    answer.residue = modulus.map(|modulus| &answer.count % modulus);
    if let Some(model) = model {
        let calls = meter.within(share, 1.0, calls(&model, method, Precision::WithinLimits, meter)).await;
        (answer.calls, answer.rounded.calls) = (Some(calls.count), calls.is_rounded);
    }
    answer
}

/// The answer, with the words and digits to show it. `question` is the puzzle's, and may keep what it finds for its stepper.
pub async fn summary(puzzle: &Puzzle, question: &dyn Question, meter: &Meter) -> Summary {
    if let Some(own) = question.summary(meter) {
        return own.await;
    }
    let share = if puzzle.method() == Method::Table { BEFORE_PRINTING } else { BEFORE_LABELS };
    let answer = meter.within(0.0, share, answer(puzzle, meter)).await;
    let calls = meter.within(share, BEFORE_PRINTING, method_labels(puzzle, &answer, meter)).await;
    let mut headline = question.headline(&answer, meter).await;
    let digits = match answer.finding {
        Finding::Best { total, .. } => total.map(|total| total.to_string()).unwrap_or_default(),
        _ => count_digits(puzzle, &answer, &mut headline, meter).await,
    };
    Summary { digits, answer, headline, calls, found: None }
}

/// The count, or its remainder; and what the headline should add about it.
async fn count_digits(puzzle: &Puzzle, answer: &Answer, headline: &mut Headline, meter: &Meter) -> String {
    if let Some(modulus) = puzzle.solver.modulus.as_ref().filter(|_| !headline.omits_count) {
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

/// The calls of the memo and of the recursion, where one of them is the method or the table is small.
async fn method_labels(puzzle: &Puzzle, answer: &Answer, meter: &Meter) -> Option<[Figure; 2]> {
    let model = puzzle.pose().model().filter(|model| answer.calls.is_some() || model.cells() <= CHEAP_CELLS)?;
    let model = PathModel { mirror: puzzle.solver.mirror && model.can_mirror(), ..PathModel::clone(&model) };
    let label = async |method| match answer.calls.as_ref().filter(|_| method == puzzle.method()) {
        Some(known) => Figure::of(known),
        None => Figure::of(&calls(&model, method, Precision::Label, meter).await.count),
    };
    Some([label(Method::Memo).await, label(Method::Recursion).await])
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
        TableKind::None | TableKind::Frontiers | TableKind::Found => (SQUARE_BYTES, 0, 0),
        TableKind::Board => (SQUARE_BYTES, 1, size.rows + size.cols),
        TableKind::Layers => (LEAPING_SQUARE_BYTES, u64::from(puzzle.last_layer()) + 1, puzzle.last_layer()),
        TableKind::Waves => (LEAPING_SQUARE_BYTES, 1, 0),
    };
    let table = (size.area() * layers).saturating_mul(CELL_BYTES + u64::from(moves) * 3 / 8);
    puzzle.pose().memory().unwrap_or(size.area().min(SquareSet::MAX_AREA) * square_bytes + table.min(TABLE_BYTES))
}
