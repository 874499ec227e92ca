//! Any moment of a recursion or a memo, found from the sizes of subtrees.
//!
//! A step is one call or one return. Nothing here recurses, so depth cannot overflow a stack.

use std::rc::Rc;

use super::{Call, Case, Cell, Method, Table};
use crate::count::MAX_SAFE_INTEGER;
use crate::job::Meter;

/// A trace keeps some 32 bytes for each cell of the table.
pub const MAX_TRACE_CELLS: u64 = 2_500_000;

/// What a search spends on a cell and on a step, and how many steps it takes between two words to the meter.
const SEARCHED_CELL: u64 = 100;
const STEP: u64 = 15;
const BATCH: u64 = 1_024;

/// One call in the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub call: Call,
    pub case: Case,
    /// Whether the memo already holds the answer.
    pub hit: bool,
    /// The step that makes the call.
    pub step: u64,
    /// The number of calls in this one's subtree, itself included.
    pub calls: u64,
}

impl Visit {
    pub fn return_step(&self) -> u64 {
        self.step + 2 * self.calls - 1
    }

    pub fn computes(&self) -> bool {
        self.case == Case::Recursive && !self.hit
    }
}

/// The state of the run just after a step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// The call stack, from a root down to the call that the step makes or ends.
    pub stack: Vec<Visit>,
    pub returning: bool,
    pub calls: u64,
    pub hits: u64,
}

/// Which calls a tally counts.
#[derive(Clone, Copy)]
enum Counted {
    All,
    Hits,
    Entry(usize),
}

/// For each memo entry, how many calls of some kind lie beneath the call that computes it.
pub struct Tally {
    counted: Counted,
    beneath: Vec<u64>,
}

pub struct Trace {
    table: Rc<dyn Table>,
    memo: bool,
    /// For each entry, the step of the first call that computes it; 0 if none does.
    first_call: Vec<u64>,
    calls: Tally,
    hits: Tally,
    pub roots: Vec<Visit>,
}

impl Trace {
    /// `None` if the table has more than [`MAX_TRACE_CELLS`] or the steps are past a safe integer.
    pub async fn new(table: Rc<dyn Table>, method: Method, meter: &Meter) -> Option<Self> {
        let memo = method == Method::Memo;
        if table.cells() > MAX_TRACE_CELLS {
            return None;
        }
        let (calls, first_call) = meter.within(0.0, 0.5, search(&*table, memo, Counted::All, meter)).await;
        let (hits, _) = meter.within(0.5, 1.0, search(&*table, memo, Counted::Hits, meter)).await;
        let mut trace = Self { table, memo, first_call, calls, hits, roots: Vec::new() };
        let mut roots: Vec<Call> = trace.table.roots().into_iter().map(Call::from).collect();
        if trace.table.size().is_empty() {
            roots.push(Cell::new(0, Default::default()).into());
        }
        let mut step = 1;
        for call in roots {
            let root = trace.visit(call, step);
            step = step.saturating_add(root.calls.saturating_mul(2));
            trace.roots.push(root);
        }
        (step - 1 <= MAX_SAFE_INTEGER).then_some(trace)
    }

    pub fn steps(&self) -> u64 {
        self.roots.last().map_or(0, Visit::return_step)
    }

    pub fn children(&self, parent: &Visit) -> Vec<Visit> {
        let Some(cell) = self.computed(parent) else { return Vec::new() };
        let mut step = parent.step + 1;
        let mut children = Vec::new();
        for call in self.table.calls(cell) {
            let child = self.visit(call, step);
            step = child.return_step() + 1;
            children.push(child);
        }
        children
    }

    /// Takes time in proportion to the depth of the stack, whatever the step.
    pub fn moment(&self, step: u64) -> Moment {
        let step = step.min(self.steps());
        let mut moment = Moment::default();
        let mut siblings = self.roots.clone();
        while let Some(at) = siblings.iter().position(|visit| (visit.step..=visit.return_step()).contains(&step)) {
            let visit = siblings[at];
            moment.hits += siblings[..at].iter().map(|done| self.within(&self.hits, done)).sum::<u64>();
            moment.stack.push(visit);
            moment.returning = step == visit.return_step();
            if moment.returning || step == visit.step {
                moment.hits += if moment.returning { self.within(&self.hits, &visit) } else { visit.hit.into() };
                break;
            }
            siblings = self.children(&visit);
        }
        // Calls and returns add up to the step, and differ by the calls still open.
        moment.calls = (step + moment.stack.len() as u64 - u64::from(moment.returning)) / 2;
        moment
    }

    /// The step after which the memo holds this cell, if it ever does.
    pub fn stored_at(&self, cell: Cell) -> Option<u64> {
        if !self.memo || stored(&*self.table, cell.into()).is_none() {
            return None;
        }
        let entry = entry(&*self.table, cell);
        (self.first_call[entry] > 0).then(|| self.first_call[entry] + 2 * self.calls.beneath[entry] + 1)
    }

    /// How many entries the memo holds after a step.
    pub fn stored(&self, step: u64) -> u64 {
        let entries = self.first_call.iter().zip(&self.calls.beneath);
        entries.filter(|&(&first, &beneath)| self.memo && first > 0 && first + 2 * beneath < step).count() as u64
    }

    /// For each cell in the order of filling, how many calls a recursion has made on it so far.
    pub fn calls_by_place(&self, moment: &Moment) -> Vec<u64> {
        let table = &*self.table;
        let (mut calls, mut open) = (vec![0; table.cells() as usize], Vec::new());
        let inside = |call| table.cell(call).filter(|_| table.case(call) != Case::Outside);
        let place = |call| inside(call).map(|cell| table.place(cell) as usize);
        let mut siblings = self.roots.clone();
        for (visit, depth) in moment.stack.iter().zip(1..) {
            let returned = moment.returning && depth == moment.stack.len();
            let done = siblings.iter().filter(|other| other.step < visit.step + u64::from(returned));
            done.filter_map(|done| place(done.call)).for_each(|place| calls[place] += 1);
            open.extend(place(visit.call).filter(|_| !returned));
            siblings = self.children(visit);
        }
        // A finished call has finished one call on each cell that it reads, and those are filled earlier.
        for caller in (0..calls.len()).rev() {
            if calls[caller] > 0 {
                for read in table.calls(table.cell_at(caller as u64)).into_iter().filter_map(place) {
                    calls[read] += calls[caller];
                }
            }
        }
        open.into_iter().for_each(|place| calls[place] += 1);
        calls
    }

    /// Turns counts by place into counts by square, in row order, adding up the layers.
    pub fn by_square(&self, by_place: &[u64]) -> Vec<u64> {
        let (size, mut calls) = (self.table.size(), vec![0; self.table.size().area() as usize]);
        for (place, count) in (0..).zip(by_place).filter(|it| *it.1 > 0) {
            calls[size.index(self.table.cell_at(place).square)] += count;
        }
        calls
    }

    /// The step that makes this call, counting from 1; or the last step, if there are fewer.
    pub fn step_of_call(&self, number: u64) -> u64 {
        let Some(mut earlier) = number.checked_sub(1) else { return 0 };
        let mut siblings = self.roots.clone().into_iter();
        while let Some(visit) = siblings.next() {
            if earlier == 0 {
                return visit.step;
            } else if earlier < visit.calls {
                (earlier, siblings) = (earlier - 1, self.children(&visit).into_iter());
            } else {
                earlier -= visit.calls;
            }
        }
        self.steps()
    }

    /// Counts the calls that ask for this subproblem.
    pub async fn repeats(&self, cell: Cell, meter: &Meter) -> Tally {
        search(&*self.table, self.memo, Counted::Entry(entry(&*self.table, cell)), meter).await.0
    }

    /// Whether a tally counts this very call.
    pub fn counts(&self, tally: &Tally, visit: &Visit) -> bool {
        tally.counted.includes(&*self.table, visit.call, visit.hit)
    }

    /// How many of a tally's calls are this one or beneath it.
    pub fn within(&self, tally: &Tally, visit: &Visit) -> u64 {
        let beneath = self.computed(visit).map_or(0, |cell| tally.beneath[entry(&*self.table, cell)]);
        beneath.saturating_add(self.counts(tally, visit).into())
    }

    /// The cell that a call works out, if it makes calls of its own.
    fn computed(&self, visit: &Visit) -> Option<Cell> {
        if visit.computes() { self.table.cell(visit.call) } else { None }
    }

    fn visit(&self, call: Call, step: u64) -> Visit {
        let case = self.table.case(call);
        let hit = self.memo
            && stored(&*self.table, call).is_some_and(|cell| self.first_call[entry(&*self.table, cell)] != step);
        let visit = Visit { call, case, hit, step, calls: 0 };
        Visit { calls: self.within(&self.calls, &visit), ..visit }
    }
}

impl Counted {
    fn includes(self, table: &dyn Table, call: Call, hit: bool) -> bool {
        match self {
            Self::All => true,
            Self::Hits => hit,
            Self::Entry(wanted) => table.cell(call).is_some_and(|cell| entry(table, cell) == wanted),
        }
    }
}

/// The cell of a call whose value a memo stores.
fn stored(table: &dyn Table, call: Call) -> Option<Cell> {
    if table.stores(table.case(call)) { table.cell(call) } else { None }
}

/// Where the memo keeps a cell.
fn entry(table: &dyn Table, cell: Cell) -> usize {
    table.place(table.memo_key(cell)) as usize
}

/// Runs the memo once. A repeat adds one call to a memo's tally, and its whole subtree to a
/// recursion's. Also gives the step at which the memo first meets each entry.
async fn search(table: &dyn Table, memo: bool, counted: Counted, meter: &Meter) -> (Tally, Vec<u64>) {
    struct Open {
        cell: Cell,
        calls_made: usize,
        beneath: u64,
    }
    meter.announce(table.cells() * SEARCHED_CELL).await;
    // The memo makes each cell's calls once at most, and each is two steps.
    let most_steps = 2 * table.cells() * table.branching().max(1) as u64;
    let mut beneath = vec![0u64; table.cells() as usize];
    let mut first_call = beneath.clone();
    let (mut roots, mut stack, mut step) = (table.roots().into_iter(), Vec::<Open>::new(), 0u64);
    loop {
        if step % BATCH < 2 {
            meter.spend(BATCH * STEP).await;
            meter.report(step as f32 / most_steps as f32);
        }
        let call = match stack.last_mut() {
            None => match roots.next() {
                Some(root) => Some(root.into()),
                None => return (Tally { counted, beneath }, first_call),
            },
            Some(open) => {
                open.calls_made += 1;
                table.call(open.cell, open.calls_made - 1)
            }
        };
        step += 1;
        let own = |call, hit| u64::from(counted.includes(table, call, hit));
        let finished = match call {
            None => stack.pop().map_or(0, |done| {
                beneath[entry(table, done.cell)] = done.beneath;
                done.beneath.saturating_add(own(done.cell.into(), false))
            }),
            Some(call) => {
                let stored = stored(table, call);
                let repeated = match stored.map(|cell| (cell, entry(table, cell))) {
                    Some((cell, entry)) if first_call[entry] == 0 => {
                        first_call[entry] = step;
                        stack.push(Open { cell, calls_made: 0, beneath: 0 });
                        continue;
                    }
                    Some((_, entry)) if !memo => beneath[entry],
                    _ => 0,
                };
                step += 1;
                repeated.saturating_add(own(call, memo && stored.is_some()))
            }
        };
        if let Some(parent) = stack.last_mut() {
            parent.beneath = parent.beneath.saturating_add(finished);
        }
    }
}
