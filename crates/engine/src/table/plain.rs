//! The table exactly as a learner fills it. It serves any table, and the kernels are tested against it.

use std::rc::Rc;

use super::{Call, Case, Cell, Filled, Magnitudes, Table, Term, Value};
use crate::effort;
use crate::job::{Meter, Task, finish};

pub struct PlainTable {
    pub table: Rc<dyn Table>,
    /// In the order of filling.
    values: Vec<Value>,
}

impl PlainTable {
    /// Fills a table at once and with no limit, so it must be known to be small.
    pub fn fill(table: Rc<dyn Table>) -> Self {
        finish(async |meter| Self::fill_within(table, u64::MAX, meter).await).expect("there is no limit")
    }

    /// `None` if it would take more than `max_bytes`.
    pub async fn fill_within(table: Rc<dyn Table>, max_bytes: u64, meter: &Meter) -> Option<Self> {
        let (cells, mut bytes) = (table.cells(), 0);
        meter.announce(cells.saturating_mul(effort::PLAIN_CELL)).await;
        let mut plain = Self { table, values: Vec::new() };
        for place in 0..cells {
            if bytes > max_bytes {
                return None;
            }
            let cell = plain.table.cell_at(place);
            let value = match plain.table.case(cell.into()) {
                Case::Recursive => plain.table.value(cell, &plain.results(&plain.table.inputs(cell))),
                _ => plain.table.leaf(cell.into()),
            };
            meter.spend(effort::PLAIN_CELL + effort::handling(value.count())).await;
            meter.report(place as f32 / cells as f32);
            bytes += size_of::<Value>() as u64 + value.count().bits() / 8;
            plain.values.push(value);
        }
        Some(plain)
    }

    pub fn value(&self, cell: Cell) -> &Value {
        &self.values[self.table.place(cell) as usize]
    }

    fn results(&self, calls: &[Call]) -> Vec<Value> {
        let result = |&call| match self.table.subproblem(call) {
            Some(cell) => self.value(cell).clone(),
            None => self.table.leaf(call),
        };
        calls.iter().map(result).collect()
    }

    /// All that a cell is made from, in the order of its calls.
    pub fn terms(&self, cell: Cell) -> Vec<Term> {
        let inputs = self.table.inputs(cell);
        Term::all(&*self.table, cell, &inputs, self.results(&inputs))
    }
}

impl Filled for PlainTable {
    fn table(&self) -> &dyn Table {
        &*self.table
    }

    fn look_up<'a>(&'a self, cell: Cell, _: &'a Meter) -> Task<'a, Value> {
        Box::pin(std::future::ready(self.value(cell).clone()))
    }

    fn magnitudes<'a>(&'a self, layer: u32, meter: &'a Meter) -> Task<'a, Magnitudes<'a>> {
        let log2 = move |square| self.value(Cell::new(layer, square)).log2();
        Magnitudes::by_square(self.table.size(), Box::new(log2), meter)
    }

    fn traceback<'a>(&'a self, meter: &'a Meter) -> Task<'a, Vec<Cell>> {
        Box::pin(async move {
            let onward = |cell| self.terms(cell).into_iter().find(|term| term.chosen)?.cell;
            let (mut cells, mut next) = (Vec::new(), self.table.roots().into_iter().find(|&it| onward(it).is_some()));
            while let Some(cell) = next {
                meter.spend(effort::PLAIN_CELL).await;
                cells.push(cell);
                next = onward(cell);
            }
            cells
        })
    }
}
