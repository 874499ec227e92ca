//! A recurrence whose choices are made by hand, from the last line down to the base cases.

use engine::table;

use crate::explain::{Alternative, Part, Plan, is_void};
use crate::machine::{CellId, Key};
use crate::run::Run;
use crate::value::Value;

/// A solution may pass a cell more than once, but one of more visits than this is none to make by hand.
const MAX_VISITS: usize = 300;

pub struct Chooser {
    run: Run,
    /// Whether the cells only add up ways, so that a walk picks one of those.
    pub counts: bool,
}

/// How far some choices lead.
#[derive(Default)]
pub struct Walk {
    /// The cells that it has come to, each with the one that it came from; and the labels of the choices.
    pub cells: Vec<(Key, Option<Key>)>,
    pub labels: Vec<String>,
    /// How many of the picks it has used.
    pub used: usize,
    /// The cell at which it waits, which is `None` for the last line, and what can be picked there.
    pub at: Option<Key>,
    pub offers: Vec<Offer>,
    /// Once it has ended.
    pub total: Option<table::Value>,
    /// Whether the table has made moves of its own, as the other player.
    pub has_opponent: bool,
    /// The first cell at which a pick has not kept to the table's value. The inner `None` is the last line, as in `at`.
    pub slip: Option<Option<Key>>,
}

pub struct Offer {
    pub labels: Vec<String>,
    /// The offer's formula, whose reads are numbered as in `asked`.
    pub formula: Vec<Part>,
    pub asked: Vec<Key>,
    pub reads: Vec<Key>,
    /// What the cell comes to by it, if the table makes the choices that follow.
    pub worth: table::Value,
}

impl Chooser {
    /// `None` if there is nothing to choose, or the table's own choices cannot be followed to its answer.
    pub fn new(mut run: Run) -> Option<Self> {
        let memo = &run.machine.memo;
        let adds_up = |value: &Value, reads: &[CellId]| {
            let sum = reads.iter().try_fold(0i64, |sum, &read| sum.checked_add(memo.value(read).small()?));
            if reads.is_empty() { matches!(value, Value::Int(0 | 1)) } else { sum.is_some() && sum == value.small() }
        };
        let counts = !run.chooses()
            && adds_up(&run.answer, &run.roots)
            && (0..run.cells as CellId).all(|cell| adds_up(memo.value(cell), memo.reads(cell)));
        run.machine.max_steps *= 4;
        let (mut chooser, mut walk) = (Self { run, counts }, Walk::default());
        let total = chooser.follow(None, &mut walk)?;
        let is_followed = if counts { total.is_true() } else { total.equals(&chooser.run.answer) };
        (is_followed && walk.used > 0).then_some(chooser)
    }

    /// Picks that are left over, or that no offer has, are not used.
    pub fn walk(&mut self, picks: &[u32]) -> Walk {
        let mut walk = Walk::default();
        walk.total = self.follow(Some(picks), &mut walk).map(|total| total.for_table());
        walk
    }

    fn own_value(&mut self, cell: Option<Key>) -> Option<Value> {
        cell.map_or(Some(self.run.answer.clone()), |key| self.run.work_out(key))
    }

    /// Each with its worth. One that falls off the table, to no solution, is no move.
    fn alternatives(&mut self, cell: Option<Key>) -> Option<Vec<(Alternative, Value)>> {
        let machine = self.run.machine.detached();
        let all = match self.own_value(cell)? {
            Value::Bool(_) => Alternative::of_truth(&machine, cell)?,
            _ => Alternative::of_number(machine, cell, self.counts, &mut |key| self.run.work_out(key))?,
        };
        let mut moves = Vec::new();
        for alternative in all {
            let reads = alternative.needs.iter().map(|&nth| self.run.work_out(alternative.asked[nth]));
            let Some(worth) = reads.collect::<Option<Vec<_>>>().and_then(|reads| alternative.value(&reads)) else {
                continue;
            };
            let is_off = |&nth: &usize| alternative.asked[nth].iter().any(|&at| at < 0);
            if !self.is_void(&worth) || !alternative.needs.iter().any(is_off) {
                moves.push((alternative, worth));
            }
        }
        Some(moves)
    }

    fn is_void(&self, value: &Value) -> bool {
        is_void(value) || self.counts && !value.is_true()
    }

    /// Follows the picks from the last line, or with none lets the table choose. `None` while it waits for a pick.
    fn follow(&mut self, picks: Option<&[u32]>, walk: &mut Walk) -> Option<Value> {
        self.visit(None, true, picks, walk)
    }

    fn visit(&mut self, cell: Option<Key>, is_mine: bool, picks: Option<&[u32]>, walk: &mut Walk) -> Option<Value> {
        (walk.cells.len() <= MAX_VISITS).then_some(())?;
        let (own, mut all) = (self.own_value(cell)?, self.alternatives(cell)?);
        let keeps_up = |worth: &Value| if self.counts { worth.is_true() } else { worth.equals(&own) };
        let nth = match picks.filter(|_| is_mine && all.len() > 1) {
            _ if all.is_empty() => return Some(own),
            None => all.iter().position(|it| keeps_up(&it.1)).unwrap_or(0),
            Some(picks) => match picks.get(walk.used).map(|&pick| pick as usize).filter(|&pick| pick < all.len()) {
                Some(pick) => pick,
                None => {
                    (walk.at, walk.offers) = (cell, all.into_iter().map(offer).collect());
                    return None;
                }
            },
        };
        walk.used += usize::from(is_mine && all.len() > 1);
        walk.has_opponent |= !is_mine;
        let (taken, worth) = all.swap_remove(nth);
        walk.slip = walk.slip.or((!keeps_up(&worth)).then_some(cell));
        walk.labels.extend(taken.labels.iter().cloned());
        let is_mine = is_mine != matches!(taken.plan, Plan::AllAre(false));
        let reads = taken.needs.iter().map(|&nth| {
            walk.cells.push((taken.asked[nth], cell));
            self.visit(Some(taken.asked[nth]), is_mine, picks, walk)
        });
        taken.value(&reads.collect::<Option<Vec<_>>>()?)
    }
}

fn offer((Alternative { labels, formula, asked, needs, .. }, worth): (Alternative, Value)) -> Offer {
    Offer { labels, formula, reads: needs.iter().map(|&nth| asked[nth]).collect(), asked, worth: worth.for_table() }
}
