//! The paths that a table counts.

use super::plain::PlainTable;
use super::{Cell, Recurrence, Table, count};
use crate::board::Square;
use crate::count::Count;
use crate::job::Meter;

pub const MAX_THROUGH_AREA: u64 = 10_000;
/// About ten seconds.
const MAX_THROUGH_WORK: u64 = 10_000_000_000;

/// Path `number`, from 1, in the order in which the recursion finds them, from root to base.
/// Empty if there are not that many.
pub async fn nth_path(table: &Table, number: &Count, meter: &Meter) -> Vec<Square> {
    let (mut left, mut path) = (number.clone(), Vec::new());
    let mut choices = table.recurrence.roots();
    'path: while !choices.is_empty() {
        for choice in std::mem::take(&mut choices) {
            meter.spend(200 + left.bits() / 4).await;
            let paths = table.value(choice, meter).await;
            if left <= paths {
                path.push(choice.square);
                choices = table.recurrence.reads(choice);
                continue 'path;
            }
            left -= paths;
        }
    }
    path
}

/// For each square in row order, how many paths stand on it at least once. `None` if there are
/// too many squares and moves.
pub async fn through(recurrence: &Recurrence, meter: &Meter) -> Option<Vec<Count>> {
    let size = recurrence.size();
    if size.area() > MAX_THROUGH_AREA {
        return None;
    }
    if recurrence.is_grid() {
        meter.spend(size.area() * 1_000).await;
        let (there, onward) = (PlainTable::fill(recurrence.clone()), PlainTable::fill(recurrence.reversed()));
        let cells = size.squares().map(|square| Cell::new(0, square));
        return Some(cells.map(|cell| there.value(cell) * onward.value(cell)).collect());
    }
    let work = size.area() * recurrence.cells() * (10 + u64::from(recurrence.last_layer()) / 50);
    if work > MAX_THROUGH_WORK {
        return None;
    }
    meter.announce(work).await;
    // A walk may stand on a square twice, so a product of two tables would count it twice. Those
    // that never stand on it are the ones left when it is a wall.
    let all = meter.within(0.0, 0.0, count(recurrence, meter)).await;
    let mut counts = Vec::new();
    for square in size.squares() {
        let mut avoiding = recurrence.clone();
        avoiding.walls.insert(square);
        let done = counts.len() as f32 / size.area() as f32;
        counts.push(&all - meter.within(done, done, count(&avoiding, meter)).await);
    }
    Some(counts)
}
