//! A question's working as rows of text, to hand out.

use crate::puzzle::{Base, Overlay, Puzzle};
use engine::board::Square;
use engine::count::{Count, counted, grouped};
use engine::dp::Cell;
use engine::dp::combine::{Combine, Value};
use engine::dp::model::Model;
use engine::dp::paths::{can_count_through, through};
use engine::dp::plain_table::PlainTable;
use engine::dp::table::Table;
use engine::job::finish;
use notation::labels::Names;

pub const MAX_SHEET_CELLS: u64 = 20_000;

const QUICK_CELLS: u64 = 1_000;

/// A spreadsheet keeps numbers below 10¹⁵. A grid's logarithms are rounded to eighths, so this is a sixteenth less.
const SPREADSHEET_BITS: f32 = 49.76;

/// One board of a table, or a list of pairs. Its first row and its first column are headings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub title: String,
    pub rows: Vec<Vec<String>>,
}

impl Sheet {
    pub fn of_board(title: String, names: Names, text: &dyn Fn(Square) -> String) -> Self {
        let mut rows = vec![vec!["row".to_owned()]];
        rows[0].extend((0..names.size.cols).map(|col| names.col(col)));
        for row in 0..names.size.rows {
            let mut cells = vec![names.row(row)];
            cells.extend((0..names.size.cols).map(|col| text(Square::new(row, col))));
            rows.push(cells);
        }
        Self { title, rows }
    }
}

/// Sheets that are yet to be written.
pub trait Sheets {
    /// How many cells, or looks of a scan, the writing works through.
    fn cells(&self) -> u64;
    /// Whether they are written in a few milliseconds.
    fn is_quick(&self) -> bool {
        self.cells() <= QUICK_CELLS
    }
    /// Whether a number is about as long as a spreadsheet keeps, or longer.
    fn has_long_numbers(&self) -> bool;
    fn write(&self, names: Names) -> Vec<Sheet>;
}

/// The numbers that the board shows of any table, with every digit, and `#` for a wall.
pub struct TableSheets {
    model: Model,
    modulus: Option<Count>,
    /// Whether they are the paths through each square.
    through: bool,
}

impl TableSheets {
    /// `None` where the board shows no numbers.
    pub fn of(model: Model, puzzle: &Puzzle, overlay: Overlay) -> Option<Box<dyn Sheets>> {
        let through = overlay == Overlay::Through;
        if model.size().is_empty() || through && !can_count_through(&model) {
            return None;
        }
        Some(Box::new(Self {
            modulus: if through || model.combine != Combine::Sum { None } else { puzzle.modulus.clone() },
            model,
            through,
        }))
    }

    fn sheet(&self, title: String, names: Names, value: &dyn Fn(Square) -> Value) -> Sheet {
        let combine = if self.through { Combine::Sum } else { self.model.combine };
        let text = |square| match (value(square), &self.modulus) {
            _ if self.model.walls.contains(square) => "#".into(),
            (value, Some(modulus)) => (value.count % modulus).to_string(),
            (value, None) if value.is_none() && combine.seeks_best() => String::new(),
            (value, None) => combine.written(&value),
        };
        let title = match &self.modulus {
            Some(modulus) => format!("{title}, modulo {}", grouped(modulus)),
            None => title,
        };
        Sheet::of_board(title, names, &text)
    }

    fn title(&self, layer: u32) -> String {
        let moves = counted(layer.into(), "move");
        match (self.model.is_one_board(), self.model.filled_from) {
            _ if self.model.combine == Combine::Win => "Winning (W) and losing (L) squares".into(),
            (true, Base::Start) if self.model.combine.seeks_best() => "Best totals from the start".into(),
            (true, Base::Target) if self.model.combine.seeks_best() => "Best totals to the target".into(),
            (true, Base::Start) => "Paths from the start".into(),
            (true, Base::Target) => "Paths to the target".into(),
            (false, Base::Start) => format!("After {moves}"),
            (false, Base::Target) => format!("With {moves} left"),
        }
    }
}

impl Sheets for TableSheets {
    fn cells(&self) -> u64 {
        if self.through { self.model.size().area() } else { self.model.cells() }
    }

    fn is_quick(&self) -> bool {
        // A walk's table is filled again for each square.
        let fillings = if self.through && !self.model.is_one_board() { self.model.size().area() } else { 1 };
        self.model.cells() * fillings <= QUICK_CELLS
    }

    fn has_long_numbers(&self) -> bool {
        let is_short = |modulus: &Count| (modulus.bits() as f32) < SPREADSHEET_BITS;
        if self.modulus.as_ref().is_some_and(is_short) || self.model.combine != Combine::Sum && !self.through {
            return false;
        }
        // It could take long to find out, and so large a table is all but sure to have one.
        if self.model.cells() > MAX_SHEET_CELLS {
            return true;
        }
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
        if self.through {
            let counts = finish(async |meter| through(&self.model, meter).await).unwrap_or_default();
            let count =
                |square| Value::counting(counts.get(self.model.size().index(square)).cloned().unwrap_or_default());
            return vec![self.sheet("Paths through each square".into(), names, &count)];
        }
        let table = PlainTable::fill(self.model.clone());
        let sheet =
            |layer| self.sheet(self.title(layer), names, &|square| table.value(Cell::new(layer, square)).clone());
        (0..=self.model.last_layer()).map(sheet).collect()
    }
}
