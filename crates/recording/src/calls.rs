//! The calls of the functions that call themselves: which are the same subproblem, and which a memo answered.

use std::collections::{HashMap, HashSet};

use engine::text::abridged;

use crate::events::{Site, Time};
use crate::memory::{Address, Container};
use crate::run::{Call, Read, Recording, Write};
use crate::value::{Key, Part, Value};

const MAX_AXES: usize = 3;
const MAX_LABEL: usize = 24;

/// While they are being replayed.
#[derive(Default)]
pub struct Calls {
    all: Vec<Call>,
    open: Vec<usize>,
}

impl Calls {
    pub fn current(&self) -> Option<usize> {
        self.open.last().copied()
    }

    pub fn begin(&mut self, site: usize, arguments: Vec<(String, Option<usize>)>, begun: Time) -> usize {
        let (parent, depth) = (self.current(), self.open.len());
        self.open.push(self.all.len());
        self.all.push(Call { site, arguments, parent, depth, begun, has_run: true, ..Call::default() });
        self.all.len() - 1
    }

    pub fn end(
        &mut self,
        time: Time,
        value: Option<Value>,
        line: Option<usize>,
        has_run: bool,
        reads: Vec<Read>,
    ) -> Option<usize> {
        let (at, last) = (self.open.pop()?, self.all.len() - 1);
        let call = &mut self.all[at];
        (call.ended, call.value, call.line, call.has_run) = (Some(time), value, line, has_run);
        (call.reads, call.beneath) = (reads, last - at);
        Some(at)
    }

    pub fn finish(mut self, recording: &mut Recording) {
        for &at in &self.open {
            self.all[at].beneath = self.all.len() - 1 - at;
        }
        recording.calls = self.all;
        let mut functions: Vec<Vec<usize>> = Vec::new();
        for (at, call) in recording.calls.iter().enumerate() {
            let name = |call: &Call| &recording.sites[call.site].name;
            match functions.iter_mut().find(|calls| name(&recording.calls[calls[0]]) == name(call)) {
                Some(calls) => calls.push(at),
                None => functions.push(vec![at]),
            }
        }
        let changing = Vec::from_iter(functions.iter().map(|calls| recording.tell_apart(calls)));
        recording.find_hits();
        functions.iter().zip(changing).for_each(|(calls, places)| _ = recording.tabulate(calls, &places));
    }
}

impl Recording {
    pub(crate) fn call_name(&self, call: &Call) -> String {
        format!("{}({})", self.sites[call.site].name, call.label)
    }

    /// Labels one function's calls, and finds those that are the same. Gives the places of the arguments that change.
    fn tell_apart(&mut self, calls: &[usize]) -> Vec<usize> {
        let all = &self.calls;
        let changes = |&place: &usize| {
            let given = Vec::from_iter(calls.iter().filter_map(|&at| all[at].arguments.get(place)));
            let is_memo =
                |number: &usize| self.memory.0.get(*number).is_some_and(|it| it.is_map) || self.is_filled(*number);
            let is_one = given.iter().all(|it| it.1 == given[0].1);
            let is_passed_along = given[0].1.as_ref().is_some_and(|it| is_one && is_memo(it));
            // In a short run an argument may not have come to change.
            let is_worked_out = |site: &Site| site.passes.get(place).is_some_and(|it| site.axes.get(place) != Some(it));
            let mut sites = self.sites.iter().filter(|site| site.name == self.sites[all[calls[0]].site].name);
            let may_change = given[0].1.is_none() && (given.len() < calls.len() || sites.any(is_worked_out));
            !is_passed_along && (may_change || given.iter().any(|it| it.0 != given[0].0))
        };
        let most = calls.iter().map(|&at| all[at].arguments.len()).max().unwrap_or(0);
        let mut places: Vec<usize> = (0..most).filter(changes).collect();
        if places.is_empty() {
            places
                .extend((0..most).filter(|&place| all[calls[0]].arguments.get(place).is_some_and(|it| it.1.is_none())));
        }
        let mut alike: HashMap<Vec<String>, Vec<usize>> = HashMap::new();
        for &at in calls {
            let given = places.iter().filter_map(|&place| self.calls[at].arguments.get(place));
            let texts: Vec<String> = given.map(|it| self.memory.written(&Value::read(&it.0), 0)).collect();
            self.calls[at].label = Vec::from_iter(texts.iter().map(|it| abridged(it, MAX_LABEL))).join(", ");
            if texts.iter().all(|text| !text.contains(['…', '<']) || text.starts_with('"')) {
                alike.entry(texts).or_default().push(at);
            }
        }
        // A function that gives nothing, or not always the same, depends on more than its arguments.
        for same in alike.into_values() {
            let values: HashSet<&Value> = same.iter().filter_map(|&at| self.calls[at].value.as_ref()).collect();
            if values.len() <= 1 && ["None", "undefined"].iter().all(|it| !values.contains(&Value::read(it))) {
                for (nth, &at) in same.iter().enumerate() {
                    (self.calls[at].subproblem, self.calls[at].repeats) = (Some(same[0]), nth);
                }
            }
        }
        places
    }

    /// Whether its cells are written and never taken away, as a memo's are and a path's are not.
    fn is_filled(&self, root: usize) -> bool {
        let is_kept = || self.memory.0[root].slots.iter().flat_map(|slot| &slot.1).all(|it| it.value.is_some());
        self.depths.contains_key(&root) && is_kept()
    }

    /// A hit never runs the function's body, or only looks its value up in a table that the recursion fills.
    fn find_hits(&mut self) {
        let mut memos = HashSet::new();
        for (write, call) in self.writes.iter().filter_map(|write| Some((write, write.call?))) {
            self.calls[call].has_written = true;
            memos.insert(write.address.root);
        }
        let mut hits = 0;
        for call in &mut self.calls {
            let mut reads = call.reads.iter().filter(|read| !read.is_tested);
            let is_looked_up =
                reads.next().is_some_and(|it| memos.contains(&it.address.root) && it.value == call.value)
                    && reads.next().is_none();
            let is_idle = call.beneath == 0 && !call.has_written;
            call.is_hit = is_idle && (is_looked_up || !call.has_run && call.repeats > 0);
            hits += u64::from(call.is_hit);
            call.hits_so_far = hits;
        }
    }

    /// Makes a table of what a function gives, if a few whole numbers are all that changes.
    fn tabulate(&mut self, calls: &[usize], places: &[usize]) -> Option<()> {
        let key_of = |call: &Call| -> Option<Key> {
            call.subproblem?;
            places.iter().map(|&place| Part::read(call.arguments.get(place)?.0.rsplit('=').next()?)).collect()
        };
        let keys: HashMap<usize, Key> = calls.iter().filter_map(|&at| Some((at, key_of(&self.calls[at])?))).collect();
        if !(1..=MAX_AXES).contains(&places.len()) || keys.len() + 1 < calls.len() {
            return None;
        }
        let (root, function) = (self.memory.0.len(), self.sites[self.calls[calls[0]].site].clone());
        let axes = Vec::from_iter(places.iter().map(|&place| function.axes.get(place).cloned().unwrap_or_default()));
        let read = |at: usize| {
            let (call, address) = (&self.calls[at], Address { root, at: keys.get(&at)?.clone() });
            Some(Read { address, time: call.ended? + 1, value: call.value.clone(), is_tested: false })
        };
        let (mut container, mut sites, mut writes) = (Container::default(), HashMap::new(), Vec::new());
        let mut returns = Vec::from_iter(calls.iter().filter_map(|&at| Some((read(at)?, at))));
        returns.sort_by_key(|(own, _)| own.time);
        let mut results = Vec::new();
        for (own, at) in returns {
            let (call, time) = (&self.calls[at], own.time - 1);
            results.extend(call.parent.is_none().then(|| own.clone()));
            let Some(value) = own.value.filter(|_| container.versions(&own.address.at).is_empty()) else { continue };
            container.put(own.address.at.clone(), time, Some(value.clone()), true);
            let next = self.sites.len() + sites.len();
            let site = *sites.entry(call.line.unwrap_or(0)).or_insert(next);
            let mut reads = Vec::from_iter(call.children(at, &self.calls).filter_map(read));
            reads.extend(call.reads.iter().filter(|read| !self.is_of_a_table(read)).cloned());
            let names = own.address.at.iter().map(Part::to_string).collect();
            writes.push(Write { time, site, address: own.address, value, reads, names, turn: 0, call: Some(at) });
        }
        let mut lines = Vec::from_iter(sites);
        lines.sort_by_key(|(_, site)| *site);
        let site = |(line, _)| Site { line, axes: axes.clone(), names: axes.clone(), r#loop: None, ..function.clone() };
        self.sites.extend(lines.into_iter().map(site));
        container.is_map = true;
        container.names.push((0, format!("{}({})", function.name, axes.join(", "))));
        self.memory.0.push(container);
        self.depths.insert(root, places.len());
        self.writes.extend(writes);
        self.result.as_mut()?.1.extend(results);
        None
    }
}
