//! How many calls the recursion and the memo make, without making them.
//!
//! A call that sums makes one call for each leap, and no other call makes any. The recursion sums
//! at a cell once for each path from the root to it; the memo, once if there is such a path.

use super::layer::{Layer, Total};
use super::meet::metered_binomial;
use super::sweep::{Extent, Sweep};
use super::{Cell, Recurrence, Shape};
use crate::board::End;
use crate::count::Count;
use crate::job::Meter;
use crate::settings::Method;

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
            Method::Memo => self.mirrored.filter(|_| mirror).unwrap_or(self.memo).into(),
            Method::Recursion | Method::Table => self.recursion.clone(),
        }
    }
}

pub async fn costs(recurrence: &Recurrence, meter: &Meter) -> Costs {
    let roots = match recurrence.root {
        End::At(_) => 1,
        End::Any => recurrence.size().area() - recurrence.walls.len() as u64,
    };
    let (sums, distinct) = match recurrence.span() {
        Some((rows, cols)) if recurrence.has_formula() => {
            let to_every_cell = metered_binomial(rows + cols + 2, rows + 1, meter).await - 1u32;
            let to_base = metered_binomial(rows + cols, rows, meter).await;
            (to_every_cell - to_base, u64::from(rows + 1) * u64::from(cols + 1) - 1)
        }
        _ => count_sums(recurrence, meter).await,
    };
    let leaps = recurrence.leaps.len() as u64;
    let mirrored = (recurrence.is_grid() && recurrence.walls.is_empty()).then(|| {
        let (rows, cols) = recurrence.span().unwrap_or((0, 0));
        let (short, long) = (u64::from(rows.min(cols)) + 1, u64::from(rows.max(cols)) + 1);
        roots + leaps * (short * (short + 1) / 2 + short * (long - short) - 1)
    });
    Costs { recursion: sums * Count::from(leaps) + Count::from(roots), memo: roots + leaps * distinct, mirrored }
}

/// The paths from the roots to all the cells that sum, and how many of those cells have any.
async fn count_sums(recurrence: &Recurrence, meter: &Meter) -> (Count, u64) {
    let mut outward = recurrence.reversed();
    if let Shape::Layers { moves } = &mut outward.shape {
        let Some(before_base) = moves.checked_sub(1) else { return (Count::ZERO, 0) };
        *moves = before_base;
    }
    let sweep = <dyn Sweep>::of(&outward, Extent::ToRoot, meter).await;
    let base = recurrence.base.square().filter(|_| recurrence.is_grid());
    let base = base.and_then(|square| sweep.locate(Cell::new(0, square)));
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
