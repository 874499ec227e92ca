//! The fast table for a grid: a layer is a row, counted away from the base square.

use super::layer::{Layer, ZERO, add, carry};
use super::sweep::{Extent, Sweep};
use super::{Cell, Recurrence, Shape};
use crate::board::Square;

/// Every path crosses the anti-diagonals in turn, so carrying on each tenth is enough: between
/// them a limb grows 1,024-fold, or 3,363-fold with diagonal steps, which its spare bits hold.
const CARRY_EVERY: u32 = 10;
/// Measuring a row takes a tenth as long as filling it.
const MEASURE_EVERY: u32 = 4;

pub struct Rows {
    recurrence: Recurrence,
    rows: u32,
    cols: u32,
    diagonal: bool,
}

impl Rows {
    pub fn new(recurrence: &Recurrence, extent: Extent) -> Self {
        let size = recurrence.size();
        let far = match (extent, recurrence.shape) {
            _ if size.is_empty() => None,
            (Extent::ToRoot, _) => recurrence.span(),
            (Extent::Whole, Shape::Grid { backward: true }) => recurrence.offset(Square::new(0, 0)),
            (Extent::Whole, _) => recurrence.offset(size.corner()),
        };
        let (rows, cols) = far.map_or((0, 0), |(rows, cols)| (rows + 1, cols + 1));
        Self { recurrence: recurrence.clone(), rows, cols, diagonal: recurrence.leaps.len() == 3 }
    }

    /// Ones, as far as the first wall.
    fn first_row(&self, row: &mut Layer) {
        *row = Layer::ones(self.cols as usize);
        let open = (0..self.cols).take_while(|&col| !self.recurrence.walls.contains(self.recurrence.at_offset(0, col)));
        row.blocks[open.count()..].fill(ZERO);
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
        if index == 0 {
            return self.first_row(next);
        }
        next.reshape(self.cols as usize, previous.bits + self.bits_per_row());
        let (width, first) = (next.width, self.recurrence.at_offset(index, 0));
        let rewidened = (width != previous.width).then(|| previous.with_width(width));
        let above = &rewidened.as_ref().unwrap_or(previous).blocks[..];
        let walls = self.recurrence.walls.row(first.row);
        let across = if self.recurrence.shape == (Shape::Grid { backward: true }) { -1 } else { 1 };
        // A diagonal step skips an anti-diagonal, so then two in a row carry.
        let (carrying, mut phase) = (1 + u32::from(self.diagonal), index % CARRY_EVERY);
        let (row, diagonal) = (&mut next.blocks[..above.len()], self.diagonal);
        row[..width].copy_from_slice(&above[..width]);
        // The first cell is the one above it, as it stands; `at` runs through the blocks of the rest.
        let (mut at, mut end, mut col) = (width, 0, first.col as usize);
        for _ in 0..self.cols {
            end += width;
            assert!(end <= above.len());
            while diagonal && at < end {
                row[at] = add(row[at - width], add(above[at], above[at - width]));
                at += 1;
            }
            while at < end {
                row[at] = add(row[at - width], above[at]);
                at += 1;
            }
            if col / 64 < walls.len() && walls[col / 64] >> (col % 64) & 1 == 1 {
                row[end - width..end].fill(ZERO);
            } else if phase < carrying {
                carry(&mut row[end - width..end]);
            }
            col = col.wrapping_add_signed(across);
            phase = if phase + 1 == CARRY_EVERY { 0 } else { phase + 1 };
        }
        if index.is_multiple_of(MEASURE_EVERY) {
            next.measure();
        }
    }

    fn locate(&self, cell: Cell) -> Option<(u32, usize)> {
        let (row, col) = self.recurrence.offset(cell.square)?;
        (row < self.rows && col < self.cols).then_some((row, col as usize))
    }

    fn effort(&self) -> u64 {
        2
    }
}
