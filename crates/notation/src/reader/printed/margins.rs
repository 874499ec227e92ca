//! Takes the labels, the frame and the answer off a table, and checks its shape.

use super::blocks::{Block, is_lone};
use super::lines::{Row, Standing};
use crate::reader::cell::Meaning;
use crate::reader::divider::BARS;
use crate::reader::error::{ReadError, refuse, unexpected};
use crate::reader::labels::Run;
use crate::reader::padding::check_frame;
use crate::reader::table::Table;
use crate::reader::text::{line_of, numbers_in};

pub fn strip(text: &str, block: &Block<'_>, has_others: bool) -> Result<Vec<Vec<String>>, ReadError> {
    let lines = block.rows.iter().map(|row| row.text).collect();
    let table = Table { text, rows: lines, divider: BARS, meaning: Meaning::Numbers, ..Table::default() };
    let mut rows = block.rows.clone();
    spell_out(&mut rows);
    if let Some(dots) = rows.iter().flat_map(Row::filled).find(|cell| *cell == "...") {
        return Err(unexpected(text, dots));
    }
    check_frame(&table)?;
    drop_labels(&mut rows, block.is_ruled, &table);
    let widths = widths(&rows);
    match table.size_of(&widths) {
        Err(fault) if has_others => refuse!("{fault} That table begins on line {}.", line_of(text, rows[0].text)),
        Err(fault) => Err(fault),
        Ok(_) => Ok(rows.iter().map(|row| row.cells.iter().map(|&cell| cell.into()).collect()).collect()),
    }
}

fn widths(rows: &[Row<'_>]) -> Vec<usize> {
    rows.iter().map(|row| row.cells.len()).collect()
}

/// Rows such as `WLW` have a cell to a letter.
fn spell_out(rows: &mut [Row<'_>]) {
    let is_mixed = |cells: &Vec<&str>| cells.iter().any(|cell| *cell != cells[0] || ["W", "L"].contains(cell));
    let spelt = rows.iter().map(Row::spelt_out).take_while(Option::is_some).flatten().collect::<Vec<_>>();
    if spelt.iter().any(is_mixed) {
        rows.iter_mut().zip(spelt).for_each(|(row, cells)| row.cells = cells);
    }
}

fn drop_labels(rows: &mut Vec<Row<'_>>, is_ruled: bool, table: &Table<'_>) {
    let is_lettered = |run: Run| run.is_unmistakable(Meaning::Numbers);
    // A chessboard has its letters below, or on both sides.
    let footer =
        if rows.len() > 1 { rows.pop_if(|row| row.as_header().is_some_and(|it| is_lettered(it.0))) } else { None };
    if matches!(&rows[..], [.., above, last] if is_lone(last) && above.width() > 1) {
        rows.pop();
    }
    let header = rows[0].as_header().filter(|_| rows.len() > 1);
    let mut body = rows[1..].to_vec();
    drop_padding(&mut body, table);
    let width = widths(&body).into_iter().max().unwrap_or(0);
    let is_indexed = |rows: &[Row<'_>]| Run::of(rows.iter().map(|row| row.cells.first().copied().unwrap_or("")));
    let (is_header, mut has_index) = header.map_or((false, false), |(run, count, has_corner)| {
        let is_labelled = rows[0].standing == Standing::Plain && body[0].standing != Standing::Plain;
        let is_plain = is_ruled || has_corner || is_lettered(run);
        // A lone 0 or 1 may be the top of a triangle.
        let is_over_index = count + 1 == width
            && is_indexed(&body).is_some()
            && (is_plain || count > 1 || rows[0].text.starts_with([' ', ',', '\t']) && rows[0].filled().eq(["0"]));
        (is_over_index || count == width && (is_plain || is_labelled), is_over_index)
    });
    let is_size = numbers_in(rows[0].text).is_some_and(|size| size == [body.len() as u32, width as u32]) && width != 2;
    let is_answer =
        is_lone(&rows[0]) && width > 1 && body.iter().all(|row| row.cells.len() == width) && rows.len() + width > 4;
    if is_header || is_size && !body.is_empty() || is_answer {
        *rows = body;
    } else {
        drop_padding(rows, table);
    }
    has_index |= is_indexed(rows).is_some_and(|run| {
        is_lettered(run) && rows[0].cells.len() > 1 || footer.is_some_and(|it| it.width() + 1 == rows[0].cells.len())
    });
    if has_index {
        rows.iter_mut().for_each(|row| drop(row.cells.drain(..1)));
    }
}

/// Frames and doubled tabs leave empty columns, and a divider may end a row. Any other empty cell is a square.
fn drop_padding(rows: &mut [Row<'_>], table: &Table<'_>) {
    let mut is_used = vec![false; widths(rows).into_iter().max().unwrap_or(0)];
    for row in rows.iter() {
        row.cells.iter().zip(&mut is_used).for_each(|(cell, is_used)| *is_used |= !cell.is_empty());
    }
    for row in rows.iter_mut() {
        row.cells = row.cells.iter().zip(&is_used).filter(|it| *it.1).map(|it| *it.0).collect();
    }
    let end = |row: &Row<'_>| row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    let trimmed: Vec<usize> = rows.iter().map(end).collect();
    if table.is_whole(&trimmed) || !table.is_whole(&widths(rows)) {
        rows.iter_mut().zip(trimmed).for_each(|(row, width)| row.cells.truncate(width));
    }
}
