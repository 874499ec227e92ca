//! A question's working as rows of text, to hand out.

use crate::board::Square;
use crate::count::counted;
use crate::dp::Cell;
use crate::dp::model::Model;
use crate::dp::plain_table::PlainTable;
use crate::dp::table::Table;
use crate::job::finish;
use crate::notation::names::Names;
use crate::puzzle::{Base, Puzzle};

pub const MAX_SHEET_CELLS: u64 = 20_000;

/// A spreadsheet keeps numbers below 10¹⁵. A grid's logarithms are rounded to eighths, so this is a sixteenth less.
const SPREADSHEET_BITS: f32 = 49.76;

/// One board of a table, or a list of pairs. Its first row and its first column are headings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub title: String,
    pub rows: Vec<Vec<String>>,
}

/// Sheets that are yet to be written.
pub(crate) trait Sheets {
    /// How many cells, or looks of a scan, the writing works through.
    fn cells(&self) -> u64;
    /// Whether a number is about as long as a spreadsheet keeps, or longer.
    fn has_long_numbers(&self) -> bool;
    fn write(&self, names: Names) -> Vec<Sheet>;
}

/// Every digit of every cell of any table, with `#` for a wall.
pub(crate) struct TableSheets {
    model: Model,
    base: Base,
}

impl TableSheets {
    /// `None` for a table with no cells.
    pub fn of(model: Model, puzzle: &Puzzle) -> Option<Box<dyn Sheets>> {
        if model.size().is_empty() { None } else { Some(Box::new(Self { model, base: puzzle.base })) }
    }

    fn title(&self, layer: u32) -> String {
        let moves = counted(layer.into(), "move");
        match (self.model.is_one_board(), self.base) {
            (true, Base::Start) => "Paths from the start".into(),
            (true, Base::Target) => "Paths to the target".into(),
            (false, Base::Start) => format!("After {moves}"),
            (false, Base::Target) => format!("With {moves} left"),
        }
    }
}

impl Sheets for TableSheets {
    fn cells(&self) -> u64 {
        self.model.cells()
    }

    fn has_long_numbers(&self) -> bool {
        let last = self.model.last_layer();
        // A walk's greatest count never falls, as its neighbours take it on.
        let first = if self.model.is_waves() { 0 } else { last };
        finish(async |meter| {
            let Some(table) = Table::build(self.model.clone(), meter).await else { return true };
            for layer in first..=last {
                if table.slice(layer, meter).await.peak >= SPREADSHEET_BITS {
                    return true;
                }
            }
            false
        })
    }

    fn write(&self, names: Names) -> Vec<Sheet> {
        let (table, size) = (PlainTable::fill(self.model.clone()), self.model.size());
        let text = |cell: Cell| match table.number(cell) {
            _ if self.model.walls.contains(cell.square) => "#".into(),
            Some(number) => number.to_string(),
            None => String::new(),
        };
        let sheet = |layer: u32| {
            let mut rows = vec![vec!["row".to_owned()]];
            rows[0].extend((0..size.cols).map(|col| names.col(col)));
            for row in 0..size.rows {
                let mut cells = vec![names.row(row)];
                cells.extend((0..size.cols).map(|col| text(Cell::new(layer, Square::new(row, col)))));
                rows.push(cells);
            }
            Sheet { title: self.title(layer), rows }
        };
        (0..=self.model.last_layer()).map(sheet).collect()
    }
}
