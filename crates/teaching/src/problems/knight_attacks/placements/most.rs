//! How many more pieces can stand, on a board that is small enough to play on.

use super::count::by_pieces;
use super::limits::Effort;
use super::room::Room;
use crate::puzzle::Puzzle;
use engine::board::SquareSet;
use engine::job::finish;

/// A hint sweeps once for each square, while the page waits.
const HINT_WORK: f64 = 1.5e8;

fn room(puzzle: &Puzzle) -> Option<Room> {
    finish(async |meter| Room::of(puzzle, meter).await).ok()
}

/// `None` if those that stand are not at peace.
pub fn free_squares(puzzle: &Puzzle) -> Option<SquareSet> {
    room(puzzle).map(|room| room.free)
}

pub fn is_quick_for_each_square(puzzle: &Puzzle) -> bool {
    let area = puzzle.size().area();
    Effort::of_sweep(puzzle.size(), puzzle.piece, Some(area)).work * area as f64 <= HINT_WORK
}

pub fn most_further(puzzle: &Puzzle) -> u64 {
    let Some(room) = room(puzzle) else { return 0 };
    let counts = finish(async |meter| by_pieces(&room, Some(room.free.len() as u64), meter).await);
    counts.iter().rposition(|count| count.bits() > 0).unwrap_or(0) as u64
}
