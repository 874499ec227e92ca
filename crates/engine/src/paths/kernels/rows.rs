//! The fast table for a grid: a layer is a row, counted away from the base square.

use wide::u64x2;

use super::layer::{Block, Layer, ZERO, add, carry};
use super::sweep::{Extent, Sweep};
use crate::paths::{PathModel, Steps};
use crate::table::{Cell, Table};

/// Every path crosses the anti-diagonals in turn, so carrying on each tenth is enough: between
/// them a limb grows 1,024-fold, or 3,363-fold with diagonal steps, which its spare bits hold.
const CARRY_EVERY: u32 = 10;
/// Measuring a row takes a tenth as long as filling it.
const MEASURE_EVERY: u32 = 2;
/// Adding one block of limbs to another, in the meter's units.
const BLOCK: u64 = 2;

pub struct Rows {
    model: PathModel,
    rows: u32,
    cols: u32,
    diagonal: bool,
}

impl Rows {
    pub fn new(model: &PathModel, steps: Steps, extent: Extent) -> Self {
        let size = model.size();
        let far = match extent {
            _ if size.is_empty() || !size.contains(model.at_offset(0, 0)) => None,
            Extent::ToRoot => model.span(),
            Extent::Whole => model.offset(model.cell_at(model.cells() - 1).square),
        };
        let (rows, cols) = far.map_or((0, 0), |(rows, cols)| (rows + 1, cols + 1));
        Self { model: model.clone(), rows, cols, diagonal: steps == Steps::WithDiagonal }
    }

    /// A mask for each cell of a row: all ones, or 0 for a wall.
    fn masks(&self, index: u32) -> Vec<u64> {
        let (mut masks, first) = (vec![u64::MAX; self.cols as usize], self.model.at_offset(index, 0));
        let across = self.model.way().map_or(1, |way| way.right.cast_unsigned());
        for (&word, at) in self.model.walls.row(first.row).iter().zip(0..) {
            let mut walls = word;
            while walls != 0 {
                let offset = (at * 64 + walls.trailing_zeros()).wrapping_sub(first.col).wrapping_mul(across);
                if (offset as usize) < masks.len() {
                    masks[offset as usize] = 0;
                }
                walls &= walls - 1;
            }
        }
        masks
    }

    /// A cell is at most twice the sum of the row before.
    fn bits_per_row(&self) -> u32 {
        self.cols.max(1).ilog2() + 2
    }
}

impl Sweep for Rows {
    fn layers(&self) -> u32 {
        self.rows
    }

    fn slots(&self, _: u32) -> usize {
        self.cols as usize
    }

    fn most_bits(&self, index: u32) -> u32 {
        let per_step = if self.diagonal { 3 } else { 2 };
        let (short, long) = ((index + 1).min(self.cols), (index + 1).max(self.cols));
        (short * (long.ilog2() + 2)).min((index + self.cols) * per_step / 2)
    }

    fn advance(&self, index: u32, previous: &Layer, next: &mut Layer) {
        let (masks, cols) = (self.masks(index), self.cols as usize);
        if index == 0 {
            *next = Layer::ones(cols, masks.iter().position(|&mask| mask == 0).unwrap_or(cols));
            return;
        }
        next.reshape(cols, previous.bits + self.bits_per_row());
        let (mut carries, zeros) = (vec![0; cols], vec![ZERO; if next.width > previous.width { cols } else { 0 }]);
        let (add_row, mut leading_zeros) = (if self.diagonal { add_row::<true> } else { add_row::<false> }, Vec::new());
        // Counts are short near the edge, so a high plane is 0 until something is carried into it.
        let mut from = 0;
        for (plane, row) in next.planes_mut().enumerate() {
            let known = if plane == 0 { 0 } else { previous.leading_zeros.get(plane).copied().unwrap_or(cols) };
            while from < known && carries[from] == 0 {
                from += 1;
            }
            leading_zeros.push(from);
            let above = if plane < previous.width { previous.plane(plane) } else { &zeros };
            let (skipped, rest) = row.split_at_mut(from);
            bytemuck::fill_zeroes(skipped);
            add_row(index + from as u32, &above[from..], &masks[from..], &mut carries[from..], rest);
        }
        next.leading_zeros = leading_zeros;
        if index.is_multiple_of(MEASURE_EVERY) {
            next.measure();
        }
    }

    fn locate(&self, cell: Cell) -> Option<(u32, usize)> {
        let (row, col) = self.model.offset(cell.square)?;
        (row < self.rows && col < self.cols).then_some((row, col as usize))
    }

    fn effort(&self) -> u64 {
        BLOCK
    }
}

/// The inner loop of every grid, on one plane of a row whose first cell is `steps` from the base.
/// It stays a function of its own, which a browser optimises sooner and better.
#[inline(never)]
fn add_row<const DIAGONAL: bool>(steps: u32, above: &[Block], masks: &[u64], carries: &mut [u64], row: &mut [Block]) {
    const CYCLE: usize = CARRY_EVERY as usize;
    assert!(above.len() >= row.len() && masks.len() >= row.len() && carries.len() >= row.len());
    let (len, mut left, mut corner) = (row.len(), ZERO, ZERO);
    let mut add_cell = |col: usize, phase: usize| {
        left = add(left, above[col]);
        if DIAGONAL {
            left = add(left, corner);
            corner = above[col];
        }
        left = left.map(|limbs| limbs & u64x2::splat(masks[col]));
        // A diagonal step skips an anti-diagonal, so then two in a row carry.
        if phase >= CYCLE - 1 - usize::from(DIAGONAL) {
            left = carry(left, &mut carries[col]);
        }
        row[col] = left;
    };
    // Most cells come in whole cycles, where the compiler knows which of them carry.
    let (mut col, first_phase) = (0, steps as usize % CYCLE);
    while col < len {
        let phase = (first_phase + col) % CYCLE;
        if phase == 0 && len - col >= CYCLE {
            (0..CYCLE).for_each(|phase| add_cell(col + phase, phase));
            col += CYCLE;
        } else {
            add_cell(col, phase);
            col += 1;
        }
    }
}
