//! What each method costs, here and for smaller inputs.

use engine::board::{End, Size, Square};
use engine::count::{Count, Figure, grouped};
use engine::effort;
use engine::job::Meter;
use engine::paths::{PathModel, Plan, Precision, calls};
use engine::table::{Method, Order, Table};

use crate::steps::{CostReport, CostRow, Series};

const POINTS: u32 = 10;
/// A chart of fewer moves would not show the lines part.
const LEAST_MOVES: u32 = 8;
/// The share of the work on one board that goes to counting the memo's calls.
const MEMO_SHARE: f32 = 0.5;

pub async fn report(model: &PathModel, meter: &Meter) -> CostReport {
    let mut report = CostReport {
        axis: if model.has_layers() { "moves" } else { "size" }.into(),
        series: vec![Series::new("Recursion"), Series::new("Memo"), Series::new("Table")],
        ..CostReport::default()
    };
    let inputs = inputs(model);
    // Counts lengthen as a table grows, so the work grows faster than its cells.
    let work = |input: &Input| (input.cells as f64).powf(1.5) as f32;
    let mut parts = meter.parts(inputs.iter().map(work).sum());
    for (input, at) in inputs.iter().zip(0..) {
        let precision = if input.is_this_one { Precision::WithinLimits } else { Precision::Label };
        let share = if model.has_layers() { 0.0 } else { MEMO_SHARE * work(input) };
        let memo = parts.next(share, calls(&input.model, Method::Memo, precision, meter)).await.count;
        let recursion = parts.next(work(input) - share, calls(&input.model, Method::Recursion, precision, meter)).await;
        let values = [recursion.count.clone(), memo.clone(), input.cells.into()];
        for (series, value) in report.series.iter_mut().zip(&values) {
            series.push(value);
        }
        report.inputs.push(input.label.clone());
        if !input.is_this_one {
            continue;
        }
        report.here = at;
        if recursion.is_rounded {
            report.rows.push(CostRow::new("Recursion", Figure::of(&recursion.count).brief(), "call", ""));
        }
        let mut add = |method: &str, cost: Count, unit: &str, more: &str| {
            report.rows.push(CostRow::new(method, cost.to_string(), unit, more));
        };
        if !recursion.is_rounded {
            meter.spend(effort::printing(&recursion.count)).await;
            add("Recursion", recursion.count, "call", "");
        }
        if input.model.can_mirror() {
            let memo_calls = async |mirror| {
                calls(&PathModel { mirror, ..input.model.clone() }, Method::Memo, precision, meter).await.count
            };
            let (plain, mirrored) = (memo_calls(false).await, memo_calls(true).await);
            add("Memo", plain.clone(), "call", "");
            add("Memo, mirrored", mirrored.clone(), "call", &format!(", {} fewer", grouped(plain - mirrored)));
        } else {
            add("Memo", memo, "call", "");
        }
        add("Table", input.cells.into(), "cell", "");
        if model.has_formula()
            && let Some((rows, cols)) = model.span()
        {
            add(&format!("Formula C({}, {rows})", rows + cols), rows.min(cols).into(), "multiply-and-divide step", "");
        }
    }
    report
}

struct Input {
    label: String,
    model: PathModel,
    cells: u64,
    is_this_one: bool,
}

/// The top left part of the board, with the ends as far along it as they were.
fn cropped(model: &PathModel, size: Size) -> PathModel {
    let (old, new) = (model.size().corner(), size.corner());
    let scaled = |at: u32, old: u32, new: u32| (u64::from(at) * u64::from(new) / u64::from(old.max(1))) as u32;
    let moved = |end: End| {
        end.square()
            .map_or(end, |it| End::At(Square::new(scaled(it.row, old.row, new.row), scaled(it.col, old.col, new.col))))
    };
    let plan = Plan::Board(Order::for_reads(&model.leaps).unwrap_or(Order::FORWARD));
    PathModel {
        plan,
        walls: model.walls.resized(size),
        weights: None,
        base: moved(model.base),
        root: moved(model.root),
        ..model.clone()
    }
}

/// The cost chart's inputs: this puzzle with fewer moves, with the root nearer the base, or on a smaller board.
fn inputs(model: &PathModel) -> Vec<Input> {
    let size = model.size();
    let span = model.span().filter(|_| !model.has_layers());
    let (this, most) = if model.has_layers() {
        (model.last_layer(), model.last_layer().max(LEAST_MOVES))
    } else {
        let (rows, cols) = span.unwrap_or((size.corner().row, size.corner().col));
        (rows.max(cols), rows.max(cols))
    };
    let points = most.min(POINTS);
    let input = |point: u32| {
        let part = |whole: u32| (whole * point).checked_div(points).unwrap_or(whole);
        let mut smaller = model.clone();
        let (label, cells) = if model.has_layers() {
            smaller.plan = Plan::Layers { moves: part(most) };
            (part(most).to_string(), smaller.cells())
        } else {
            smaller.root = span.map_or(smaller.root, |(rows, cols)| End::At(model.at_offset(part(rows), part(cols))));
            let side = |whole: u32| whole.checked_sub(1).map_or(0, |steps| part(steps) + 1);
            let board = Size::new(side(size.rows), side(size.cols));
            if span.is_none() && board != size {
                smaller = cropped(model, board);
            }
            (board.to_string(), board.area())
        };
        Input { label, model: smaller, cells, is_this_one: part(most) == this }
    };
    // A smaller grid that ends on a wall costs one call, which says nothing of how costs grow.
    let ends_on_a_wall = |input: &Input| input.model.root.square().is_some_and(|root| input.model.walls.contains(root));
    (0..=points).map(input).filter(|input| input.is_this_one || model.has_layers() || !ends_on_a_wall(input)).collect()
}
