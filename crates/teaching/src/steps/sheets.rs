//! A question's working as rows of text, to hand out.

use std::rc::Rc;

use engine::board::Square;
use engine::count::{Count, grouped};
use engine::job::finish;
use engine::table::{Axis, Cell, Method, PlainTable, Trace};
use notation::labels::Names;

use super::Narrator;
use super::narrator::noun;
use crate::puzzle::Solver;

pub const MAX_SHEET_CELLS: u64 = 20_000;

pub(crate) const QUICK_CELLS: u64 = 1_000;

/// A spreadsheet keeps numbers below 10¹⁵. A grid's logarithms are rounded to eighths, so this is a sixteenth less.
pub(crate) const SPREADSHEET_BITS: f32 = 49.76;

/// One board of a table, or a list of pairs. Its first row and its first column are headings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub title: String,
    /// What it is called among a table's layers, if it is one.
    pub layer: Option<String>,
    pub rows: Vec<Vec<String>>,
}

impl Sheet {
    pub fn of_board(title: String, names: Names, text: impl Fn(Square) -> String) -> Self {
        let mut rows = vec![vec!["row".to_owned()]];
        rows[0].extend((0..names.size.cols).map(|col| names.col(col)));
        for row in 0..names.size.rows {
            let mut cells = vec![names.row(row)];
            cells.extend((0..names.size.cols).map(|col| text(Square::new(row, col))));
            rows.push(cells);
        }
        Self { title, layer: None, rows }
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

/// What the board shows of any table, with every digit, and `#` for a cell that is blocked.
pub struct TableSheets {
    narrator: Rc<dyn Narrator>,
    modulus: Option<Count>,
    method: Method,
}

impl TableSheets {
    /// `None` for a table with no cells.
    pub fn boxed(narrator: Rc<dyn Narrator>, solver: &Solver) -> Option<Box<dyn Sheets>> {
        let table = narrator.table();
        let modulus = solver.modulus.clone().filter(|_| table.is_sum());
        (!table.size().is_empty()).then(|| Box::new(Self { narrator, modulus, method: solver.method }) as _)
    }

    fn layer(&self, plain: &PlainTable, layer: u32, names: Names) -> Sheet {
        let title = self.of_values(self.narrator.layer_title(layer));
        let sheet = self.sheet(title, "row", names, |square| self.value(plain, Cell::new(layer, square)));
        Sheet { layer: (plain.table.last_layer() > 0).then(|| self.narrator.layer_label(layer)), ..sheet }
    }

    /// The layer in which each square counts, and then its value there. One that none reaches is blank.
    fn overlaid(&self, plain: &PlainTable, names: Names) -> [Sheet; 2] {
        let cell = |square| Some(Cell::new(plain.table.layer_of(square)?, square));
        let title = self.of_values("Shortest walks".into());
        [
            self.sheet("Distances, in moves".into(), "row", names, |square| Some(cell(square)?.layer.to_string())),
            self.sheet(title, "shortest walks", names, |square| self.value(plain, cell(square)?)),
        ]
    }

    /// What the board shows of a recursion, unless that is too long to step through.
    fn calls(&self, names: Names) -> Option<Sheet> {
        let table = (self.method == Method::Recursion).then(|| self.narrator.table())?;
        let trace = finish(async |meter| Trace::new(table.clone(), self.method, meter).await)?;
        let calls = trace.by_square(&trace.calls_by_place(&trace.moment(trace.steps())));
        let text = |square| Some(calls[table.size().index(square)].to_string());
        Some(self.sheet(format!("The recursion's calls on each {}", noun(&*self.narrator)), "calls", names, text))
    }

    fn of_values(&self, title: String) -> String {
        self.modulus.iter().fold(title, |title, modulus| format!("{title}, modulo {}", grouped(modulus)))
    }

    fn value(&self, plain: &PlainTable, cell: Cell) -> Option<String> {
        match &self.modulus {
            _ if plain.table.is_blocked(cell) || plain.table.cell(cell.into()).is_none() => None,
            Some(modulus) => Some((plain.value(cell).count() % modulus).to_string()),
            None => Some(self.narrator.written(plain.value(cell))),
        }
    }

    /// `corner` heads the first column. A CSV has no titles, so there it tells a second sheet from the table.
    fn sheet(&self, title: String, corner: &str, names: Names, text: impl Fn(Square) -> Option<String>) -> Sheet {
        let table = self.narrator.table();
        let blank = |square| if table.is_blocked(Cell::new(0, square)) { "#" } else { "" };
        let mut sheet = Sheet::of_board(title, names, |square| text(square).unwrap_or_else(|| blank(square).into()));
        sheet.rows[0][0] = corner.into();
        let head = |heading: &mut String, axis, index| {
            let items = self.narrator.items(axis, index).into_iter().filter(|[_, item]| !item.is_empty());
            *heading = items
                .fold(table.heading(axis, index).unwrap_or(heading.clone()), |all, [_, item]| format!("{all} {item}"));
        };
        sheet.rows[0][1..].iter_mut().zip(0..).for_each(|(heading, col)| head(heading, Axis::Column, col));
        sheet.rows[1..].iter_mut().zip(0..).for_each(|(cells, row)| head(&mut cells[0], Axis::Row, row));
        sheet
    }
}

impl Sheets for TableSheets {
    fn cells(&self) -> u64 {
        self.narrator.table().cells()
    }

    fn has_long_numbers(&self) -> bool {
        let (table, is_short) = (self.narrator.table(), |modulus: &Count| (modulus.bits() as f32) < SPREADSHEET_BITS);
        if self.modulus.as_ref().is_some_and(is_short) || !table.is_sum() {
            return false;
        }
        // It could take long to find out, and so large a table is all but sure to have one.
        if table.cells() > MAX_SHEET_CELLS {
            return true;
        }
        finish(async |meter| {
            let Some(filled) = self.narrator.fill(meter).await else { return true };
            for layer in 0..=table.last_layer() {
                if filled.magnitudes(layer, meter).await.peak >= SPREADSHEET_BITS {
                    return true;
                }
            }
            false
        })
    }

    fn write(&self, names: Names) -> Vec<Sheet> {
        let plain = PlainTable::fill(self.narrator.table());
        if plain.table.is_overlaid() {
            return self.overlaid(&plain, names).into();
        }
        let layers = (0..=plain.table.last_layer()).map(|layer| self.layer(&plain, layer, names));
        layers.chain(self.calls(names)).collect()
    }
}
