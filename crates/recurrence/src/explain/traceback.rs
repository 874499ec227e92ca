//! The choices that make the answer, followed from the last line down to the base cases.

use std::cmp::Ordering;

use engine::job::Meter;

use super::watcher::Watcher;
use super::working::chosen;
use crate::limits::{MAX_STEPS, STEP_WORK};
use crate::literal::Literal;
use crate::machine::{CellId, Key};
use crate::run::Run;
use crate::value::Collection;

/// Watching a step takes so many times as long as taking it.
const WATCHING: u64 = 4;
/// A solution may use a cell more than once. Much more than that, and the cells are being added up, not chosen.
const SPARE_VISITS: usize = 10_000;
const MAX_LABEL_BYTES: usize = 100_000_000;
const MAX_PATH: usize = 300;
/// The most reads that are sampled to tell which way each axis goes.
const READS_SAMPLED: usize = 20_000;

#[derive(Default)]
pub struct Traceback {
    /// Each cell as it is reached, with the place in this list of the one that chose it.
    pub(crate) cells: Vec<(CellId, Option<u32>)>,
    /// In the order of the input.
    pub labels: Vec<String>,
}

enum Pending {
    /// A cell, or the last line; and the place of what chose it.
    Visit(Option<CellId>, Option<u32>),
    Labels(Vec<String>),
}

impl Traceback {
    /// Empty where nothing is chosen, as in a sum. `None` if it is too long to follow.
    pub async fn of(run: &Run, meter: &Meter) -> Option<Self> {
        let (memo, mut traceback) = (&run.machine.memo, Self::default());
        if !run.chooses() && (0..run.cells).any(|cell| memo.reads(cell as CellId).len() > 1) {
            return Some(traceback);
        }
        let (mut watcher, mut pending, mut bytes) = (Watcher::new(run), vec![Pending::Visit(None, None)], 0);
        let axes = run.axes_in_order();
        let rank = |cell| -> Key { std::array::from_fn(|at| axes.get(at).map_or(0, |&axis| memo.key(cell)[axis])) };
        while let Some(next) = pending.pop() {
            let (cell, from) = match next {
                Pending::Visit(cell, from) => (cell, from),
                Pending::Labels(labels) => {
                    traceback.labels.extend(labels);
                    continue;
                }
            };
            let steps = watcher.machine.steps;
            if traceback.cells.len() + pending.len() > 3 * run.cells + SPARE_VISITS
                || steps > MAX_STEPS / 2
                || bytes > MAX_LABEL_BYTES
            {
                return None;
            }
            let place = cell.map(|_| traceback.cells.len() as u32);
            traceback.cells.extend(cell.map(|cell| (cell, from)));
            let top = watcher.record(cell.map(|cell| memo.key(cell)))?;
            let chosen = chosen(&watcher.terms, top);
            let read = |&term: &usize| memo.find(watcher.asked[watcher.terms[term].read()?]);
            let mut reads: Vec<(Key, usize, CellId)> =
                chosen.iter().filter_map(read).enumerate().map(|(nth, read)| (rank(read), nth, read)).collect();
            reads.sort_unstable();
            let (earlier, later) =
                reads.split_at(cell.map_or(reads.len(), |cell| reads.partition_point(|it| it.0 < rank(cell))));
            let (visit, labels) =
                (|read: &(Key, usize, CellId)| Pending::Visit(Some(read.2), place), watcher.labels(&chosen));
            bytes += labels.iter().map(|label| label.len() + size_of::<String>()).sum::<usize>();
            pending.extend(later.iter().rev().map(visit));
            pending.extend((!labels.is_empty()).then_some(Pending::Labels(labels)));
            pending.extend(earlier.iter().rev().map(visit));
            meter.spend((watcher.machine.steps - steps) * STEP_WORK * WATCHING).await;
        }
        Some(traceback)
    }

    /// The arguments of each cell as it is reached, from the answer's on, those that fall off the table included. `None`
    /// for one that is too long to draw.
    pub fn path(&self, run: &Run) -> Option<Literal> {
        let memo = &run.machine.memo;
        let arguments = |&(cell, _): &(CellId, _)| match memo.key(cell)[..memo.axes.len()] {
            [only] => Literal::Whole(only),
            ref all => Literal::Items(Collection::Tuple, all.iter().copied().map(Literal::Whole).collect()),
        };
        (self.cells.len() <= MAX_PATH)
            .then(|| Literal::Items(Collection::List, self.cells.iter().map(arguments).collect()))
    }
}

impl Run {
    /// The axes that say where a cell stands in the input, one that indexes it first. An axis that goes both up and
    /// down, as the city does in a tour, says nothing.
    fn axes_in_order(&self) -> Vec<usize> {
        let memo = &self.machine.memo;
        let reads = (0..self.cells as CellId).flat_map(|cell| memo.reads(cell).iter().map(move |&read| [cell, read]));
        let goes = |axis: usize, way| {
            reads.clone().take(READS_SAMPLED).any(|[cell, read]| memo.key(read)[axis].cmp(&memo.key(cell)[axis]) == way)
        };
        let is_one_way = |&axis: &usize| !goes(axis, Ordering::Less) || !goes(axis, Ordering::Greater);
        let indexes =
            |&axis: &usize| self.analysis.indexings.iter().any(|it| it.parameter == memo.axes[axis].parameter);
        let (first, others): (Vec<_>, Vec<_>) = (0..memo.axes.len()).filter(is_one_way).partition(indexes);
        [first, others].concat()
    }
}
