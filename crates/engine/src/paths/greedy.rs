//! The path of a traveller who always steps to the best number in sight, and never looks further.

use super::{Base, Combine, PathModel};
use crate::board::Square;
use crate::table::{Cell, Table};

pub struct Greedy {
    pub path: Vec<Square>,
    /// `None` if it gets stuck.
    pub total: Option<i64>,
}

/// Follows the greedy path, taking the earlier stride on a tie and never passing the target's row or column.
pub fn greedy(model: &PathModel) -> Greedy {
    let onward = if model.filled_from == Base::Target { model.clone() } else { model.reversed() };
    let sign = if model.combine == Combine::Max { -1 } else { 1 };
    let best = |cells: Vec<Cell>| {
        let open = cells.into_iter().filter(|&cell| onward.case(cell.into()).is_subproblem());
        open.map(|cell| cell.square).min_by_key(|&square| sign * model.weight(square))
    };
    let step = |&square: &Square| if onward.is_base(square) { None } else { best(onward.reads(Cell::new(0, square))) };
    let path: Vec<Square> = std::iter::successors(best(onward.roots()), step).collect();
    let arrived = path.last().is_some_and(|&last| onward.is_base(last));
    Greedy { total: arrived.then(|| path.iter().map(|&square| i64::from(model.weight(square))).sum()), path }
}
