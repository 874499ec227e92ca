//! How large a table may be. A limit may rise in a later release, but never fall.

use crate::board::Size;
use crate::count::grouped;

/// The most cells of a table that is one board.
pub const MAX_GRID_TABLE: u64 = 4_000_000;
/// The most squares for which the paths through each are counted.
pub const MAX_THROUGH_AREA: u64 = 10_000;
pub const MAX_MOVES: u32 = 100_000;
/// Best paths and a recursion's calls are counted to the last digit where that takes about a minute, and a gigabyte.
pub const MAX_SIDE_COUNT_WORK: u64 = 60_000_000_000;
pub const MAX_SIDE_COUNT_BYTES: u64 = 1 << 30;

/// Counts lengthen with every move, so memory grows as squares × moves and time as squares × moves².
pub fn max_moves(size: Size) -> u32 {
    let area = size.area().max(1);
    let by_time = ((1_000_000_000_000 / area) as f64).sqrt() as u64;
    (100_000_000 / area).min(by_time).min(MAX_MOVES.into()) as u32
}

pub fn moves_remedy(size: Size) -> String {
    format!("use a whole number from 0 to {}, the limit on {size} squares", grouped(max_moves(size)))
}
