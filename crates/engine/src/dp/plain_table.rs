//! The table exactly as the lesson fills it. It serves any model, and the kernels are tested against it.

use super::combine::Value;
use super::model::Model;
use super::{Case, Cell};
use crate::count::Figure;
use crate::effort;
use crate::job::{Meter, finish};

pub struct PlainTable {
    pub model: Model,
    /// In the order of filling.
    values: Vec<Value>,
}

impl PlainTable {
    /// For a table that is known to be small.
    pub fn fill(model: Model) -> Self {
        finish(async |meter| Self::fill_up_to(model, u64::MAX, meter).await)
    }

    /// Stops short, leaving the table not [`PlainTable::is_full`], once it takes more than `max_bytes`.
    pub async fn fill_up_to(model: Model, max_bytes: u64, meter: &Meter) -> Self {
        let (cells, mut bytes) = (model.cells(), 0);
        meter.announce(cells.saturating_mul(effort::PLAIN_CELL)).await;
        let mut table = Self { model, values: Vec::new() };
        while !table.is_full() && bytes <= max_bytes {
            let place = table.values.len() as u64;
            let value = table.compute(table.model.cell_at(place));
            meter.spend(effort::PLAIN_CELL + effort::handling(&value.count)).await;
            meter.report(place as f32 / cells as f32);
            bytes += size_of::<Value>() as u64 + value.count.bits() / 8;
            table.values.push(value);
        }
        table
    }

    pub fn is_full(&self) -> bool {
        self.values.len() as u64 == self.model.cells()
    }

    pub fn value(&self, cell: Cell) -> &Value {
        &self.values[self.model.place(cell) as usize]
    }

    pub fn values(&self, cells: &[Cell]) -> Vec<Value> {
        cells.iter().map(|&cell| self.value(cell).clone()).collect()
    }

    /// All that a cell combines.
    pub fn inputs(&self, cell: Cell) -> Vec<Value> {
        self.model.inputs(cell, self.values(&self.model.reads(cell)))
    }

    pub fn figure(&self, cell: Cell) -> Figure {
        self.model.combine.figure(self.value(cell))
    }

    pub fn written(&self, cell: Cell) -> String {
        self.model.combine.written(self.value(cell))
    }

    pub fn answer(&self) -> Value {
        self.model.combine_roots().of(&self.values(&self.model.roots()), 0)
    }

    fn compute(&self, cell: Cell) -> Value {
        let (model, weight) = (&self.model, self.model.weight(cell.square));
        let reached_before = || (0..cell.layer).any(|layer| !self.value(Cell::new(layer, cell.square)).is_none());
        match model.case(cell.into()) {
            Case::Base(true) => model.combine.base(weight),
            Case::Sum if model.is_waves() && reached_before() => Value::default(),
            _ => model.combine.of(&self.inputs(cell), weight),
        }
    }
}
