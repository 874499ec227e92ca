//! A run as it is held: its writes, its calls and its steps.

use std::collections::HashMap;

use crate::events::{Site, Time};
use crate::memory::{Address, Memory};
use crate::value::Value;

#[derive(Default)]
pub struct Call {
    pub site: usize,
    /// Each with its number, if it is a container.
    pub arguments: Vec<(String, Option<usize>)>,
    /// The arguments that tell it from its function's other calls.
    pub label: String,
    pub parent: Option<usize>,
    pub depth: usize,
    pub begun: Time,
    pub ended: Option<Time>,
    /// `None` if it threw, or never ended.
    pub value: Option<Value>,
    pub line: Option<usize>,
    pub has_run: bool,
    pub reads: Vec<Read>,
    /// How many calls are made beneath it. They follow it.
    pub beneath: usize,
    /// The first call that is surely the same, and how many such have come before this one.
    pub subproblem: Option<usize>,
    pub repeats: usize,
    pub is_hit: bool,
    /// How many hits there have been once it has begun.
    pub hits_so_far: u64,
    pub has_written: bool,
}

impl Call {
    pub fn children(&self, own: usize, all: &[Self]) -> impl Iterator<Item = usize> {
        let last = own + self.beneath;
        let next = move |&at: &usize| Some(at + all[at].beneath + 1).filter(|&next| next <= last);
        std::iter::successors((self.beneath > 0).then_some(own + 1), next)
    }
}

#[derive(Clone)]
pub struct Read {
    pub address: Address,
    pub time: Time,
    /// `None` if there was no such cell.
    pub value: Option<Value>,
    /// Whether it was only tested, or used as an index.
    pub is_tested: bool,
}

pub struct Write {
    pub time: Time,
    pub site: usize,
    pub address: Address,
    pub value: Value,
    /// Each cell once, those that went into the value first.
    pub reads: Vec<Read>,
    /// The values of its site's names.
    pub names: Vec<String>,
    pub turn: usize,
    /// The innermost call of a recursion that it was made in.
    pub call: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Write(usize),
    Call(usize),
    Return(usize),
}

pub struct Wrap {
    pub site: usize,
    pub index: i64,
    pub place: i64,
}

#[derive(Default)]
pub struct Recording {
    pub(crate) sites: Vec<Site>,
    pub(crate) memory: Memory,
    /// The code's writes in order, and then each recursion's returns, as the writes of a table of its own.
    pub(crate) writes: Vec<Write>,
    pub(crate) own_writes: usize,
    pub(crate) calls: Vec<Call>,
    pub(crate) steps: Vec<(Time, Step)>,
    pub(crate) wraps: Vec<Wrap>,
    /// What the call gave, and the cells that went into that.
    pub(crate) result: Option<(Value, Vec<Read>)>,
    /// By the site of a loop, if the call has ended.
    pub(crate) turns: Vec<usize>,
    /// How many axes each container has that is written to, or that shares a name with one that is.
    pub(crate) depths: HashMap<usize, usize>,
    pub(crate) end: Time,
    /// Whether its one table is of the names that a loop carries, with a row for each and a column for each turn.
    pub(crate) is_of_names: bool,
}

impl Recording {
    pub fn of_names(self) -> Self {
        Self { is_of_names: true, ..self }
    }

    /// Whether it has no write and no call to show.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Sets the result of a whole program, which is what it printed.
    pub fn give(&mut self, printed: &str) {
        self.result = Some((Value::Text(printed.into()), Vec::new()));
    }

    /// What the call gave, as the language prints it.
    pub fn value(&self) -> Option<String> {
        Some(self.memory.printed(&self.result.as_ref()?.0, self.end))
    }

    /// Whether it is of a cell of a table that is written to.
    pub(crate) fn is_of_a_table(&self, read: &Read) -> bool {
        let is_a_row =
            |depth: &usize| read.address.at.len() < *depth && matches!(read.value, Some(Value::Container(_)));
        self.depths.get(&read.address.root).is_some_and(|depth| !is_a_row(depth))
    }

    pub(crate) fn name_of(&self, root: usize) -> &str {
        self.memory.0[root].name(None)
    }

    /// The number, from 1, of the step at a time.
    pub(crate) fn step_at(&self, time: Time) -> u64 {
        self.steps.partition_point(|step| step.0 <= time) as u64
    }

    /// The number of steps, including the final one that tells how the run ended.
    pub(crate) fn step_count(&self) -> u64 {
        self.steps.len() as u64 + 1
    }

    /// The time that has passed once so many steps are done.
    pub(crate) fn time_after(&self, step: u64) -> Time {
        step.checked_sub(1).map_or(0, |at| self.steps.get(at as usize).map_or(self.end, |step| step.0 + 1))
    }
}
