//! The tables that a run can be shown as. A table is the containers of one name, of which one is on show at a time.

use std::collections::{BTreeSet, HashSet};

use crate::events::Time;
use crate::memory::Version;
use crate::replay::{Read, Recording, Write};
use crate::unrolling::{self, Passes};
use crate::value::{Key, Part, Value};

/// An axis of numbers has no gaps, unless they would be so many times its cells.
const MAX_SPARSENESS: i64 = 4;

pub struct Table {
    pub name: String,
    /// Its writes, in order, by their places in the recording.
    pub writes: Vec<usize>,
    /// The containers that it is made of.
    pub roots: BTreeSet<usize>,
    /// The values along each axis, in order. The last two are the rows and the columns.
    pub axes: Vec<Vec<Part>>,
    pub axis_names: Vec<String>,
    /// If it is unrolled. Its first axis then counts them.
    pub passes: Option<Passes>,
    /// Whether it holds what a recursion returns, and is no table of the code's own.
    pub is_of_calls: bool,
}

/// What a cell shows.
pub struct Shown<'a> {
    pub version: &'a Version,
    pub is_written: bool,
}

impl Recording {
    /// The plain ones in the order of their first writes, with no axes yet.
    fn plain_tables(&self) -> Vec<Table> {
        let mut tables: Vec<Table> = Vec::new();
        for (at, Write { address, .. }) in self.writes.iter().enumerate() {
            let (name, depth, is_of_calls) = (self.name_of(address.root), address.at.len(), at >= self.own_writes);
            let place = tables.iter().position(|it| it.name == name && it.axes.len() == depth).unwrap_or_else(|| {
                let (writes, roots, axes) = (Vec::new(), BTreeSet::new(), vec![Vec::new(); depth]);
                tables.push(Table {
                    name: name.into(),
                    writes,
                    roots,
                    axes,
                    axis_names: Vec::new(),
                    passes: None,
                    is_of_calls,
                });
                tables.len() - 1
            });
            tables[place].writes.push(at);
            tables[place].roots.insert(address.root);
        }
        tables
    }

    /// All that can be shown, the one that matters most first.
    pub(crate) fn tables(&self) -> Vec<Table> {
        let mut tables = self.plain_tables();
        for at in 0..tables.len() {
            tables[at].axes = self.axes_of(&tables[at].roots, tables[at].axes.len());
            if tables[..at].iter().any(|other| other.name == tables[at].name) {
                tables[at].name += &format!(" ({})", at + 1);
            }
        }
        tables.extend(unrolling::unrolled(self, &tables));
        tables.iter_mut().for_each(|table| table.name_axes(self));
        tables.sort_by_cached_key(|table| std::cmp::Reverse(table.merit(self)));
        tables
    }

    fn axes_of(&self, roots: &BTreeSet<usize>, depth: usize) -> Vec<Vec<Part>> {
        let (mut axes, mut seen) = (vec![BTreeSet::new(); depth], HashSet::new());
        let mut waiting = Vec::from_iter(roots.iter().map(|&root| (root, 0)));
        while let Some((number, first)) = waiting.pop() {
            let Some(container) = self.memory.0.get(number).filter(|_| seen.insert((number, first))) else { continue };
            for (key, versions) in container.slots.iter().filter(|slot| slot.0.len() == container.arity()) {
                axes[first..].iter_mut().zip(key).for_each(|(axis, part)| _ = axis.insert(part));
                for version in versions.iter().filter(|_| first + key.len() < depth) {
                    if let Some(Value::Container(row)) = version.value {
                        waiting.push((row, first + key.len()));
                    }
                }
            }
        }
        axes.into_iter().map(without_gaps).collect()
    }
}

fn without_gaps(parts: BTreeSet<&Part>) -> Vec<Part> {
    match (parts.first(), parts.last()) {
        (Some(&&Part::Whole(first)), Some(&&Part::Whole(last)))
            if last.saturating_sub(first) < MAX_SPARSENESS * parts.len() as i64 =>
        {
            (first..=last).map(Part::Whole).collect()
        }
        _ => parts.into_iter().cloned().collect(),
    }
}

impl Table {
    /// A table whose cells read one another is the one that the code is about. Unrolled, it comes first only where its
    /// rows would otherwise be seen one at a time.
    fn merit(&self, recording: &Recording) -> impl Ord + use<> {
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

    /// Its latest write before a time, or else its first.
    pub fn latest<'a>(&self, recording: &'a Recording, before: Time) -> &'a Write {
        &recording.writes[self.writes[self.writes_before(recording, before).saturating_sub(1)]]
    }

    pub fn writes_before(&self, recording: &Recording, before: Time) -> usize {
        self.writes.partition_point(|&write| recording.writes[write].time < before)
    }

    pub fn place(&self, write: &Write) -> Key {
        self.passes.as_ref().map_or_else(|| write.address.at.clone(), |passes| passes.place(write))
    }

    /// Where one of a write's reads stands, if that is on this table.
    pub fn place_read(&self, recording: &Recording, write: &Write, read: &Read) -> Option<Key> {
        match &self.passes {
            Some(passes) => passes.place_read(recording, write, read),
            None => (read.address.root == write.address.root && read.address.at.len() == self.axes.len())
                .then(|| read.address.at.clone()),
        }
    }

    /// The same for one of the result's reads, which come after its `last` write.
    pub fn place_result(&self, recording: &Recording, last: &Write, read: &Read) -> Option<Key> {
        let own = self.passes.as_ref().and_then(|passes| passes.place_in_last(recording, read));
        own.or_else(|| self.place_read(recording, last, read))
    }

    /// `root` is that of its [latest](Table::latest) write.
    pub fn cell<'a>(&self, recording: &'a Recording, root: usize, at: &[Part], before: Time) -> Option<Shown<'a>> {
        match &self.passes {
            Some(passes) => passes.cell(recording, at, before),
            None => {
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
