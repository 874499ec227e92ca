//! A table of a run: the containers of one name, of which one is on show at a time.

use std::collections::BTreeSet;

use crate::events::Time;
use crate::memory::Address;
use crate::passes::{Passes, Shown};
use crate::run::{Read, Recording, Write};
use crate::value::{Key, Part};

pub struct Table {
    pub name: String,
    /// The table's writes, in order, as indexes into the recording's.
    pub writes: Vec<usize>,
    /// The containers that it is made of.
    pub roots: BTreeSet<usize>,
    /// The values along each axis, in order. The last two are the rows and the columns.
    pub axes: Vec<Vec<Part>>,
    pub axis_names: Vec<String>,
    /// The passes of an unrolled table, which its first axis counts.
    pub passes: Option<Passes>,
    /// The container of each row, if the table is several lists side by side.
    pub rows: Vec<usize>,
    /// Whether it holds what a recursion returns, and is no table of the code's own.
    pub is_of_calls: bool,
}

impl Table {
    /// A table whose cells read one another is the one that the code is about. Unrolled, it comes first only where its
    /// rows would otherwise be seen one at a time.
    pub fn merit(&self, recording: &Recording) -> impl Ord + use<> {
        let reads_itself = |&&write: &&usize| {
            let write = &recording.writes[write];
            let is_other =
                |read: &Read| self.place_read(recording, write, read).is_some_and(|at| at != self.place(write));
            write.reads.iter().any(is_other)
        };
        let results = recording.result.iter().flat_map(|result| &result.1);
        let gives_the_result = results.filter(|it| !it.is_tested).any(|read| self.roots.contains(&read.address.root));
        let is_natural =
            self.passes.is_some() == (self.roots.len() > 1 || self.passes.as_ref().is_some_and(|it| it.skip > 0));
        (
            self.is_telling(),
            !self.is_of_calls,
            self.writes.iter().any(|it| reads_itself(&it)),
            gives_the_result,
            self.writes.len(),
            is_natural,
        )
    }

    /// Whether it shows more than the table that it is unrolled from, if it is.
    pub fn is_telling(&self) -> bool {
        self.passes.as_ref().is_none_or(|passes| passes.is_rewritten)
    }

    /// The table's latest write before a time, or else its first.
    pub fn latest<'a>(&self, recording: &'a Recording, before: Time) -> &'a Write {
        &recording.writes[self.writes[self.writes_before(recording, before).saturating_sub(1)]]
    }

    pub fn writes_before(&self, recording: &Recording, before: Time) -> usize {
        self.writes.partition_point(|&write| recording.writes[write].time < before)
    }

    pub fn place(&self, write: &Write) -> Key {
        match &self.passes {
            Some(passes) => passes.place(write),
            None => self.place_in_rows(&write.address).unwrap_or_else(|| write.address.at.clone()),
        }
    }

    fn place_in_rows(&self, Address { root, at }: &Address) -> Option<Key> {
        let (row, [column]) = (self.rows.iter().position(|row| row == root)?, &at[..]) else { return None };
        Some(vec![self.axes[0][row].clone(), column.clone()])
    }

    /// Where one of a write's reads stands, if that is on this table.
    pub fn place_read(&self, recording: &Recording, write: &Write, read: &Read) -> Option<Key> {
        match &self.passes {
            Some(passes) => passes.place_read(recording, write, read),
            None if !self.rows.is_empty() => self.place_in_rows(&read.address),
            None => (read.address.root == write.address.root && read.address.at.len() == self.axes.len())
                .then(|| read.address.at.clone()),
        }
    }

    /// Where one of the result's reads, which come after the `last` write, falls in this table.
    pub fn place_result(&self, recording: &Recording, last: &Write, read: &Read) -> Option<Key> {
        let own = self.passes.as_ref().and_then(|passes| passes.place_in_last(recording, read));
        own.or_else(|| self.place_read(recording, last, read))
    }

    /// `root` is that of its [latest](Table::latest) write.
    pub fn cell<'a>(&self, recording: &'a Recording, root: usize, at: &[Part], before: Time) -> Option<Shown<'a>> {
        match &self.passes {
            Some(passes) => passes.cell(recording, at, before),
            None => {
                let row = self.axes[0].iter().zip(&self.rows).find(|(name, _)| at.first() == Some(name));
                let (root, at) = row.map_or((root, at), |(_, &root)| (root, &at[1..]));
                let version = recording.memory.find(root, at, before)?;
                Some(Shown { version, is_written: version.is_written })
            }
        }
    }

    /// The index that the code writes for each axis, at the site that writes the most, unless that is only a number.
    pub fn name_axes(&mut self, recording: &Recording) {
        let usual = self.writes[self.writes.len() - 1 - self.writes.len() / 4];
        let name = |axis: usize| match &self.passes {
            Some(passes) if axis == 0 => passes.name(recording),
            _ if axis == 0 && !self.rows.is_empty() => "",
            _ if recording.is_of_names => ["name", "turn"][axis.min(1)],
            _ => {
                let sites =
                    [&usual].into_iter().chain(&self.writes).map(|&at| &recording.sites[recording.writes[at].site]);
                let mut written =
                    sites.filter_map(|it| it.axes.get(it.axes.len().checked_sub(self.axes.len() - axis)?));
                written.find(|index| index.contains(char::is_alphabetic)).map_or("", |index| index)
            }
        };
        self.axis_names = (0..self.axes.len()).map(|axis| name(axis).into()).collect();
    }
}
