//! The paths that a table counts.

use super::answer::answer;
use super::combine::{Combine, Value};
use super::model::{Model, Plan};
use super::plain_table::PlainTable;
use super::table::Table;
use super::{Cell, MAX_THROUGH_AREA};
use crate::board::Square;
use crate::count::Count;
use crate::effort;
use crate::job::Meter;

/// About ten seconds.
const MAX_THROUGH_WORK: u64 = 10_000_000_000;
/// A cell of a walk costs this, and one more for every so many moves, as its count lengthens.
const SHORT_CELL: u64 = 10;
const MOVES_A_UNIT: u64 = 50;

/// Path `number`, from 1, in the order in which the recursion finds them, from root to base; in a game, the root
/// and that winning move. Empty if there are not that many.
pub async fn nth_path(table: &Table, number: &Count, meter: &Meter) -> Vec<Square> {
    let model = &table.model;
    let (mut left, mut path) = (number.clone(), Vec::new());
    let (mut choices, mut combine) = (model.roots(), model.combine_roots());
    loop {
        let mut values = Vec::new();
        for &choice in &choices {
            meter.spend(2 * effort::handling(&left)).await;
            values.push(table.value(choice, meter).await);
        }
        // A path that may begin here comes before those that go on.
        let inputs = match path.last() {
            Some(&square) => model.inputs(Cell::new(0, square), values),
            None => values,
        };
        let at =
            take_share(&mut left, combine.shares(&inputs)).and_then(|at| at.checked_sub(inputs.len() - choices.len()));
        let Some(chosen) = at.map(|at| choices[at]) else { return path };
        if combine.seeks_best()
            && left.bits() == 1
            && let Some(rest) = table.first_path(chosen.square)
        {
            return [path, rest].concat();
        }
        path.push(chosen.square);
        // A path goes back through the table, so what is before its cell is what is left.
        meter.report(1.0 - model.place(chosen) as f32 / model.cells() as f32);
        if combine == Combine::Win {
            return path;
        }
        (choices, combine) = (model.reads(chosen), model.combine);
    }
}

/// Which share a number falls in. It becomes the number within that share.
fn take_share(number: &mut Count, shares: Vec<Count>) -> Option<usize> {
    for (at, share) in shares.into_iter().enumerate() {
        if *number <= share {
            return Some(at);
        }
        *number -= share;
    }
    None
}

/// For each square in row order, how many of the counted paths stand on it at least once. `None` if there are
/// too many squares and moves, or it is a game.
pub async fn through(model: &Model, meter: &Meter) -> Option<Vec<Count>> {
    match model.plan {
        _ if !can_count_through(model) => None,
        Plan::Board(_) => Some(by_products(model, meter).await),
        // Every walk that is as short as can be is a shortest walk, so waves are plain layers here.
        Plan::Layers { moves } | Plan::Waves { moves } => {
            Some(by_avoiding(&Model { plan: Plan::Layers { moves }, ..model.clone() }, meter).await)
        }
    }
}

pub fn can_count_through(model: &Model) -> bool {
    model.size().area() <= MAX_THROUGH_AREA
        && model.combine != Combine::Win
        && (model.is_one_board() || avoiding_work(model) <= MAX_THROUGH_WORK)
}

fn avoiding_work(model: &Model) -> u64 {
    model.size().area() * model.cells() * (SHORT_CELL + u64::from(model.last_layer()) / MOVES_A_UNIT)
}

/// The ways to a square times the ways on from it, where together they are as good as the best.
async fn by_products(model: &Model, meter: &Meter) -> Vec<Count> {
    meter.spend(2 * model.cells() * effort::PLAIN_CELL).await;
    let (there, onward) = (PlainTable::fill(model.clone()), PlainTable::fill(model.reversed()));
    let best = there.answer().total;
    let passing = |square| {
        let [there, onward] = [&there, &onward].map(|table| table.value(Cell::new(0, square)));
        let counted_twice = model.combine.base(model.weight(square)).total;
        if there.total + onward.total == best + counted_twice { &there.count * &onward.count } else { Count::ZERO }
    };
    model.size().squares().map(passing).collect()
}

/// A walk may stand on a square twice, so a product of two tables would count it twice. Those that never stand
/// on it are the ones left when it is a wall.
async fn by_avoiding(model: &Model, meter: &Meter) -> Vec<Count> {
    let size = model.size();
    meter.announce(avoiding_work(model)).await;
    let all = meter.within(0.0, 0.0, answer(model, meter)).await;
    let mut counts = Vec::new();
    for square in size.squares() {
        let mut avoiding = model.clone();
        avoiding.walls.insert(square);
        let done = counts.len() as f32 / size.area() as f32;
        let Value { count, total } = meter.within(done, done, answer(&avoiding, meter)).await;
        counts.push(if total == all.total { &all.count - count } else { all.count.clone() });
    }
    counts
}
