//! How many more pieces can stand, on a board that is small enough to play on.

use engine::attacks::room::Room;
use engine::board::{Board, Piece, Size, SquareSet};
use engine::job::finish;

use super::count::by_pieces;
use super::limits::Effort;

/// A hint sweeps once for each square, while the page waits.
const HINT_WORK: f64 = 1.5e8;

fn room(board: &Board, piece: Piece) -> Option<Room> {
    finish(async |meter| Room::new(board, piece, None, meter).await).ok()
}

/// `None` if those that stand are not at peace.
pub fn free_squares(board: &Board, piece: Piece) -> Option<SquareSet> {
    room(board, piece).map(|room| room.free)
}

pub fn is_quick_for_each_square(size: Size, piece: Piece) -> bool {
    let area = size.area();
    Effort::of_sweep(size, piece, Some(area)).work * area as f64 <= HINT_WORK
}

pub fn most_further(board: &Board, piece: Piece) -> u64 {
    let Some(room) = room(board, piece) else { return 0 };
    let counts = finish(async |meter| by_pieces(&room, Some(room.free.len() as u64), meter).await);
    counts.iter().rposition(|count| count.bits() > 0).unwrap_or(0) as u64
}
