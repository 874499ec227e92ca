//! The placements, counted: all of them, by their pieces, and by the squares that they use.

use engine::attacks::frontiers::Frontiers;
use engine::attacks::room::{Room, set_work};
use engine::count::Count;
use engine::job::Meter;
use engine::paths::limits::MAX_THROUGH_AREA;

use super::PlacementInputs;
use super::limits::{BY_FORMULA, Effort};
use crate::puzzle::PuzzleOf;

/// What counting again for each square may take.
const USING_WORK: f64 = 3e10;

pub async fn count(room: &Room, meter: &Meter) -> Count {
    by_pieces(room, room.more, meter).await.pop().unwrap_or_default()
}

/// The counts for each number of further pieces up to `most`; or without it, the one count for any number.
pub async fn by_pieces(room: &Room, most: Option<u64>, meter: &Meter) -> Vec<Count> {
    if let Some(most @ ..=BY_FORMULA) = most {
        meter.spend(set_work(room.size())).await;
        let (free, attacks) = (room.free.len() as u64, attacks(room));
        let counts = [1, free, free * free.saturating_sub(1) / 2 - attacks];
        return counts[..=most as usize].iter().map(|&count| count.into()).collect();
    }
    let mut frontiers = Frontiers::new(most);
    frontiers.decide_up_to(room.size().area(), room, meter).await;
    (0..=most.unwrap_or(0)).map(|pieces| frontiers.avoiding(&[], pieces)).collect()
}

/// The pairs of free squares that are a move apart.
pub fn attacks(room: &Room) -> u64 {
    room.leaps.iter().map(|&leap| room.free.shared_with(&room.free.moved(leap))).sum::<u64>() / 2
}

/// The work of counting again for each square, or `None` if that is too much.
pub fn using_work(puzzle: &PuzzleOf<PlacementInputs>) -> Option<f64> {
    let (size, others) = (puzzle.size(), puzzle.inputs.pieces.map(|pieces| pieces.saturating_sub(1)));
    let work = size.area() as f64 * Effort::of_count(size, puzzle.inputs.piece, others).work;
    (size.area() <= MAX_THROUGH_AREA && work <= USING_WORK).then_some(work)
}

/// For each free square, the placements that stand a piece on it; 0 for the others.
pub async fn using_each(room: &Room, meter: &Meter) -> Vec<Count> {
    let (mut counts, mut parts) = (vec![Count::ZERO; room.size().area() as usize], meter.parts(room.free.len() as f32));
    for square in room.free.iter() {
        if let Some(rest) = room.after_standing(square) {
            counts[room.size().index(square)] = parts.next(1.0, count(&rest, meter)).await;
        }
    }
    counts
}
