//! What a picture makes plain. Each note says only what surely happened.

use std::collections::{HashMap, HashSet};

use engine::count::counted;

use crate::memory::Address;
use crate::run::{Read, Recording, Write};
use crate::value::{Value, brief};

impl Recording {
    pub(crate) fn notes(&self) -> Vec<String> {
        let notes =
            [self.shared_rows(), self.wrapped_index(), self.missing_cell(), self.early_read(), self.idle_memo()];
        notes.into_iter().flatten().collect()
    }

    fn cell_name(&self, address: &Address) -> String {
        format!("{}{}", self.name_of(address.root), self.memory.indexes(address))
    }

    fn own_writes(&self) -> &[Write] {
        &self.writes[..self.own_writes]
    }

    /// A list that is several rows at the time of a write to it.
    pub(crate) fn shared_rows(&self) -> Option<String> {
        let mut seen = HashSet::new();
        let mut firsts = self.own_writes().iter().filter(|it| it.address.at.len() > 1 && seen.insert(it.address.root));
        firsts.find_map(|Write { address, time, .. }| {
            let (row, key) = self.memory.holder(address.root, &address.at, *time)?;
            let own = Address { root: address.root, at: address.at[..address.at.len() - key.len()].into() };
            let (parent, _) = self.memory.holder(own.root, &own.at, *time)?;
            let is_it = |value: &Value| matches!(value, Value::Container(it) if self.memory.0.get(*it).is_some_and(|it| std::ptr::eq(it, row)));
            let rows = parent.cells(*time).filter(|(_, value)| is_it(value)).count() as u64;
            let name = self.name_of(own.root);
            (rows > 1).then(|| {
                format!("{} of {name} are one and the same list, so a write to one shows in all.", counted(rows, "row"))
            })
        })
    }

    fn wrapped_index(&self) -> Option<String> {
        let wrap = self.wraps.first()?;
        let site = &self.sites[wrap.site];
        let (line, written, index, place) = (site.line, site.axes.last()?, wrap.index, wrap.place);
        Some(format!("On line {line} the index {written} is {index}, which Python wraps round to {place}."))
    }

    /// JavaScript gives `undefined` for it, and goes on.
    fn missing_cell(&self) -> Option<String> {
        let spoilt = ["NaN", "undefined"].map(Value::read);
        let write = self.own_writes().iter().find(|write| spoilt.contains(&write.value))?;
        let read = write.reads.iter().find(|read| read.value.is_none() && !read.is_tested)?;
        let (line, value) = (self.sites[write.site].line, self.memory.written(&write.value, write.time));
        Some(format!(
            "Line {line} reads {}, which does not exist, and so writes {value}.",
            self.cell_name(&read.address)
        ))
    }

    /// A note on a cell that is read too soon, only where each cell is written once, by the line that reads it. A table
    /// that is improved again and again, or an input that is changed in place, is meant to be read first.
    fn early_read(&self) -> Option<String> {
        let mut written: HashMap<&Address, Vec<&Write>> = HashMap::new();
        self.own_writes().iter().for_each(|write| written.entry(&write.address).or_default().push(write));
        let is_again = |writes: &&Vec<&Write>| writes.windows(2).any(|pair| pair[0].site == pair[1].site);
        let rewritten: HashSet<usize> =
            written.values().filter(is_again).map(|writes| writes[0].address.root).collect();
        let is_own_cell = |write: &Write, read: &Read| read.address == write.address;
        self.own_writes().iter().filter(|write| !rewritten.contains(&write.address.root)).find_map(|write| {
            write.reads.iter().filter(|read| !read.is_tested && !is_own_cell(write, read)).find_map(|read| {
                let (later, before) = (*written.get(&read.address)?.last()?, read.value.as_ref()?);
                let is_early = read.address.root == write.address.root && later.time > write.time && later.value != *before;
                let is_filled_anew = later.site == write.site && !later.reads.iter().any(|it| is_own_cell(later, it));
                let is_blank = |it: &&Write| it.address.root == write.address.root && it.site == write.site;
                let first = |it: &Write| self.memory.find(it.address.root, &it.address.at, write.time).and_then(|it| it.value.as_ref());
                let waiting = self.own_writes().iter().filter(is_blank).filter(|it| it.time > write.time);
                (is_early && is_filled_anew && waiting.take(50).all(|it| first(it) == Some(before))).then(|| {
                    let [before, after] = [before, &later.value].map(|it| brief(&self.memory.written(it, self.end)));
                    let (line, cell) = (self.sites[write.site].line, self.cell_name(&read.address));
                    format!("Line {line} reads {cell} while it still holds {before}. Only later is it given its value, {after}.")
                })
            })
        })
    }

    /// A subproblem is stored, and then worked out again, and no call is ever answered from the memo.
    fn idle_memo(&self) -> Option<String> {
        if self.calls.last()?.hits_so_far > 0 {
            return None;
        }
        let is_stored =
            |write: &&Write| write.call.is_some_and(|call| self.calls[call].value.as_ref() == Some(&write.value));
        let stored: HashMap<usize, &Write> =
            self.own_writes().iter().filter(is_stored).filter_map(|it| Some((it.call?, it))).collect();
        let (again, write) = self.calls.iter().enumerate().find_map(|(at, call)| {
            let first = call.subproblem.filter(|&first| self.calls[first].ended.is_some_and(|it| it < call.begun))?;
            Some((call, [*stored.get(&first).filter(|_| call.beneath > 0)?, *stored.get(&at)?]))
        })?;
        let (name, call) = (self.name_of(write[0].address.root), self.call_name(again));
        Some(match write[0].address.root == write[1].address.root {
            true => format!("No call is ever answered from {name}: {call} is stored in it, and then worked out again."),
            false => format!(
                "No call is ever answered from {name}: {call} is stored in one {name}, and then worked out again with another."
            ),
        })
    }
}
