//! A table before it has any numbers.

use engine::table::{Axis, Cell};

use crate::steps::{Fill, Frame, Heading, Narrator, Window};

/// `used` is the cell whose inputs are to stand out.
pub(super) fn headings(narrator: &dyn Narrator, window: Window, used: Option<Cell>) -> [Vec<Heading>; 2] {
    let (table, used) = (narrator.table(), used.map(|cell| narrator.items_used(cell)).unwrap_or_default());
    let heading = |axis, index| {
        let items = narrator.items(axis, index).into_iter().map(|[name, item]| (item, used.contains(&name)));
        Some(Heading { name: table.heading(axis, index)?, items: items.collect(), is_current: false })
    };
    let along = |axis, first: u32, samples: u32| -> Option<Vec<Heading>> {
        (0..samples).map(|sample| heading(axis, first + sample * window.stride)).collect()
    };
    let (first, samples) = (window.first, window.samples);
    [along(Axis::Row, first.row, samples.rows), along(Axis::Column, first.col, samples.cols)]
        .map(Option::unwrap_or_default)
}

impl Frame {
    /// Gives one layer of a small table its headings, and leaves out the places that have no cell.
    pub fn outline(&mut self, narrator: &dyn Narrator, layer: u32) {
        let table = narrator.table();
        self.cells.headings = headings(narrator, self.cells.window, None);
        self.cells.fills.resize(self.cells.window.area(), Fill::PLAIN);
        for (square, fill) in table.size().squares().zip(&mut self.cells.fills) {
            if table.cell(Cell::new(layer, square).into()).is_none() {
                *fill = Fill::ABSENT;
            }
        }
    }
}
