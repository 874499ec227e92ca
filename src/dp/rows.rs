//! The fast table for a grid: a layer is a row, counted away from the base square.

use super::layer::{Layer, ONE, ZERO, add, carry};
use super::sweep::{Extent, Sweep};
use super::{Cell, Recurrence, Shape};
use crate::board::Square;

/// Every path crosses the anti-diagonals in turn, so carrying on each tenth is enough: between
/// them a limb grows 1,024-fold, or 3,363-fold with diagonal steps, which its spare bits hold.
const CARRY_EVERY: u32 = 10;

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
        next.reshape(self.cols as usize, previous.bits + self.bits_per_row());
        let (blocks, stride) = (&previous.blocks[..], previous.width);
        let (outputs, width) = (&mut next.blocks[..], next.width);
        let (shared, first) = (width.min(stride), self.recurrence.at_offset(index, 0));
        let (walls, backward) =
            (self.recurrence.walls.row(first.row), self.recurrence.shape == Shape::Grid { backward: true });
        // Off the edge, a cell reads the zero that follows the row.
        macro_rules! above {
            ($col:expr) => {{
                let start = $col.min(previous.len) * stride;
                &blocks[start..start + shared]
            }};
        }
        let mut left = self.cols as usize * width;
        // A diagonal step skips an anti-diagonal, so then two in a row carry.
        let (carrying, mut phase) = (1 + u32::from(self.diagonal), index % CARRY_EVERY);
        for col in 0..self.cols as usize {
            let (start, board_col) =
                (col * width, if backward { first.col as usize - col } else { first.col as usize + col });
            if !walls.is_empty() && walls[board_col / 64] >> (board_col % 64) & 1 == 1 {
                outputs[start..start + width].fill(ZERO);
            } else if index == 0 && col == 0 {
                outputs[..width].fill(ZERO);
                outputs[0] = ONE;
            } else {
                let above = above!(col);
                for at in 0..width {
                    outputs[start + at] = add(outputs[left + at], if at < shared { above[at] } else { ZERO });
                }
                if self.diagonal {
                    let corner = above!(col.wrapping_sub(1));
                    for at in 0..shared {
                        outputs[start + at] = add(outputs[start + at], corner[at]);
                    }
                }
                if phase < carrying {
                    carry(&mut outputs[start..start + width]);
                }
            }
            left = start;
            phase = if phase + 1 == CARRY_EVERY { 0 } else { phase + 1 };
        }
        next.measure();
    }

    fn locate(&self, cell: Cell) -> Option<(u32, usize)> {
        let (row, col) = self.recurrence.offset(cell.square)?;
        (row < self.rows && col < self.cols).then_some((row, col as usize))
    }

    fn effort(&self) -> u64 {
        2
    }
}
