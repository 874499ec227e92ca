//! Lists that one loop fills side by side, one from another, as the rows of one table.

use crate::run::Recording;
use crate::table::Table;
use crate::value::Part;

const MAX_ROWS: usize = 6;

pub fn stacked(recording: &Recording, tables: &[Table], unrolled: &[Table]) -> Option<Table> {
    let writes_of = |table: &Table| Vec::from_iter(table.writes.iter().map(|&at| &recording.writes[at]));
    let loop_of = |table: &Table| recording.sites[writes_of(table).last()?.site].r#loop;
    // Rows that take turns are written again and again, and are unrolled instead.
    let fills_once = |table: &Table| unrolled.iter().all(|it| !it.is_telling() || it.roots.is_disjoint(&table.roots));
    let is_a_list =
        |table: &&Table| table.axes.len() == 1 && table.roots.len() == 1 && !table.is_of_calls && fills_once(table);
    let reads = |table: &Table, other: &Table| {
        let mut reads = writes_of(table).into_iter().flat_map(|write| &write.reads);
        table.name != other.name && reads.any(|read| other.roots.contains(&read.address.root))
    };
    let lists = Vec::from_iter(tables.iter().filter(is_a_list).filter(|list| loop_of(list).is_some()));
    let is_beside = |a: &Table, b: &Table| a.axes == b.axes && loop_of(a) == loop_of(b);
    let first = lists.iter().find(|a| lists.iter().any(|b| is_beside(a, b) && reads(a, b)))?;
    let mut rows = Vec::from_iter(lists.iter().filter(|list| is_beside(first, list)).take(MAX_ROWS));
    // An axis is searched, so it is in order.
    rows.sort_by_key(|row| &row.name);
    let names = Vec::from_iter(rows.iter().map(|row| Part::Text(row.name.as_str().into())));
    let roots = Vec::from_iter(rows.iter().flat_map(|row| &row.roots).copied());
    let mut writes = Vec::from_iter(rows.iter().flat_map(|row| &row.writes).copied());
    writes.sort_unstable();
    Some(Table {
        name: Vec::from_iter(rows.iter().map(|row| row.name.as_str())).join(", "),
        writes,
        roots: roots.iter().copied().collect(),
        axes: vec![names, first.axes[0].clone()],
        axis_names: Vec::new(),
        passes: None,
        rows: roots,
        is_of_calls: false,
    })
}
