//! The answer alone, by the quickest route that the model allows.

use num_bigint::BigInt;

use super::flow::flow;
use super::kernels::{Extent, Kernel, Layer, Recurrence, Sweep, Totals};
use super::{Combine, Counted, PathModel, PlainPaths, Plan};
use crate::board::Square;
use crate::count::{Count, binomial};
use crate::effort;
use crate::job::Meter;
use crate::table::{Cell, Table, Value};

/// The least that a kernel spends on a cell.
const SWEPT_CELL: u64 = 5;
/// Multiplying one block of limbs by another.
const BLOCK_PRODUCT: u64 = 50;
/// For each factor of a binomial's shorter side.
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
        (_, Combine::Min | Combine::Max) => best(model, meter).await.0,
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
        if moves >= MANY_MOVES
            && model.size().area() <= FEW_SQUARES
            && let Some(count) = by_recurrence(kernel, model, moves, meter).await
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
    let mut total = Count::ZERO;
    let mut visit = |cell: Cell, ways: &Count| {
        if model.is_base(cell.square) && model.case(cell.into()).is_subproblem() {
            total += ways;
        }
        model.reads(cell)
    };
    flow(model, &model.roots(), meter, &mut visit).await;
    total
}

/// The best total on one board, and its first path from root to base. Paths are counted only where they are best.
pub async fn best(model: &PathModel, meter: &Meter) -> (Counted, Vec<Square>) {
    let totals = meter.within(0.0, 0.5, Totals::fill(model, meter)).await;
    let (mut roots, mut count) = (model.roots(), Count::ZERO);
    let total = model.combine.best(roots.iter().filter_map(|&root| totals.value(model, root).small()));
    roots.retain(|&root| total.is_some_and(|total| totals.value(model, root) == Value::whole(total)));
    let mut visit = |cell: Cell, ways: &Count| {
        if totals.begins(model, cell.square) {
            count += ways;
        }
        totals.best_reads(model, cell.square).map(|square| Cell::new(0, square)).collect()
    };
    meter.within(0.5, 1.0, flow(model, &roots, meter, &mut visit)).await;
    (Counted { count, total }, roots.first().map(|root| totals.first_path(model, root.square)).unwrap_or_default())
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

pub(super) async fn by_recurrence(kernel: Kernel, model: &PathModel, moves: u32, meter: &Meter) -> Option<Count> {
    let few = PathModel { plan: Plan::Layers { moves: 4 * model.size().area() as u32 + moves % 2 }, ..model.clone() };
    let (sweep, roots, mut terms) = (kernel.sweep(&few, Extent::ToRoot, meter).await, few.roots(), Vec::new());
    let mut note = |layer: u32, numbers: &Layer| {
        let slots = roots.iter().filter_map(|&root| sweep.locate(Cell { layer, ..root }));
        if layer % 2 == moves % 2 {
            terms.push(BigInt::from(slots.map(|(_, slot)| numbers.count(slot)).sum::<Count>()));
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
