//! From events to the writes, the calls and the steps of a run.

use std::collections::{HashMap, HashSet};

use crate::calls::{Call, Calls};
use crate::events::{self, Event, RawRead, Site, Time};
use crate::memory::{Address, Memory};
use crate::value::{Value, key_of};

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
    /// Those of the code, in order; and then each recursion's returns, as the writes of a table of its own.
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
    /// Each chunk is a list of events, as JSON.
    pub fn new(chunks: &[String]) -> Self {
        let events = events::parse(chunks);
        let sites = if let Some(Event::Sites(sites)) = events.first() { sites.clone() } else { Vec::new() };
        let mut recording = Self { sites, memory: Memory::of(&events), end: events.len(), ..Self::default() };
        let mut calls = Calls::default();
        for (time, event) in events.into_iter().enumerate() {
            recording.replay(event, time, &mut calls);
        }
        // Putting a row into a table is no write of a cell.
        let (depths, mut writes) = (&recording.depths, std::mem::take(&mut recording.writes));
        writes.retain(|write| {
            write.address.at.len() == depths[&write.address.root] || !matches!(write.value, Value::Container(_))
        });
        recording.steps.extend(writes.iter().enumerate().map(|(at, write)| (write.time, Step::Write(at))));
        recording.steps.sort_by_key(|step| step.0);
        (recording.own_writes, recording.writes) = (writes.len(), writes);
        recording.adopt_first_rows();
        calls.finish(&mut recording);
        recording
    }

    pub fn of_names(self) -> Self {
        Self { is_of_names: true, ..self }
    }

    /// Whether it has no write and no call to show.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// For a whole program, whose value is what it printed.
    pub fn give(&mut self, printed: &str) {
        self.result = Some((Value::Text(printed.into()), Vec::new()));
    }

    /// What the call gave, as the language prints it.
    pub fn value(&self) -> Option<String> {
        Some(self.memory.printed(&self.result.as_ref()?.0, self.end))
    }

    fn replay(&mut self, event: Event, time: Time, calls: &mut Calls) -> Option<()> {
        match event {
            Event::Write(write) if write.site < self.sites.len() => {
                let address = self.memory.address(write.container, key_of(&write.key), write.reached)?;
                let depth = self.depths.entry(address.root).or_insert(1);
                *depth = address.at.len().max(*depth);
                self.writes.push(Write {
                    time,
                    address,
                    site: write.site,
                    value: (&write.value).into(),
                    reads: self.reads(&write.reads),
                    names: write.names,
                    turn: write.turn,
                    call: calls.current(),
                });
            }
            Event::Wrap(site, index, place) if site < self.sites.len() => self.wraps.push(Wrap { site, index, place }),
            Event::Call(site, arguments) if site < self.sites.len() => {
                self.steps.push((time, Step::Call(calls.begin(site, arguments, time))));
            }
            Event::Return(value, line, has_run, reads) => {
                let call = calls.end(time, Some(Value::read(&value)), line, has_run, self.reads(&reads))?;
                self.steps.push((time, Step::Return(call)));
            }
            Event::Throw(()) => _ = calls.end(time, None, None, true, Vec::new()),
            Event::Result(value, reads, turns) => {
                (self.result, self.turns) = (Some(((&value).into(), self.reads(&reads))), turns)
            }
            _ => {}
        }
        None
    }

    /// The row that a loop starts from is often never written, and belongs to the table all the same.
    fn adopt_first_rows(&mut self) {
        let names = |root: usize| self.memory.0[root].names.iter().map(|name| name.1.as_str());
        let named: HashMap<&str, usize> =
            self.depths.iter().flat_map(|(&root, &depth)| names(root).map(move |it| (it, depth))).collect();
        for root in (0..self.memory.0.len()).filter(|&root| !self.memory.0[root].is_text) {
            if let Some(&depth) = names(root).find_map(|name| named.get(name)) {
                self.depths.entry(root).or_insert(depth);
            }
        }
    }

    fn reads(&self, raw: &[RawRead]) -> Vec<Read> {
        let read = |&RawRead { container, ref key, time, is_tested }: &RawRead| {
            let key = key_of(key);
            let value = self.memory.0.get(container)?.version(&key, time).and_then(|it| it.value.clone());
            Some(Read { address: self.memory.address(container, key, time)?, time, value, is_tested })
        };
        let mut reads: Vec<Read> = raw.iter().filter_map(read).collect();
        reads.sort_by_key(|read| read.is_tested);
        let mut seen = HashSet::new();
        reads.retain(|read| seen.insert((read.address.clone(), read.value.clone())));
        reads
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

    /// With the last, which tells how the run ended.
    pub(crate) fn step_count(&self) -> u64 {
        self.steps.len() as u64 + 1
    }

    /// The time that has passed once so many steps are done.
    pub(crate) fn time_after(&self, step: u64) -> Time {
        step.checked_sub(1).map_or(0, |at| self.steps.get(at as usize).map_or(self.end, |step| step.0 + 1))
    }
}
