//! The answer alone, by the quickest route that the model allows.

use num_bigint::BigInt;

use super::flow::{Flow, Precision};
use super::kernels::{Extent, Kernel, Layer, Recurrence, Sweep, Totals};
use super::{Combine, Counted, PathModel, PlainPaths, Plan};
use crate::board::Square;
use crate::count::{Count, SideCount, binomial};
use crate::effort;
use crate::job::Meter;
use crate::table::{Case, Cell, Table, Value};

/// The least that a kernel spends on a cell.
const SWEPT_CELL: u64 = 5;
/// Multiplying one block of limbs by another.
const BLOCK_PRODUCT: u64 = 50;
/// The work for each factor of a binomial's shorter side.
const FACTOR: u64 = 25;
/// From so many moves, and up to so many squares, a recurrence is worth looking for.
const MANY_MOVES: u32 = 4_000;
const FEW_SQUARES: u64 = 100;
/// The share of the work that each half of a walk takes; the products take the rest.
const HALF: f32 = 0.47;

pub async fn answer(model: &PathModel, meter: &Meter) -> Counted {
    match (Kernel::for_model(model), model.combine) {
        (Some(kernel), _) => by_kernel(kernel, model, meter).await.into(),
        _ if model.has_layers() => {
            PlainPaths::fill_within(model.clone(), u64::MAX, meter).await.expect("there is no limit").answer()
        }
        (_, Combine::Sum) => count_paths(model, meter).await.into(),
        (_, Combine::Min | Combine::Max) => {
            let Best { total, paths, .. } = best(model, Precision::Exact, meter).await;
            Counted { count: paths.count, total }
        }
        (_, Combine::Win) => {
            let totals = Totals::fill(model, meter).await;
            model.roots().into_iter().map(|root| totals.count(model, root)).sum::<Count>().into()
        }
    }
}

async fn by_kernel(kernel: Kernel, model: &PathModel, meter: &Meter) -> Count {
    if model.has_formula() {
        let Some((rows, cols)) = model.span() else { return Count::ZERO };
        return metered_binomial(rows + cols, rows, meter).await;
    }
    meter.announce(model.cells() * SWEPT_CELL).await;
    if let Plan::Layers { moves } = model.plan {
        if suits_recurrence(model)
            && let Some(count) = by_recurrence(kernel, model, false, meter).await
        {
            return count;
        }
        return meet_halfway(kernel, model, moves, meter).await;
    }
    let (sweep, last) = last_layer(kernel, model, meter).await;
    let slots = model.roots().into_iter().filter_map(|root| sweep.locate(root));
    slots.map(|(_, slot)| last.count(slot)).sum()
}

async fn count_paths(model: &PathModel, meter: &Meter) -> Count {
    meter.announce(model.cells() * effort::PLAIN_CELL).await;
    let rule = |cell: Cell, reads: &mut Vec<Cell>| {
        let case = model.case(cell.into());
        if case == Case::Recursive {
            reads.extend(model.open_leaps(cell));
        }
        case.is_subproblem() && model.is_base(cell.square)
    };
    Flow::new(model, &model.roots(), &rule).count(Precision::Exact, meter).await.count
}

pub struct Best {
    /// `None` if there is no path.
    pub total: Option<i64>,
    /// How many paths have that total.
    pub paths: SideCount,
    /// The first best path, from root to base.
    pub first_path: Vec<Square>,
}

/// Finds a board's best total, how many paths have it, and the first of them.
pub async fn best(model: &PathModel, precision: Precision, meter: &Meter) -> Best {
    let (totals, mut roots) = (meter.within(0.0, 0.3, Totals::fill(model, meter)).await, model.roots());
    let total = model.combine.best(roots.iter().filter_map(|&root| totals.value(model, root).small()));
    roots.retain(|&root| total.is_some_and(|total| totals.value(model, root) == Value::whole(total)));
    let rule = |cell: Cell, reads: &mut Vec<Cell>| {
        reads.extend(totals.best_reads(model, cell.square).map(|square| Cell::new(0, square)));
        totals.begins(model, cell.square)
    };
    let paths = meter.within(0.3, 1.0, Flow::new(model, &roots, &rule).count(precision, meter)).await;
    let first_path = roots.first().map(|root| totals.first_path(model, root.square)).unwrap_or_default();
    Best { total, paths, first_path }
}

pub(super) async fn metered_binomial(n: u32, k: u32, meter: &Meter) -> Count {
    let shorter = u64::from(k.min(n - k));
    meter.spend(u64::from(n) * effort::ENTRY + shorter * FACTOR).await;
    binomial(n, k)
}

async fn last_layer(kernel: Kernel, model: &PathModel, meter: &Meter) -> (Box<dyn Sweep>, Layer) {
    let sweep = kernel.sweep(model, Extent::ToRoot, meter).await;
    let last = sweep.run(meter, &mut |_, _| {}).await;
    (sweep, last)
}

pub(super) fn suits_recurrence(model: &PathModel) -> bool {
    model.last_layer() >= MANY_MOVES && model.size().area() <= FEW_SQUARES
}

/// The walks in the last layer, or in `all_layers` together. Their running total's recurrence is longer by one.
pub(super) async fn by_recurrence(kernel: Kernel, model: &PathModel, all_layers: bool, meter: &Meter) -> Option<Count> {
    let (moves, order) = (model.last_layer(), model.size().area() as u32 + u32::from(all_layers));
    let few = PathModel { plan: Plan::Layers { moves: 4 * order + moves % 2 }, ..model.clone() };
    let (sweep, roots) = (kernel.sweep(&few, Extent::ToRoot, meter).await, few.roots());
    let (mut terms, mut so_far) = (Vec::new(), Count::ZERO);
    let mut note = |layer: u32, numbers: &Layer| {
        let is_term = layer % 2 == moves % 2;
        if is_term || all_layers {
            let slots = roots.iter().filter_map(|&root| sweep.locate(Cell { layer, ..root }));
            so_far += slots.map(|(_, slot)| numbers.count(slot)).sum::<Count>();
        }
        if is_term {
            terms.push(BigInt::from(if all_layers { so_far.clone() } else { std::mem::take(&mut so_far) }));
        }
    };
    meter.within(0.0, 0.0, sweep.run(meter, &mut note)).await;
    Some(Recurrence::of(&terms)?.term(&terms, moves / 2, meter).await)
}

/// Walks half the moves from each end and multiplies where they meet. The numbers are then half as
/// long, which halves the work.
async fn meet_halfway(kernel: Kernel, model: &PathModel, moves: u32, meter: &Meter) -> Count {
    let (out_moves, back_moves) = (moves / 2, moves - moves / 2);
    let outward = PathModel { plan: Plan::Layers { moves: out_moves }, ..model.clone() };
    let backward = PathModel { plan: Plan::Layers { moves: back_moves }, ..model.reversed() };
    let (out_sweep, out) = meter.within(0.0, HALF, last_layer(kernel, &outward, meter)).await;
    let (back_sweep, back) = meter.within(HALF, 2.0 * HALF, last_layer(kernel, &backward, meter)).await;
    let mut total = Count::ZERO;
    for square in model.size().squares() {
        let slots =
            out_sweep.locate(Cell::new(out_moves, square)).zip(back_sweep.locate(Cell::new(back_moves, square)));
        if let Some(((_, out_slot), (_, back_slot))) = slots {
            meter.spend(effort::NUMBER + (out.width * back.width) as u64 * BLOCK_PRODUCT).await;
            total += out.count(out_slot) * back.count(back_slot);
        }
    }
    total
}
