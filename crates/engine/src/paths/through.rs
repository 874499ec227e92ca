//! How many of the paths pass through each square.

use super::answer::answer;
use super::limits::MAX_THROUGH_AREA;
use super::{Combine, Counted, PathModel, PlainPaths, Plan};
use crate::count::Count;
use crate::effort;
use crate::job::Meter;
use crate::table::{Cell, Table};

/// About ten seconds.
const MAX_THROUGH_WORK: u64 = 10_000_000_000;
/// A cell of a walk costs this, and one more for every so many moves, as its count lengthens.
const SHORT_CELL: u64 = 10;
const MOVES_A_UNIT: u64 = 50;

/// For each square in row order, how many of the counted paths stand on it at least once. `None` if there are
/// too many squares and moves, or it is a game.
pub async fn through(model: &PathModel, meter: &Meter) -> Option<Vec<Count>> {
    match model.plan {
        _ if !can_count_through(model) => None,
        Plan::Board(_) => Some(by_products(model, meter).await),
        // Every walk that is as short as can be is a shortest walk, so waves are plain layers here.
        Plan::Layers { moves } | Plan::Waves { moves, .. } => {
            Some(by_avoiding(&PathModel { plan: Plan::Layers { moves }, ..model.clone() }, meter).await)
        }
    }
}

pub fn can_count_through(model: &PathModel) -> bool {
    model.size().area() <= MAX_THROUGH_AREA
        && model.combine != Combine::Win
        && (!model.has_layers() || avoiding_work(model) <= MAX_THROUGH_WORK)
}

fn avoiding_work(model: &PathModel) -> u64 {
    model.size().area() * model.cells() * (SHORT_CELL + u64::from(model.last_layer()) / MOVES_A_UNIT)
}

/// The ways to a square times the ways on from it, where together they are as good as the best.
async fn by_products(model: &PathModel, meter: &Meter) -> Vec<Count> {
    meter.spend(2 * model.cells() * effort::PLAIN_CELL).await;
    let (there, onward) = (PlainPaths::fill(model.clone()), PlainPaths::fill(model.reversed()));
    let best = there.answer().total;
    let passing = |square| {
        let (cell, counted_twice) = (Cell::new(0, square), i64::from(model.weight(square)));
        let total = there.total(cell).zip(onward.total(cell)).map(|(there, onward)| there + onward - counted_twice);
        if total == best { there.count(cell) * onward.count(cell) } else { Count::ZERO }
    };
    model.size().squares().map(passing).collect()
}

/// A walk may stand on a square twice, so a product of two tables would count it twice. Those that never stand
/// on it are the ones left when it is a wall.
async fn by_avoiding(model: &PathModel, meter: &Meter) -> Vec<Count> {
    let size = model.size();
    meter.announce(avoiding_work(model)).await;
    let all = meter.within(0.0, 0.0, answer(model, meter)).await;
    let mut counts = Vec::new();
    for square in size.squares() {
        let mut avoiding = model.clone();
        avoiding.walls.insert(square);
        let done = counts.len() as f32 / size.area() as f32;
        let Counted { count, total } = meter.within(done, done, answer(&avoiding, meter)).await;
        counts.push(if total == all.total { &all.count - count } else { all.count.clone() });
    }
    counts
}
