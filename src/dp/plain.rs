//! The table exactly as the lesson fills it. Small boards use it, and the fast paths are tested
//! against it.

use super::{Case, Cell, Recurrence, Shape};
use crate::count::Count;

pub struct PlainTable {
    pub recurrence: Recurrence,
    values: Vec<Count>,
}

impl PlainTable {
    pub fn fill(recurrence: Recurrence) -> Self {
        let mut table = Self { recurrence, values: Vec::new() };
        for place in 0..table.recurrence.cells() {
            let value = table.compute(table.recurrence.cell_at(place));
            table.values.push(value);
        }
        table
    }

    pub fn value(&self, cell: Cell) -> &Count {
        &self.values[self.recurrence.place(cell) as usize]
    }

    pub fn answer(&self) -> Count {
        self.sum(&self.recurrence.roots())
    }

    pub fn sum(&self, cells: &[Cell]) -> Count {
        cells.iter().fold(Count::ZERO, |sum, &cell| sum + self.value(cell))
    }

    fn compute(&self, cell: Cell) -> Count {
        let reached_before = || (0..cell.layer).any(|layer| self.value(Cell::new(layer, cell.square)).bits() > 0);
        match self.recurrence.case(cell.into()) {
            Case::Base(true) => Count::from(1u32),
            Case::Sum if matches!(self.recurrence.shape, Shape::Waves { .. }) && reached_before() => Count::ZERO,
            _ => self.sum(&self.recurrence.reads(cell)),
        }
    }
}
