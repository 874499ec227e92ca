//! A table that holds only what later cells will read.

use engine::count::{Figure, counted};
use engine::table::{Cell, Order, Table};

use crate::steps::{Bar, Fill, Tally};

/// The lines that are held: rows, columns, layers, or on one row cells.
pub(super) struct Band {
    noun: &'static str,
    /// The cells in one line.
    length: u64,
    /// The line that is being filled, and those that it reads.
    lines: u64,
}

impl Band {
    /// `None` if there is nothing to save, or no simple way to.
    pub fn of(table: &dyn Table) -> Option<Self> {
        let size = table.size();
        let (noun, length) = match table.order() {
            _ if table.has_layers() => ("layer", size.area()),
            _ if size.rows == 1 => ("cell", 1),
            Order::Columns(_) => ("column", size.rows.into()),
            _ => ("row", size.cols.into()),
        };
        let band = Self { noun, length, lines: u64::from(table.reach()?) + 1 };
        (band.lines * length < table.cells()).then_some(band)
    }

    pub fn line(&self, table: &dyn Table, cell: Cell) -> u64 {
        table.place(cell) / self.length
    }

    /// What a cell shows in place of its value while another is worked out, if it is not held.
    pub fn fill(&self, table: &dyn Table, cell: Cell, current: Cell) -> Option<Fill> {
        match self.line(table, current).checked_sub(self.line(table, cell)) {
            None => Some(Fill::PENDING),
            Some(behind) => (behind >= self.lines).then_some(Fill::FORGOTTEN),
        }
    }
}

/// What a band saves, or why there is none.
pub(super) fn saving(band: Option<&Band>, table: &dyn Table, is_traced: bool) -> Tally {
    let Some(band @ &Band { noun, length, lines }) = band else {
        let title = match table.reach() {
            Some(_) => {
                "Its last cells read as far back as this table goes, so no whole line of it can be forgotten. Try a longer one."
            }
            None => {
                "This table is not a rectangle that is filled by rows or columns, so it cannot forget a line at a time."
            }
        };
        return Tally { title: title.into(), bars: Vec::new() };
    };
    let all = table.cells();
    let mut title = format!(
        "Nothing reads further back, so «{}» will do, and each new {noun} takes the place of the oldest: a «rolling array».",
        counted(lines, noun)
    );
    if table.roots().iter().any(|&root| band.line(table, root) + lines < all / length) {
        title += " What the answer needs is put aside on the way.";
    }
    if is_traced {
        title += " That finds the answer, but tracing back needs the whole table.";
    }
    let bar = |label: &str, cells: u64| Bar {
        label: label.into(),
        count: Figure::Exact(cells),
        share: cells as f32 / all as f32,
        chosen: cells < all,
    };
    Tally { title, bars: vec![bar("Cells in all", all), bar("Cells held", lines * length)] }
}
