//! One row that is written again and again, or rows that take turns, as the table that they stand for. It has a row
//! for each turn of the outermost loop, and one for what was there before.

use std::collections::{BTreeSet, HashMap};

use crate::passes::Passes;
use crate::run::{Recording, Write};
use crate::table::Table;
use crate::value::Part;

const MAX_PASSES: usize = 100_000;

/// One unrolled table for each group of tables that share a name, where the group can be unrolled.
pub fn unrolled(recording: &Recording, tables: &[Table]) -> Vec<Table> {
    let names = |table: &Table| -> BTreeSet<&str> {
        table.roots.iter().flat_map(|&root| &recording.memory.0[root].names).map(|name| name.1.as_str()).collect()
    };
    let mut families: Vec<(BTreeSet<&str>, Vec<&Table>)> = Vec::new();
    for table in tables.iter().filter(|table| !table.is_of_calls) {
        let own = names(table);
        match families.iter_mut().find(|it| !it.0.is_disjoint(&own) && it.1[0].axes.len() == table.axes.len()) {
            Some((names, members)) => {
                names.extend(own);
                members.push(table);
            }
            None => families.push((own, vec![table])),
        }
    }
    families.iter().filter_map(|(_, members)| unroll(recording, members)).collect()
}

fn unroll(recording: &Recording, members: &[&Table]) -> Option<Table> {
    let mut writes = Vec::from_iter(members.iter().flat_map(|table| &table.writes).copied());
    writes.sort_unstable();
    let loop_of = |write: &Write| recording.sites[write.site].r#loop;
    let site = loop_of(&recording.writes[writes[writes.len() - 1 - writes.len() / 4]])?;
    let last = writes.iter().rposition(|&at| loop_of(&recording.writes[at]) == Some(site))?;
    writes.truncate(last + 1);
    let all = Vec::from_iter(writes.iter().map(|&at| &recording.writes[at]));
    let looped = &all[all.iter().position(|write| loop_of(write) == Some(site))?..];
    let is_orderly = looped.iter().all(|write| loop_of(write) == Some(site) && write.call.is_none() && write.turn > 0)
        && looped.is_sorted_by_key(|write| write.turn)
        && looped[looped.len() - 1].turn < MAX_PASSES;
    let turns = Vec::from_iter(looped.chunk_by(|a, b| a.turn == b.turn));
    let (depth, rows) = (members[0].axes.len(), members[0].axes[0].len());
    let keeps_to_a_row = |turn: &&[&Write]| turn.iter().all(|write| write.address.at[0] == turn[0].address.at[0]);
    let skip = usize::from(depth > 1 && rows == 2 && turns.len() > 2 && turns.iter().all(keeps_to_a_row));
    let mut first_turns = HashMap::new();
    let is_rewritten = looped.iter().any(|it| *first_turns.entry(&it.address.at[skip..]).or_insert(it.turn) != it.turn);
    let keeps_to_a_list = |turn: &&[&Write]| turn.iter().all(|write| write.address.root == turn[0].address.root);
    if !is_orderly || depth - skip > 2 || !turns.iter().all(keeps_to_a_list) {
        return None;
    }
    let mut passes = Passes { site, skip, depth, is_rewritten, all: Vec::new() };
    passes.all.push(passes.before_the_loop(recording, &turns));
    turns.iter().for_each(|turn| passes.add(recording, turn));
    passes.idle_until(recording.turns.get(site).map_or(0, |turns| turns.saturating_add(1).min(MAX_PASSES)));
    let mut axes = vec![(0..passes.all.len() as i64).map(Part::Whole).collect()];
    let along = |axis: usize| BTreeSet::from_iter(members.iter().flat_map(|table| &table.axes[axis]).cloned());
    axes.extend((skip..depth).map(|axis| along(axis).into_iter().collect()));
    // What was written to another container before the loop has no place.
    let start = passes.all[0].row.clone();
    writes.retain(|&at| {
        recording.writes[at].time >= looped[0].time || passes.row_of(&recording.writes[at].address) == start
    });
    let name = format!("{} unrolled", recording.sites[looped[looped.len() - 1].site].name);
    let roots = members.iter().flat_map(|table| &table.roots).copied().collect();
    Some(Table {
        name,
        writes,
        roots,
        axes,
        axis_names: Vec::new(),
        passes: Some(passes),
        rows: Vec::new(),
        is_of_calls: false,
    })
}
