//! Any cell of a table: from a kernel's checkpoints where one applies, and otherwise from the plain table.

use std::f64::consts::LOG2_10;
use std::rc::Rc;

use super::checkpoints::Checkpoints;
use super::combine::Value;
use super::kernels::{Kernel, Layer, Totals};
use super::limits::MAX_GRID_TABLE;
use super::model::Model;
use super::plain_table::PlainTable;
use super::{Cell, TABLE_BYTES};
use crate::board::Square;
use crate::count::{Count, log10};
use crate::effort;
use crate::job::Meter;

/// A larger table of totals numbers only as many of its best paths as a machine word counts.
const MAX_PLAIN_TOTALS: u64 = 20_000;

pub struct Table {
    pub model: Model,
    store: Store,
}

enum Store {
    Plain(PlainTable),
    Swept(Checkpoints),
    Totals(Totals),
}

impl Table {
    /// `None` past [`MAX_GRID_TABLE`] or [`TABLE_BYTES`].
    pub async fn build(model: Model, meter: &Meter) -> Option<Self> {
        if model.is_one_board() && model.cells() > MAX_GRID_TABLE {
            return None;
        }
        let store = match Kernel::for_model(&model) {
            Some(kernel) => Store::Swept(Checkpoints::build(kernel, &model, meter).await?),
            None if Totals::suits(&model) && model.cells() > MAX_PLAIN_TOTALS => {
                let mut totals = meter.within(0.0, 0.5, Totals::fill(&model, meter)).await;
                if model.combine.seeks_best() {
                    meter.within(0.5, 1.0, totals.count_paths(&model, meter)).await;
                }
                Store::Totals(totals)
            }
            None => {
                let plain = PlainTable::fill_up_to(model.clone(), TABLE_BYTES, meter).await;
                plain.is_full().then_some(Store::Plain(plain))?
            }
        };
        Some(Self { model, store })
    }

    pub async fn value(&self, cell: Cell, meter: &Meter) -> Value {
        match &self.store {
            Store::Plain(plain) => plain.value(cell).clone(),
            Store::Swept(swept) => Value::counting(swept.value(cell, meter).await),
            Store::Totals(totals) => totals.value(&self.model, cell),
        }
    }

    /// Whether it can find the path of this number.
    pub fn can_number(&self, number: &Count) -> bool {
        !matches!(self.store, Store::Totals(_)) || number.bits() < u64::BITS.into()
    }

    /// The first best path from this root, where there is a quick way to it.
    pub(super) fn first_path(&self, root: Square) -> Option<Vec<Square>> {
        if let Store::Totals(totals) = &self.store { Some(totals.first_path(&self.model, root)) } else { None }
    }

    /// One board of the table, for a heat map.
    pub async fn slice(&self, layer: u32, meter: &Meter) -> Slice<'_> {
        let mut slice = Slice { store: &self.store, layer, numbers: None, peak: 0.0 };
        match &self.store {
            Store::Plain(_) => {
                meter.spend(self.model.size().area() * effort::NUMBER).await;
                slice.peak = self.model.size().squares().map(|square| slice.log2(square)).fold(0.0, f32::max);
            }
            Store::Totals(_) => {}
            Store::Swept(swept) if self.model.is_one_board() => slice.peak = swept.grid_peak,
            Store::Swept(swept) => {
                let numbers = swept.layer(layer, meter).await;
                meter.spend(numbers.len as u64 * effort::LOOK).await;
                slice.peak = (0..numbers.len).map(|slot| numbers.log2(slot)).fold(0.0, f32::max);
                slice.numbers = Some(numbers);
            }
        }
        slice
    }
}

/// The sizes of one board's numbers, as base 2 logarithms.
pub struct Slice<'a> {
    store: &'a Store,
    layer: u32,
    numbers: Option<Rc<Layer>>,
    /// The largest on the board.
    pub peak: f32,
}

impl Slice<'_> {
    /// Minus infinity for a count of 0.
    pub fn log2(&self, square: Square) -> f32 {
        let cell = Cell::new(self.layer, square);
        match self.store {
            Store::Plain(plain) => (log10(&plain.value(cell).count) * LOG2_10) as f32,
            Store::Swept(swept) => swept.log2(cell, self.numbers.as_deref()),
            Store::Totals(_) => 0.0,
        }
    }

    pub fn is_zero(&self, square: Square) -> bool {
        self.log2(square) < 0.0
    }
}
