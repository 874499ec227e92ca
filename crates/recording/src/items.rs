//! The inputs that head a table's rows and columns: those that its writes always read at the same distance from
//! their own index, as `a[i - 1]` is for `dp[i][j]`.

use std::collections::{BTreeMap, BTreeSet};

use crate::events::Time;
use crate::run::{Read, Recording};
use crate::table::Table;
use crate::value::{Part, Value};

const OFFSETS: [i64; 3] = [-1, 0, 1];
const MAX_ON_AN_AXIS: usize = 2;
/// The most writes that are sampled to tell which inputs belong to an axis.
const MAX_WRITES: usize = 5_000;
const MAX_LETTERS: usize = 6;

#[derive(Clone, Copy)]
pub struct Items {
    pub root: usize,
    /// What to add to a cell's index to get its item's.
    offset: i64,
    time: Time,
}

/// How one input is used: when it is first read, by how many writes, and how many of them fit each axis and offset.
#[derive(Default)]
struct Usage {
    time: Time,
    count: usize,
    fits: BTreeMap<(usize, i64), usize>,
}

impl Items {
    /// The input items that belong to each of a table's axes.
    pub fn of(table: &Table, recording: &Recording) -> Vec<Vec<Self>> {
        let is_input = |read: &&Read| read.address.at.len() == 1 && !recording.depths.contains_key(&read.address.root);
        let writes =
            table.writes.iter().step_by(table.writes.len().div_ceil(MAX_WRITES)).map(|&at| &recording.writes[at]);
        let mut inputs: BTreeMap<usize, Usage> = BTreeMap::new();
        for write in writes {
            let (place, reads) = (table.place(write), write.reads.iter().filter(is_input));
            for root in BTreeSet::from_iter(reads.clone().map(|read| read.address.root)) {
                let Usage { count, fits, .. } =
                    inputs.entry(root).or_insert_with(|| Usage { time: write.time, ..Usage::default() });
                *count += 1;
                for (axis, offset) in (0..place.len()).flat_map(|axis| OFFSETS.map(|offset| (axis, offset))) {
                    let items = Self { root, offset, time: write.time };
                    *fits.entry((axis, offset)).or_default() +=
                        usize::from(reads.clone().any(|it| items.is(it, &place[axis])));
                }
            }
        }
        let along = |axis: usize| {
            let fitting = inputs.iter().filter_map(|(&root, Usage { time, count, fits })| {
                let (length, cells) = (recording.memory.0[root].slots.len(), table.axes[axis].len());
                let suits = |offset: &i64| 10 * fits[&(axis, *offset)] >= 7 * count && length.abs_diff(cells) <= 2;
                let is_snug = |offset: &i64| length as i64 - offset == cells as i64;
                let offset = OFFSETS.into_iter().filter(suits).max_by_key(|it| (is_snug(it), fits[&(axis, *it)]))?;
                Some(Self { root, offset, time: *time })
            });
            fitting.filter(|items| items.are_short(recording)).take(MAX_ON_AN_AXIS).collect()
        };
        (0..table.axes.len()).map(along).collect()
    }

    fn are_short(&self, recording: &Recording) -> bool {
        let is_short =
            |value: &Value| matches!(value, Value::Plain(it) | Value::Text(it) if it.chars().count() <= MAX_LETTERS);
        recording.memory.0[self.root].cells(self.time).all(|(_, value)| is_short(value))
    }

    fn key(&self, index: &Part) -> Option<[Part; 1]> {
        Some([Part::Whole(index.whole()?.checked_add(self.offset)?)])
    }

    /// Whether a read is of the item that heads this index.
    pub fn is(&self, read: &Read, index: &Part) -> bool {
        read.address.root == self.root && self.key(index).is_some_and(|key| read.address.at == key)
    }

    pub fn at(&self, index: &Part, recording: &Recording) -> String {
        let version = self.key(index).and_then(|key| recording.memory.0[self.root].version(&key, self.time));
        match version.and_then(|version| version.value.as_ref()) {
            Some(Value::Text(text)) => text.replace(' ', "␣"),
            Some(Value::Plain(text)) => text.to_string(),
            _ => String::new(),
        }
    }
}
