//! How far the table goes. The answer needs only some cells, and the box round those is then filled in.

use std::ops::RangeInclusive;
use std::rc::Rc;

use engine::effort;
use engine::job::Meter;

use super::axis::Axis;
use crate::limits::{MAX_AXES, MAX_CELLS, STEP_WORK};
use crate::machine::{CellId, Key, Machine, Memo};
use crate::run::Run;

/// An axis of more values than this, of which at most one in so many is used, shows only those.
const ALWAYS_DENSE: u64 = 40;
const SPARSE_ONE_IN: u64 = 4;
/// A triangle fills half of its box.
const MAX_VOLUME: u64 = 2 * MAX_CELLS as u64 + 8_192;
/// A cell that is not needed may take so many steps more than the whole answer took. It may never end.
const SPARE_STEPS: u64 = 200_000;

pub struct Extent {
    /// The axes in the order of a key; there are always three.
    pub axes: [Axis; MAX_AXES],
    /// For a table of intervals: the axis of their starts, and that of their ends.
    pub interval: Option<[usize; 2]>,
    /// For each cell of the memo, whether it is on the table.
    pub is_on: Vec<bool>,
}

/// Where cells may be worked out.
#[derive(Clone, Default)]
struct Fence {
    ranges: Vec<RangeInclusive<i64>>,
    /// The values of each sparse axis.
    listed: Vec<Option<Rc<[i64]>>>,
    interval: Option<[usize; 2]>,
}

impl Fence {
    /// Where a cell that the answer does not need may reach for its value: as far beyond the box as that is long.
    fn widened(&self) -> Self {
        let margin =
            self.ranges.iter().fold(0i64, |all, it| all.saturating_add_unsigned(it.start().abs_diff(*it.end())));
        let ranges = self.ranges.iter().map(|it| it.start().saturating_sub(margin)..=it.end().saturating_add(margin));
        Self { ranges: ranges.collect(), ..self.clone() }
    }

    fn contains(&self, key: Key) -> bool {
        let is_listed =
            |axis: usize| self.listed[axis].as_ref().is_none_or(|all| all.binary_search(&key[axis]).is_ok());
        self.interval.is_none_or(|[start, end]| key[start] <= key[end])
            && (0..MAX_AXES).all(|axis| self.ranges[axis].contains(&key[axis]) && is_listed(axis))
    }
}

/// Tells a base case from a call that has fallen off the table.
struct Edges {
    /// On each axis, the least value and the greatest of the cells that read others.
    working: [[i64; 2]; MAX_AXES],
    /// The `return`s that answer calls below 0, and so are tests of bounds.
    guards: Vec<u32>,
}

impl Edges {
    fn of(run: &Run) -> Self {
        let (memo, mut edges) = (&run.machine.memo, Self { working: [[0, i64::MIN]; MAX_AXES], guards: Vec::new() });
        for key in working(run).chain(run.roots.iter().copied()).map(|cell| memo.key(cell)) {
            for ([least, most], at) in edges.working.iter_mut().zip(key) {
                (*least, *most) = (at.min(*least), at.max(*most));
            }
        }
        for (cell, entry) in (0..).zip(&memo.cells) {
            if memo.reads(cell).is_empty() && !edges.guards.contains(&entry.exit) && edges.is_below(memo.key(cell)) {
                edges.guards.push(entry.exit);
            }
        }
        edges
    }

    fn is_below(&self, key: Key) -> bool {
        self.working.iter().zip(key).any(|([least, _], at)| at < 0 && *least == 0)
    }

    fn is_off(&self, memo: &Memo, cell: CellId) -> bool {
        let is_above = |key: Key| self.working.iter().zip(key).any(|([_, most], at)| at > *most);
        let is_guarded = || self.guards.contains(&memo.cells[cell as usize].exit);
        memo.reads(cell).is_empty() && (self.is_below(memo.key(cell)) || is_guarded() && is_above(memo.key(cell)))
    }
}

/// The cells that the answer needs, and that read others.
fn working(run: &Run) -> impl Iterator<Item = CellId> {
    (0..run.cells as CellId).filter(|&cell| !run.machine.memo.reads(cell).is_empty())
}

/// Two axes that the text measures against each other, where every cell reads only intervals inside its own.
fn interval(run: &Run) -> Option<[usize; 2]> {
    let memo = &run.machine.memo;
    let [first, second] = &memo.axes[..] else { return None };
    let is_one = |&[start, end]: &[usize; 2]| {
        let is_inside = |outer: Key, inner: Key| inner[start] >= outer[start] && inner[end] <= outer[end];
        let holds = |cell| {
            let key = memo.key(cell);
            key[start] <= key[end] && memo.reads(cell).iter().all(|&read| is_inside(key, memo.key(read)))
        };
        working(run).chain(run.roots.iter().copied()).all(holds)
    };
    [[0, 1], [1, 0]]
        .into_iter()
        .filter(|_| run.analysis.compared.contains(&[first.parameter, second.parameter]))
        .find(is_one)
}

/// On each axis, the values that the cells on the table have, from the least.
fn used(memo: &Memo, is_on: &[bool]) -> [Vec<i64>; MAX_AXES] {
    std::array::from_fn(|axis| {
        let mut values: Vec<i64> = (0..).zip(is_on).filter(|it| *it.1).map(|(cell, _)| memo.key(cell)[axis]).collect();
        values.dedup();
        values.sort_unstable();
        values.dedup();
        values
    })
}

impl Extent {
    /// `None` if the box would be too large, or the answer needs no cell.
    pub async fn of(run: &mut Run, meter: &Meter) -> Option<Self> {
        let survey =
            async |run: &Run| meter.spend((run.machine.memo.cells.len() + run.reads) as u64 * effort::SHADE).await;
        survey(run).await;
        let (edges, interval, memo) = (Edges::of(run), interval(run), &run.machine.memo);
        let axes = std::array::from_fn(|at| if at < memo.axes.len() { Axis::new(run, at) } else { Axis::single(at) });
        let mut extent = Self { axes, interval, is_on: Vec::new() };
        let everywhere = Fence { ranges: vec![i64::MIN..=i64::MAX; MAX_AXES], listed: vec![None; MAX_AXES], interval };
        extent.mark(memo, &edges, &everywhere);
        let needed = Some(used(memo, &extent.is_on)).filter(|it| !it[0].is_empty())?;
        let fence = [false, true].into_iter().find_map(|is_all_sparse| extent.plan(&needed, is_all_sparse))?;
        let patience = run.machine.steps + SPARE_STEPS;
        let reach = fence.widened();
        run.machine.fence = Some(Box::new(move |key| reach.contains(key)));
        // The first round may read a row that the answer does not, such as that of 0, and the second fills it in.
        for _ in 0..2 {
            let before = run.machine.memo.cells.len();
            extent.fill(&mut run.machine, &fence, patience, meter).await;
            if run.machine.memo.cells.len() == before {
                break;
            }
            survey(run).await;
            extent.mark(&run.machine.memo, &edges, &fence);
            extent.set_values(&used(&run.machine.memo, &extent.is_on), &fence);
        }
        (extent.volume() <= 2 * MAX_VOLUME).then_some(extent)
    }

    fn volume(&self) -> u64 {
        self.axes.iter().fold(1, |volume, axis| volume.saturating_mul(axis.length().into()))
    }

    /// Gives the axes their values for the first round, unless that makes too large a box.
    fn plan(&mut self, needed: &[Vec<i64>; MAX_AXES], is_all_sparse: bool) -> Option<Fence> {
        let mut fence = Fence { interval: self.interval, ..Fence::default() };
        for (axis, needed) in self.axes.iter_mut().zip(needed) {
            let (least, most) = (needed[0], needed[needed.len() - 1]);
            let span = least.abs_diff(most);
            let is_sparse = is_all_sparse || span >= ALWAYS_DENSE && needed.len() as u64 * SPARSE_ONE_IN <= span;
            let is_near_0 = least > 0
                && (least as u64 <= ALWAYS_DENSE.max(span) || !axis.headings.is_empty() && most < MAX_CELLS as i64);
            let ends = axis.headings.iter().filter_map(|it| it.sequence.length()?.checked_sub(it.offset));
            let furthest = ends.fold(most, i64::max).min(most.saturating_add(ALWAYS_DENSE.max(span) as i64));
            fence.ranges.push(if is_near_0 { 0 } else { least }..=furthest.max(most));
            fence.listed.push(is_sparse.then(|| needed[..].into()));
            // A table that counts from 1 has no 0, unless a cell reads it.
            axis.values = if is_sparse {
                needed.clone()
            } else {
                (if is_near_0 && least > 1 { 0 } else { least }..=most).collect()
            };
        }
        (self.volume() <= MAX_VOLUME).then_some(fence)
    }

    fn set_values(&mut self, used: &[Vec<i64>; MAX_AXES], fence: &Fence) {
        for ((axis, used), _) in self.axes.iter_mut().zip(used).zip(&fence.listed).filter(|it| it.1.is_none()) {
            axis.values = (used[0]..=used[used.len() - 1]).collect();
        }
    }

    fn mark(&mut self, memo: &Memo, edges: &Edges, fence: &Fence) {
        let is_on = |cell| memo.value(cell).is_number() && fence.contains(memo.key(cell)) && !edges.is_off(memo, cell);
        self.is_on = (0..memo.cells.len() as CellId).map(is_on).collect();
    }

    /// Works out every cell of the box that can be, until a limit is reached.
    async fn fill(&self, machine: &mut Machine, fence: &Fence, patience: u64, meter: &Meter) {
        let [first, second, third] = self.axes.each_ref().map(|axis| &axis.values);
        for (&a, done) in first.iter().zip(0..) {
            meter.report(done as f32 / first.len() as f32);
            for &b in second {
                meter.spend(third.len() as u64 * effort::LOOK).await;
                for key in third.iter().map(|&c| [a, b, c]) {
                    if machine.memo.find(key).is_some() || !fence.contains(key) {
                        continue;
                    } else if machine.check_limits().is_err() || machine.start_cell(key).is_err() {
                        return;
                    }
                    work_out(machine, patience, meter).await;
                }
            }
        }
    }
}

async fn work_out(machine: &mut Machine, patience: u64, meter: &Meter) {
    let (mut cells, mut stalled) = (machine.memo.cells.len(), 0);
    while !machine.is_halted() {
        let Some(steps) = machine.advance().ok().filter(|_| stalled < patience) else {
            meter.spend(effort::PLAIN_CELL).await;
            return machine.abandon();
        };
        stalled = if std::mem::replace(&mut cells, machine.memo.cells.len()) == cells { stalled + steps } else { 0 };
        meter.spend(steps * STEP_WORK + effort::LOOK).await;
    }
}
