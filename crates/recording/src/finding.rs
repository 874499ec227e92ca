//! Finds the tables that a run can be shown as, and their axes.

use std::collections::{BTreeSet, HashSet};

use crate::run::{Recording, Write};
use crate::table::Table;
use crate::value::{Part, Value};
use crate::{stacking, unrolling};

/// An axis of numbers has no gaps, unless they would be so many times its cells.
const MAX_SPARSENESS: i64 = 4;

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
                    rows: Vec::new(),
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
        let unrolled = unrolling::unrolled(self, &tables);
        tables.extend(stacking::stacked(self, &tables, &unrolled).into_iter().chain(unrolled));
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
