//! Where the board stands in a table that has a row and a column to spare, or a border.

use crate::question::{Case, Square};

/// A border of two on each side, which a knight's table may have.
const MAX_PADDING: usize = 4;

/// Cells as they were printed, row by row.
pub type Grid = Vec<Vec<String>>;

#[derive(Clone, Copy, PartialEq)]
pub struct Placing {
    /// Whether rows and columns are exchanged.
    turned: bool,
    top: usize,
    left: usize,
}

impl Placing {
    pub fn entry(self, table: &Grid, (row, col): Square) -> &str {
        let (row, col) = if self.turned { (col, row) } else { (row, col) };
        table.get(self.top + row).and_then(|cells| cells.get(self.left + col)).map_or("", String::as_str)
    }
}

pub fn size(table: &Grid) -> Square {
    (table.len(), table.iter().map(Vec::len).max().unwrap_or(0))
}

pub fn placings(table: &Grid, case: &Case) -> Vec<Placing> {
    let (height, width) = size(table);
    let most = if case.moves > 0 { MAX_PADDING } else { MAX_PADDING / 2 };
    let spare = |side: usize, needed: usize| side.checked_sub(needed).filter(|&spare| spare <= most);
    let fit = |(turned, rows, cols)| Some((turned, spare(height, rows)?, spare(width, cols)?));
    let found = [(false, case.rows, case.cols), (true, case.cols, case.rows)].into_iter().find_map(fit);
    let all = |(turned, down, across)| {
        (0..=down).flat_map(move |top| (0..=across).map(move |left| Placing { turned, top, left }))
    };
    found.into_iter().flat_map(all).collect()
}

/// Layers with nothing between them.
pub fn cut(table: Grid, case: &Case) -> Vec<Grid> {
    let (all, width) = size(&table);
    let height = case.rows + width.saturating_sub(case.cols);
    if all.is_multiple_of(height) { table.chunks(height).map(<[_]>::to_vec).collect() } else { vec![table] }
}
