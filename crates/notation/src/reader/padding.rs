//! Empty cells at the edge of a sheet, which are either padding or squares.

use super::cell::{Kind, Meaning};
use super::divider::{BARS, SIDES, Side, is_prose};
use super::error::{ReadError, refuse};
use super::labels::Run;
use super::table::Table;
use super::text::line_of;

/// Whether they are padding: whether the squares are written out, and not left empty but for a stray 0.
pub fn is_padded(table: &Table<'_>) -> bool {
    let ends_empty = |row: &&str| SIDES.iter().any(|&side| matches!(table.divider.peel(row, side), Some(("", _))));
    if table.meaning == Meaning::Numbers || !table.divider.is_sign() || !table.rows.iter().any(ends_empty) {
        return true;
    }
    let (mut spelt, mut filled, mut rows, mut span, mut has_empty_row) = (0, 0, 0, [usize::MAX, 0], false);
    let is_row = |line: &&&str| table.divider.divides(line) && !line.contains("--") && !is_prose(line, table.meaning);
    for line in table.rows.iter().filter(is_row) {
        let before = filled;
        for (col, cell) in table.cells(line).enumerate().filter(|(_, cell)| !cell.is_empty()) {
            (filled, span) = (filled + 1, [span[0].min(col), span[1].max(col + 1)]);
            spelt += usize::from(Kind::of(cell).is_some_and(Kind::spells_open));
        }
        (rows, has_empty_row) = (rows + u64::from(filled > before), has_empty_row || filled == before);
    }
    spelt as u64 >= rows * span[1].saturating_sub(span[0]) as u64 - filled && spelt > usize::from(has_empty_row)
}

/// Refuses a row that has lost the end of its frame, and perhaps more.
pub fn check_frame(table: &Table<'_>) -> Result<(), ReadError> {
    let rows = table.rows.iter().map(|row| row.trim()).filter(|row| table.divider == BARS && row.starts_with('|'));
    let framed = rows.clone().find(|row| row.ends_with('|')).map_or(0, |row| BARS.width(row));
    match rows.clone().find(|row| !row.ends_with('|') && BARS.width(row) < framed) {
        Some(row) => refuse!("Line {} lacks its last bar, so it may be cut short.", line_of(table.text, row)),
        None => Ok(()),
    }
}

/// Drops the bars that frame a table, and then the columns of padding.
pub fn drop_columns(table: &mut Table<'_>, is_padded: bool) {
    let divider = table.divider;
    // The first lines have no say if they are undivided, as a size may be.
    let is_empty = |table: &Table<'_>, side| {
        let is_empty = |(at, row): (usize, &&str)| divider.peel(row, side).map_or(at < 2, |(cell, _)| cell.is_empty());
        divider.is_sign()
            && table.rows.last().is_some_and(|row| divider.peel(row, side).is_some())
            && table.rows.iter().enumerate().all(is_empty)
    };
    let is_edge = |side| is_empty(table, side) || Run::down(&table.rows, divider, side).is_some();
    let is_framed = divider == BARS && is_edge(Side::Left) && is_edge(Side::Right);
    for side in SIDES {
        (is_framed && is_empty(table, side)).then(|| table.drop_column(side));
        while is_padded && is_empty(table, side) {
            table.drop_column(side);
            table.skipped.add("the empty columns", "");
        }
    }
    // Some rows of numbers may end in a divider and others not, and a sheet fills out a triangle.
    let trimmed: Vec<&str> = table.rows.iter().map(|row| row.trim_end_matches([' ', ',', ';', '\t'])).collect();
    if is_padded && table.meaning == Meaning::Numbers && trimmed != table.rows {
        let widths: Vec<usize> = trimmed.iter().map(|row| divider.width(row)).collect();
        if table.is_whole(&widths) && widths != [1, 2] {
            table.rows = trimmed;
        }
    }
}
