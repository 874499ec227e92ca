//! A whole table as rows of text, to hand out.

use super::knight_attacks::scan::plain_pairs;
use super::knight_walks::waves;
use crate::board::Square;
use crate::count::counted;
use crate::dp::Cell;
use crate::dp::plain::PlainTable;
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

/// Every digit of every cell, with `#` for a wall. `None` past [`MAX_SHEET_CELLS`], or with no cells.
pub fn sheets(puzzle: &Puzzle, names: Names) -> Option<Vec<Sheet>> {
    let size = puzzle.size();
    if !puzzle.has_paths() {
        let pairs = (puzzle.marks.len() as u64 * 4 <= MAX_SHEET_CELLS).then(|| plain_pairs(&puzzle.marks))?;
        let mut rows = vec![vec!["pair".into(), "knight".into(), "attacks".into()]];
        for (&[upper, lower], number) in pairs.iter().zip(1u32..) {
            rows.push(vec![number.to_string(), names.square(upper), names.square(lower)]);
        }
        return Some(vec![Sheet { title: "Attacking pairs".into(), rows }]);
    }
    if !(1..=MAX_SHEET_CELLS).contains(&size.area()) {
        return None;
    }
    let recurrence = super::of(puzzle.problem).recurrence(puzzle);
    let recurrence = recurrence.unwrap_or_else(|| finish(async |meter| waves(puzzle, meter).await.0));
    let table = (recurrence.cells() <= MAX_SHEET_CELLS).then(|| PlainTable::fill(recurrence))?;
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
