//! An order in which every cell comes after those that it reads, found from the reads themselves.

use engine::board::Leap;
use engine::table::Order;

use super::axis::Axis;
use super::extent::Extent;
use crate::machine::{CellId, Memo};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Filling {
    /// Layer by layer, and each by rows or by columns.
    Straight(Order),
    /// The shortest intervals first.
    Diagonals,
    /// Each cell when all that it reads are done.
    AsNeeded,
}

/// Which cells of the box are on the table. Axes go by their places in a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    Whole,
    /// The cells in which the first axis is at most the second.
    Triangle([usize; 2]),
    Irregular,
}

/// The way that a read lies from its cell along each axis: -1, 0 or 1.
type Way = [i32; 3];

/// Finds an order of filling, and rearranges the extent's axes into layers, rows and columns.
pub fn find(memo: &Memo, extent: &mut Extent) -> Filling {
    let (ways, count) = (ways(memo, &extent.is_on), memo.axes.len());
    let turns = match count {
        3 => &[[0, 1, 2], [1, 0, 2], [2, 0, 1]][..],
        2 => &[[2, 0, 1]],
        _ => &[[1, 2, 0]],
    };
    let straight = |&[layer, row, col]: &[usize; 3]| {
        let forward = [-1, 1].into_iter().find(|&back| ways.iter().all(|way| way[layer] != -back))?;
        let within: Vec<Leap> =
            ways.iter().filter(|way| way[layer] == 0).map(|way| Leap::new(way[row], way[col])).collect();
        let order = Order::for_reads(&within).filter(|order| !matches!(order, Order::Lines(..)))?;
        Some(([layer, row, col], forward == 1, Filling::Straight(order)))
    };
    let (turn, is_reversed, filling) = turns.iter().find_map(straight).unwrap_or((turns[0], false, Filling::AsNeeded));
    let is_inward = |[start, end]: [usize; 2]| ways.iter().all(|way| way[start] >= 0 && way[end] <= 0);
    let has_diagonals = extent.interval.is_some_and(is_inward) && extent.axes.iter().all(Axis::is_dense);
    extent.axes = turn.map(|at| std::mem::take(&mut extent.axes[at]));
    extent.axes[0].is_reversed = is_reversed;
    if has_diagonals { Filling::Diagonals } else { filling }
}

fn ways(memo: &Memo, is_on: &[bool]) -> Vec<Way> {
    let mut ways = Vec::new();
    for cell in (0..is_on.len() as CellId).filter(|&cell| is_on[cell as usize]) {
        let key = memo.key(cell);
        for read in memo.reads(cell).iter().filter(|&&read| is_on[read as usize]).map(|&read| memo.key(read)) {
            let way: Way = std::array::from_fn(|axis| read[axis].cmp(&key[axis]) as i32);
            if !ways.contains(&way) {
                ways.push(way);
            }
        }
    }
    ways
}
