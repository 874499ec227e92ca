//! How many calls the recursion and the memo make, without making them.
//!
//! A call that sums makes one call for each leap, and no other call makes any. The recursion sums
//! at a cell once for each path from the root to it; the memo, once if there is such a path.

use super::answer::{by_recurrence, metered_binomial, suits_recurrence};
use super::flow::{Flow, Precision};
use super::kernels::{Extent, Kernel, Layer, Total};
use super::{Combine, PathModel, Plan};
use crate::board::End;
use crate::count::{Count, SideCount};
use crate::effort;
use crate::job::Meter;
use crate::table::{Case, Cell, Method, Table};

/// The calls of the memo, or else of the recursion. Only the recursion's can be long enough to round.
pub async fn calls(model: &PathModel, method: Method, precision: Precision, meter: &Meter) -> SideCount {
    let SideCount { count: sums, is_rounded } = match method {
        Method::Memo => Count::from(memo_sums(model, meter).await).into(),
        Method::Recursion | Method::Table => recursion_sums(model, precision, meter).await,
    };
    let roots = match model.root {
        End::At(_) => 1,
        End::Edge(_) => model.roots().len() as u64,
        End::Any => model.size().area() - model.walls.len() as u64,
    };
    SideCount { count: sums * model.leaps.len() + roots, is_rounded }
}

/// How many cells that sum are reached from the roots. It takes no long numbers.
async fn memo_sums(model: &PathModel, meter: &Meter) -> u64 {
    if model.can_mirror() {
        let (rows, cols) = model.span().unwrap_or((0, 0));
        let (short, long) = (u64::from(rows.min(cols)) + 1, u64::from(rows.max(cols)) + 1);
        return short * long - if model.mirror { short * (short - 1) / 2 } else { 0 } - 1;
    }
    if Kernel::for_model(model) == Some(Kernel::Walks) {
        return reached_in_layers(model, meter).await;
    }
    meter.announce(model.cells() * effort::LEAPS).await;
    let (mut reached, mut sums) = (vec![false; model.cells() as usize], 0);
    for root in model.roots().into_iter().filter(|root| model.size().contains(root.square)) {
        reached[model.place(root) as usize] = true;
    }
    for place in (0..model.cells()).rev() {
        if reached[place as usize] && model.case(model.cell_at(place).into()) == Case::Recursive {
            meter.spend(model.leaps.len() as u64 * effort::LOOK).await;
            meter.report(1.0 - place as f32 / model.cells() as f32);
            model.open_leaps(model.cell_at(place)).for_each(|read| reached[model.place(read) as usize] = true);
            sums += 1;
        }
    }
    sums
}

/// Every leap can be taken back, so a square that a leap has reached is reached again after every second move.
async fn reached_in_layers(model: &PathModel, meter: &Meter) -> u64 {
    let size = model.size();
    meter.announce(size.area() * effort::LEAPS).await;
    let mut wave = model.root.squares(size);
    wave.retain(|&square| size.contains(square) && !model.walls.contains(square));
    // By whether the moves are odd.
    let (mut seen, mut reached) = (vec![[false; 2]; size.area() as usize], [0; 2]);
    let mut sums = if model.last_layer() > 0 { wave.len() as u64 } else { 0 };
    for odd in (1..model.last_layer() as usize).map(|moves| moves % 2) {
        meter.spend(effort::ENTRY + wave.len() as u64 * effort::LEAPS).await;
        let landings = wave.iter().flat_map(|&from| model.leaps.iter().filter_map(move |&leap| size.leap(from, leap)));
        let open = landings.filter(|&square| !model.walls.contains(square));
        wave = open.filter(|&square| !std::mem::replace(&mut seen[size.index(square)][odd], true)).collect();
        reached[odd] += wave.len() as u64;
        sums += reached[odd];
    }
    sums
}

/// The paths from the roots to all the cells that sum.
async fn recursion_sums(model: &PathModel, precision: Precision, meter: &Meter) -> SideCount {
    if let Some((rows, cols)) = model.span().filter(|_| model.has_formula()) {
        let to_every_cell = metered_binomial(rows + cols + 2, rows + 1, meter).await - 1u32;
        return (to_every_cell - metered_binomial(rows + cols, rows, meter).await).into();
    }
    // A game goes on past its base, where a count of paths does not.
    let outward = PathModel { combine: Combine::Sum, ..model.reversed() };
    if let Some(kernel) = Kernel::for_model(&outward).filter(|_| model.combine != Combine::Win) {
        return swept_sums(kernel, outward, meter).await.into();
    }
    meter.announce(model.cells() * effort::PLAIN_CELL).await;
    let rule = |cell: Cell, reads: &mut Vec<Cell>| {
        let sums = model.case(cell.into()) == Case::Recursive;
        if sums {
            reads.extend(model.open_leaps(cell));
        }
        sums
    };
    Flow::new(model, &model.roots(), &rule).count(precision, meter).await
}

/// `outward` counts the paths from the roots, so its own root is the base, which sums nothing.
async fn swept_sums(kernel: Kernel, mut outward: PathModel, meter: &Meter) -> Count {
    if let Plan::Layers { moves } = outward.plan {
        let Some(moves) = moves.checked_sub(1) else { return Count::ZERO };
        outward = PathModel { plan: Plan::Layers { moves }, root: End::Any, ..outward };
        if suits_recurrence(&outward)
            && let Some(sums) = by_recurrence(kernel, &outward, true, meter).await
        {
            return sums;
        }
    }
    let sweep = kernel.sweep(&outward, Extent::ToRoot, meter).await;
    let base = match outward.root {
        End::At(square) if !outward.has_layers() => sweep.locate(Cell::new(0, square)),
        _ => None,
    };
    let mut total = Total::default();
    let mut add_up = |index, layer: &Layer| {
        (0..layer.len).filter(|&slot| base != Some((index, slot))).for_each(|slot| total.add(layer, slot));
    };
    sweep.run(meter, &mut add_up).await;
    total.count()
}
