//! From events to the writes, the calls and the steps of a run.

use std::collections::{HashMap, HashSet};

use crate::calls::Calls;
use crate::events::{self, Event, RawRead, Time};
use crate::memory::Memory;
use crate::run::{Read, Recording, Step, Wrap, Write};
use crate::value::{Value, key_of};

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

    /// `None` for an event that names something unknown, which is then ignored.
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
        Some(())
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
}
