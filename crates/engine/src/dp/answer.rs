//! The answer alone, by the quickest route that the model allows.

use num_bigint::BigInt;

use super::combine::{Combine, Value};
use super::flow::flow;
use super::kernels::{Extent, Kernel, Layer, Recurrence, Sweep, Totals};
use super::model::{Model, Plan};
use super::plain_table::PlainTable;
use super::{Case, Cell};
use crate::board::Square;
use crate::count::{Count, binomial};
use crate::effort;
use crate::job::Meter;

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

pub async fn answer(model: &Model, meter: &Meter) -> Value {
    let Some(kernel) = Kernel::for_model(model) else {
        return match model.combine {
            _ if !model.is_one_board() => PlainTable::fill_up_to(model.clone(), u64::MAX, meter).await.answer(),
            Combine::Sum => Value::counting(count_paths(model, meter).await),
            Combine::Min | Combine::Max => best(model, meter).await.0,
            Combine::Win => {
                let totals = Totals::fill(model, meter).await;
                Value::counting(model.roots().into_iter().map(|root| totals.value(model, root).count).sum())
            }
        };
    };
    if model.has_formula() {
        return match model.span() {
            Some((rows, cols)) => Value::counting(metered_binomial(rows + cols, rows, meter).await),
            None => Value::default(),
        };
    }
    meter.announce(model.cells() * SWEPT_CELL).await;
    if let Plan::Layers { moves } = model.plan {
        if moves >= MANY_MOVES
            && model.size().area() <= FEW_SQUARES
            && let Some(count) = by_recurrence(kernel, model, moves, meter).await
        {
            return Value::counting(count);
        }
        return Value::counting(meet_halfway(kernel, model, moves, meter).await);
    }
    let (sweep, last) = last_layer(kernel, model, meter).await;
    let slots = model.roots().into_iter().filter_map(|root| sweep.locate(root));
    Value::counting(slots.map(|(_, slot)| last.count(slot)).sum())
}

async fn count_paths(model: &Model, meter: &Meter) -> Count {
    meter.announce(model.cells() * effort::PLAIN_CELL).await;
    let mut total = Count::ZERO;
    let mut visit = |cell: Cell, ways: &Count| {
        if model.case(cell.into()) == Case::Base(true) || model.also_begins(cell) {
            total += ways;
        }
        model.reads(cell)
    };
    flow(model, &model.roots(), meter, &mut visit).await;
    total
}

/// The best total on one board, and its first path from root to base. Paths are counted only where they are best.
pub async fn best(model: &Model, meter: &Meter) -> (Value, Vec<Square>) {
    let totals = meter.within(0.0, 0.5, Totals::fill(model, meter)).await;
    let (mut roots, mut count) = (model.roots(), Count::ZERO);
    let values: Vec<Value> = roots.iter().map(|&root| totals.value(model, root)).collect();
    let (total, mut chosen) = (model.combine.of(&values, 0).total, model.combine.chosen(&values).into_iter());
    roots.retain(|_| chosen.next() == Some(true));
    let mut visit = |cell: Cell, ways: &Count| {
        if totals.begins(model, cell.square) {
            count += ways;
        }
        totals.best_reads(model, cell.square).map(|square| Cell::new(0, square)).collect()
    };
    meter.within(0.5, 1.0, flow(model, &roots, meter, &mut visit)).await;
    (Value { count, total }, roots.first().map(|root| totals.first_path(model, root.square)).unwrap_or_default())
}

pub(super) async fn metered_binomial(n: u32, k: u32, meter: &Meter) -> Count {
    let shorter = u64::from(k.min(n - k));
    meter.spend(u64::from(n) * effort::ENTRY + shorter * FACTOR).await;
    binomial(n, k)
}

async fn last_layer(kernel: Kernel, model: &Model, meter: &Meter) -> (Box<dyn Sweep>, Layer) {
    let sweep = kernel.sweep(model, Extent::ToRoot, meter).await;
    let last = sweep.run(meter, &mut |_, _| {}).await;
    (sweep, last)
}

pub async fn by_recurrence(kernel: Kernel, model: &Model, moves: u32, meter: &Meter) -> Option<Count> {
    let few = Model { plan: Plan::Layers { moves: 4 * model.size().area() as u32 + moves % 2 }, ..model.clone() };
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
async fn meet_halfway(kernel: Kernel, model: &Model, moves: u32, meter: &Meter) -> Count {
    let (out_moves, back_moves) = (moves / 2, moves - moves / 2);
    let outward = Model { plan: Plan::Layers { moves: out_moves }, ..model.clone() };
    let backward = Model { plan: Plan::Layers { moves: back_moves }, ..model.reversed() };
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
