//! The answer alone, by the quickest route.

use super::layer::Layer;
use super::sweep::{Extent, Sweep};
use super::{Cell, Recurrence, Shape};
use crate::count::{Count, binomial};
use crate::job::Meter;

/// The sum of the recurrence's roots.
pub async fn count(recurrence: &Recurrence, meter: &Meter) -> Count {
    if recurrence.has_formula() {
        return match recurrence.span() {
            Some((rows, cols)) => metered_binomial(rows + cols, rows, meter).await,
            None => Count::ZERO,
        };
    }
    meter.announce(recurrence.cells() * 5).await;
    if let Shape::Layers { moves } = recurrence.shape {
        return meet_halfway(recurrence, moves, meter).await;
    }
    let (sweep, last) = last_layer(recurrence, meter).await;
    let slots = recurrence.roots().into_iter().filter_map(|root| sweep.locate(root));
    slots.fold(Count::ZERO, |sum, (_, slot)| sum + last.count(slot))
}

pub(super) async fn metered_binomial(n: u32, k: u32, meter: &Meter) -> Count {
    let shorter = u64::from(k.min(n - k));
    meter.spend(u64::from(n) * 20 + shorter * shorter / 1000).await;
    binomial(n, k)
}

async fn last_layer(recurrence: &Recurrence, meter: &Meter) -> (Box<dyn Sweep>, Layer) {
    let sweep = <dyn Sweep>::of(recurrence, Extent::ToRoot, meter).await;
    let last = sweep.run(meter, &mut |_, _| {}).await;
    (sweep, last)
}

/// Walks half the moves from each end and multiplies where they meet. The numbers are then half as
/// long, which halves the work.
async fn meet_halfway(recurrence: &Recurrence, moves: u32, meter: &Meter) -> Count {
    let (out_moves, back_moves) = (moves / 2, moves - moves / 2);
    let outward = Recurrence { shape: Shape::Layers { moves: out_moves }, ..recurrence.clone() };
    let backward = Recurrence { shape: Shape::Layers { moves: back_moves }, ..recurrence.reversed() };
    let (out_sweep, out) = meter.within(0.0, 0.47, last_layer(&outward, meter)).await;
    let (back_sweep, back) = meter.within(0.47, 0.94, last_layer(&backward, meter)).await;
    let mut total = Count::ZERO;
    for square in recurrence.size().squares() {
        let slots =
            out_sweep.locate(Cell::new(out_moves, square)).zip(back_sweep.locate(Cell::new(back_moves, square)));
        if let Some(((_, out_slot), (_, back_slot))) = slots {
            meter.spend(200 + (out.width * back.width) as u64 * 50).await;
            total += out.count(out_slot) * back.count(back_slot);
        }
    }
    total
}
