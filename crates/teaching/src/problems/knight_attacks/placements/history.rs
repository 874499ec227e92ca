//! The table at any step, and the placement that has a number.

use std::cell::RefCell;
use std::rc::Rc;

use engine::attacks::frontiers::{Frontiers, SQUARE_WORK, WORD_WORK};
use engine::attacks::room::Room;
use engine::board::Square;
use engine::count::Count;
use engine::job::Meter;

use super::limits::{BY_FORMULA, Effort};

pub const KEPT_BYTES: u64 = 80 << 20;
/// Going back through every step needs room for a few tables, and sweeps the board several times.
pub const GOING_BACK: Effort = Effort { bytes: 64e6, work: 1e10 };

/// Some earlier tables, in order.
#[derive(Default)]
pub struct History(RefCell<Vec<Rc<Frontiers>>>);

impl History {
    /// The frontiers after `done` squares. It caches a checkpoint at each halfway point, so going back is quick too.
    pub async fn at(&self, done: u64, room: &Room, meter: &Meter) -> Rc<Frontiers> {
        self.0.borrow_mut().retain(|kept| kept.done <= done);
        loop {
            let latest = self.0.borrow().last().cloned().unwrap_or_else(|| Rc::new(Frontiers::new(room.more)));
            if latest.done == done {
                return latest;
            }
            meter.spend(latest.bytes()).await;
            if self.0.borrow().iter().map(|kept| kept.bytes()).sum::<u64>() > KEPT_BYTES {
                self.0.borrow_mut().pop();
            }
            let mut next = Rc::unwrap_or_clone(latest);
            next.decide_up_to((next.done + done).div_ceil(2), room, meter).await;
            self.0.borrow_mut().push(Rc::new(next));
        }
    }

    /// The further pieces of a placement, numbered from 1. Those with a piece on the last square come first, and so on
    /// back. Links store these numbers, so the order never changes.
    pub async fn placement(&self, number: &Count, room: &Room, meter: &Meter) -> Option<Vec<Square>> {
        let (mut number, mut pieces, mut banned) = (number.clone(), Vec::new(), Vec::new());
        let (area, mut earlier) = (room.size().area(), room.free.len() as u64);
        for place in (0..area).rev() {
            let (square, left) = (room.square_at(place), room.more.map(|more| more - pieces.len() as u64));
            if left == Some(0) {
                break;
            }
            meter.spend(SQUARE_WORK).await;
            earlier -= u64::from(room.free.contains(square));
            if !room.free.contains(square) || banned.contains(&square) {
                continue;
            }
            banned.retain(|&other| room.place_of(other) < place);
            let avoided = [room.attackers(square), banned.clone()].concat();
            let with: Count = match left {
                Some(1) => 1u32.into(),
                _ if room.more == Some(BY_FORMULA) => (earlier - avoided.len() as u64).into(),
                _ => {
                    let progress = 1.0 - place as f32 / area as f32;
                    let table = meter.within(progress, progress, self.at(place, room, meter)).await;
                    meter.spend(table.bytes() * WORD_WORK).await;
                    table.avoiding(&avoided, left.map_or(0, |left| left - 1))
                }
            };
            if number <= with {
                pieces.push(square);
                banned = avoided;
            } else {
                number -= with;
            }
        }
        (number.bits() == 1 && room.more.is_none_or(|more| more == pieces.len() as u64)).then_some(pieces)
    }
}
