//! The turns of a loop, as the rows of a table that is unrolled.

use crate::events::Time;
use crate::memory::{Address, Version};
use crate::run::{Read, Recording, Write};
use crate::value::{Key, Part};

/// What a cell shows.
pub struct Shown<'a> {
    pub version: &'a Version,
    pub is_written: bool,
}

#[derive(Clone)]
pub struct Pass {
    /// The row that it writes: a container, or one row of that.
    pub row: Address,
    /// The time of the pass's first write; `until` is after its last.
    from: Time,
    until: Time,
    /// The value of the loop's name.
    label: String,
}

pub struct Passes {
    /// The site of the loop.
    pub site: usize,
    /// How many leading indexes only choose among the rows, as `i % 2` does.
    pub skip: usize,
    pub depth: usize,
    /// Whether two turns write one cell. If not, it is unrolled only to be matched, as on a larger input they may.
    pub is_rewritten: bool,
    pub all: Vec<Pass>,
}

impl Passes {
    pub fn row_of(&self, Address { root, at }: &Address) -> Address {
        Address { root: *root, at: at[..self.skip.min(at.len())].into() }
    }

    /// The row that the first turn reads under the name by which later ones read the row before, or else its own.
    pub fn before_the_loop(&self, recording: &Recording, turns: &[&[&Write]]) -> Pass {
        let (own, memory) = (self.row_of(&turns[0][0].address), &recording.memory);
        let name = |read: &Read| memory.0[read.address.root].name(Some(read.time));
        let (row, end) = (&memory.0[own.root], turns[0][turns[0].len() - 1].time + 1);
        let is_like_it = |read: &&Read| read.address.at.len() == self.depth;
        let is_the_row_before = |read: &&Read| {
            self.row_of(&read.address) == own || memory.0[read.address.root].cells(read.time).eq(row.cells(end))
        };
        let later = turns
            .get(1)
            .into_iter()
            .flat_map(|turn| turn.iter().take(3))
            .flat_map(|write| &write.reads)
            .filter(is_like_it)
            .find(is_the_row_before);
        let is_named_so = |read| Some(name(read)) == later.map(name) || row.names.iter().any(|it| it.1 == name(read));
        let mut first = turns[0].iter().flat_map(|write| &write.reads).filter(is_like_it);
        let before = first.find(|read| self.row_of(&read.address) != own && is_named_so(read));
        let row = before.map_or(own, |read| self.row_of(&read.address));
        Pass { row, from: 0, until: turns[0][0].time, label: "start".into() }
    }

    /// A turn that writes nothing leaves the row as it was.
    pub fn idle_until(&mut self, turn: usize) {
        let before = self.all[self.all.len() - 1].clone();
        self.all.resize(turn.max(self.all.len()), Pass { from: before.until, label: "·".into(), ..before });
    }

    pub fn add(&mut self, recording: &Recording, turn: &[&Write]) {
        let first = turn[0];
        self.idle_until(first.turn);
        let named = recording.sites[first.site].names.iter().position(|name| name == self.name(recording));
        let label = named.and_then(|at| first.names.get(at)).filter(|it| !it.is_empty()).cloned();
        self.all.push(Pass {
            row: self.row_of(&first.address),
            from: first.time,
            until: turn[turn.len() - 1].time + 1,
            label: label.unwrap_or_else(|| first.turn.to_string()),
        });
    }

    /// The name of the loop's variable.
    pub fn name<'a>(&self, recording: &'a Recording) -> &'a str {
        recording.sites.get(self.site).and_then(|site| site.names.first()).map_or("turn", |name| name)
    }

    pub fn label(&self, pass: usize) -> &str {
        &self.all[pass].label
    }

    fn pass_of(&self, write: &Write) -> usize {
        if write.time < self.all[0].until { 0 } else { write.turn }
    }

    fn at(&self, pass: usize, address: &Address) -> Key {
        [Part::Whole(pass as i64)].into_iter().chain(address.at[self.skip..].iter().cloned()).collect()
    }

    pub fn place(&self, write: &Write) -> Key {
        self.at(self.pass_of(write), &write.address)
    }

    /// Where a read falls: in the write's own row if that turn has written it, or else in the latest row that shows it.
    pub fn place_read(&self, recording: &Recording, write: &Write, read: &Read) -> Option<Key> {
        let (own, memory) = (self.pass_of(write), &recording.memory);
        let row = self.row_of(Some(&read.address).filter(|it| it.at.len() == self.depth)?);
        let is_fresh =
            || memory.find(row.root, &read.address.at, read.time).is_some_and(|it| it.time >= self.all[own].from);
        if row == self.all[own].row && (own == 0 || is_fresh() || self.all[own - 1].row != row) {
            return Some(self.at(own, &read.address));
        }
        let holds_it = |&pass: &usize| {
            let Pass { row: other, until, .. } = &self.all[pass];
            let is_a_copy =
                || pass + 1 == own && memory.0[row.root].cells(read.time).eq(memory.0[other.root].cells(*until));
            (*other == row || self.skip == 0 && is_a_copy())
                && self
                    .cell(recording, &self.at(pass, &read.address), write.time)
                    .is_some_and(|it| it.version.value == read.value)
        };
        (own.saturating_sub(3)..own).rfind(holds_it).map(|pass| self.at(pass, &read.address))
    }

    /// Where a read after the loop falls in the table, if it reads the last row or a copy of it.
    pub fn place_in_last(&self, recording: &Recording, read: &Read) -> Option<Key> {
        let (last, memory) = (self.all.last().filter(|_| read.address.at.len() == self.depth)?, &recording.memory);
        let is_a_copy = || memory.0[read.address.root].cells(read.time).eq(memory.0[last.row.root].cells(last.until));
        (self.row_of(&read.address) == last.row || self.skip == 0 && is_a_copy())
            .then(|| self.at(self.all.len() - 1, &read.address))
    }

    pub fn cell<'a>(&self, recording: &'a Recording, at: &[Part], before: Time) -> Option<Shown<'a>> {
        let Pass { row, from, until, .. } =
            self.all.get(at.first()?.whole()? as usize).filter(|it| it.from < before || it.until <= before)?;
        let version = match &row.at[..] {
            [] => recording.memory.find(row.root, &at[1..], before.min(*until)),
            chosen => recording.memory.find(row.root, &[chosen, &at[1..]].concat(), before.min(*until)),
        }?;
        Some(Shown { version, is_written: version.is_written && version.time >= *from })
    }
}
