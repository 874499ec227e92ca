//! How many calls the recursion and the memo make, without making them.
//!
//! A call that sums makes one call for each leap, and no other call makes any. The recursion sums
//! at a cell once for each path from the root to it; the memo, once if there is such a path.

use super::answer::metered_binomial;
use super::flow::flow;
use super::kernels::{Extent, Kernel, Layer, Total};
use super::{Combine, PathModel, Plan};
use crate::board::End;
use crate::count::Count;
use crate::effort;
use crate::job::Meter;
use crate::table::{Case, Cell, Method, Table};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Costs {
    pub recursion: Count,
    pub memo: u64,
    /// The memo's calls if it shared mirrored entries, where it could.
    pub mirrored: Option<u64>,
}

impl Costs {
    /// The calls of the memo, or else of the recursion.
    pub fn of(&self, method: Method, mirror: bool) -> Count {
        match method {
            Method::Memo if mirror => self.mirrored.unwrap_or(self.memo).into(),
            Method::Memo => self.memo.into(),
            Method::Recursion | Method::Table => self.recursion.clone(),
        }
    }
}

pub async fn costs(model: &PathModel, meter: &Meter) -> Costs {
    let roots = match model.root {
        End::At(_) => 1,
        End::Edge(_) => model.roots().len() as u64,
        End::Any => model.size().area() - model.walls.len() as u64,
    };
    let (sums, distinct) = match model.span() {
        Some((rows, cols)) if model.has_formula() => {
            let to_every_cell = metered_binomial(rows + cols + 2, rows + 1, meter).await - 1u32;
            let to_base = metered_binomial(rows + cols, rows, meter).await;
            (to_every_cell - to_base, u64::from(rows + 1) * u64::from(cols + 1) - 1)
        }
        _ => count_sums(model, meter).await,
    };
    let leaps = model.leaps.len() as u64;
    let mirrored = model.can_mirror().then(|| {
        let (rows, cols) = model.span().unwrap_or((0, 0));
        let (short, long) = (u64::from(rows.min(cols)) + 1, u64::from(rows.max(cols)) + 1);
        roots + leaps * (short * (short + 1) / 2 + short * (long - short) - 1)
    });
    Costs { recursion: sums * Count::from(leaps) + Count::from(roots), memo: roots + leaps * distinct, mirrored }
}

/// The paths from the roots to all the cells that sum, and how many of those cells have any.
async fn count_sums(model: &PathModel, meter: &Meter) -> (Count, u64) {
    // A game goes on past its base, where a count of paths does not.
    let counting = PathModel { combine: Combine::Sum, ..model.reversed() };
    match Kernel::for_model(&counting) {
        Some(kernel) if model.combine != Combine::Win => swept_sums(kernel, counting, meter).await,
        _ => plain_sums(model, meter).await,
    }
}

/// Each cell hands its calls on to those that it reads.
async fn plain_sums(model: &PathModel, meter: &Meter) -> (Count, u64) {
    meter.announce(model.cells() * effort::PLAIN_CELL).await;
    let (mut total, mut distinct) = (Count::ZERO, 0);
    let mut visit = |cell: Cell, calls: &Count| {
        if model.case(cell.into()) == Case::Recursive {
            (total, distinct) = (std::mem::take(&mut total) + calls, distinct + 1);
        }
        model.reads(cell)
    };
    flow(model, &model.roots(), meter, &mut visit).await;
    (total, distinct)
}

/// `outward` counts the paths from the roots, so its own root is the base, which sums nothing.
async fn swept_sums(kernel: Kernel, mut outward: PathModel, meter: &Meter) -> (Count, u64) {
    if let Plan::Layers { moves } = &mut outward.plan {
        let Some(before_base) = moves.checked_sub(1) else { return (Count::ZERO, 0) };
        *moves = before_base;
    }
    let sweep = kernel.sweep(&outward, Extent::ToRoot, meter).await;
    let base = match outward.root {
        End::At(square) if !outward.has_layers() => sweep.locate(Cell::new(0, square)),
        _ => None,
    };
    let (mut total, mut distinct) = (Total::default(), 0);
    let mut add_up = |index, layer: &Layer| {
        for slot in (0..layer.len).filter(|&slot| base != Some((index, slot)) && !layer.is_zero(slot)) {
            total.add(layer, slot);
            distinct += 1;
        }
    };
    sweep.run(meter, &mut add_up).await;
    (total.count(), distinct)
}
