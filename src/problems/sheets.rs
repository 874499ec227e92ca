//! A whole table as rows of text, to hand out.

use super::knight_attacks::scan::plain_pairs;
use super::knight_walks::waves;
use crate::board::Square;
use crate::count::counted;
use crate::dp::plain::PlainTable;
use crate::dp::{Cell, Recurrence, Shape, Table};
use crate::job::finish;
use crate::notation::names::Names;
use crate::settings::{Base, Puzzle};

pub const MAX_SHEET_CELLS: u64 = 20_000;

/// One board of a table, or a list of pairs. Its first row and its first column are headings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub title: String,
    pub rows: Vec<Vec<String>>,
}

/// A spreadsheet keeps numbers below 10¹⁵. A grid's logarithms are rounded to eighths, so this is a sixteenth less.
const SPREADSHEET_BITS: f32 = 49.76;

/// The recurrence whose table is handed out, unless it has no cells or too many.
fn tabled(puzzle: &Puzzle) -> Option<Recurrence> {
    (puzzle.has_paths() && (1..=MAX_SHEET_CELLS).contains(&puzzle.size().area())).then_some(())?;
    let recurrence = super::of(puzzle.problem).recurrence(puzzle);
    let recurrence = recurrence.unwrap_or_else(|| finish(async |meter| waves(puzzle, meter).await.0));
    (recurrence.cells() <= MAX_SHEET_CELLS).then_some(recurrence)
}

/// How many cells, or looks of the scan, [`sheets`] would work through; `None` where it gives none.
pub fn sheet_cells(puzzle: &Puzzle) -> Option<u64> {
    let cells = if puzzle.has_paths() { tabled(puzzle)?.cells() } else { puzzle.marks.len() as u64 * 4 };
    (cells <= MAX_SHEET_CELLS).then_some(cells)
}

/// Whether the sheets have a number about as long as a spreadsheet keeps, or longer.
pub fn spreadsheets_would_round(puzzle: &Puzzle) -> bool {
    let Some(recurrence) = tabled(puzzle) else { return false };
    let last = recurrence.last_layer();
    // A walk's greatest count never falls, as its neighbours take it on.
    let first = if matches!(recurrence.shape, Shape::Waves { .. }) { 0 } else { last };
    finish(async |meter| {
        let Some(table) = Table::build(recurrence, meter).await else { return true };
        for layer in first..=last {
            if table.slice(layer, meter).await.peak >= SPREADSHEET_BITS {
                return true;
            }
        }
        false
    })
}

/// Every digit of every cell, with `#` for a wall. `None` past [`MAX_SHEET_CELLS`], or with no cells.
pub fn sheets(puzzle: &Puzzle, names: Names) -> Option<Vec<Sheet>> {
    let size = puzzle.size();
    if !puzzle.has_paths() {
        let pairs = sheet_cells(puzzle).map(|_| plain_pairs(&puzzle.marks))?;
        let mut rows = vec![vec!["pair".into(), "knight".into(), "attacks".into()]];
        for (&[upper, lower], number) in pairs.iter().zip(1u32..) {
            rows.push(vec![number.to_string(), names.square(upper), names.square(lower)]);
        }
        return Some(vec![Sheet { title: "Attacking pairs".into(), rows }]);
    }
    let table = PlainTable::fill(tabled(puzzle)?);
    let sheet = |layer: u32| {
        let mut rows = vec![vec!["row".to_owned()]];
        rows[0].extend((0..size.cols).map(|col| names.col(col)));
        for row in 0..size.rows {
            let mut cells = vec![names.row(row)];
            for square in (0..size.cols).map(|col| Square::new(row, col)) {
                let wall = puzzle.marks.contains(square);
                cells.push(if wall { "#".into() } else { table.value(Cell::new(layer, square)).to_string() });
            }
            rows.push(cells);
        }
        Sheet { title: sheet_title(puzzle, table.recurrence.is_grid(), layer), rows }
    };
    Some((0..=table.recurrence.last_layer()).map(sheet).collect())
}

fn sheet_title(puzzle: &Puzzle, grid: bool, layer: u32) -> String {
    let moves = counted(layer.into(), "move");
    match (grid, puzzle.base) {
        (true, Base::Start) => "Paths from the start".into(),
        (true, Base::Target) => "Paths to the target".into(),
        (false, Base::Start) => format!("After {moves}"),
        (false, Base::Target) => format!("With {moves} left"),
    }
}
