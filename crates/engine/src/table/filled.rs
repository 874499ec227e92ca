//! A table's values, wherever they are held.

use super::{Call, Cell, Table, Value};
use crate::board::{Size, Square};
use crate::effort;
use crate::job::{Meter, Task};

/// The most memory that a table may take.
pub const TABLE_BYTES: u64 = 128 << 20;

/// A table that has been filled. One that is too large to hold may work a value out again, so asking is metered.
pub trait Filled {
    fn table(&self) -> &dyn Table;

    fn look_up<'a>(&'a self, cell: Cell, meter: &'a Meter) -> Task<'a, Value>;

    fn magnitudes<'a>(&'a self, layer: u32, meter: &'a Meter) -> Task<'a, Magnitudes<'a>>;

    /// The cells that the first solution passes, from its root on. Empty if the root chooses nothing.
    fn traceback<'a>(&'a self, meter: &'a Meter) -> Task<'a, Vec<Cell>>;

    /// The place in the traceback of the cell that chose this one. A traceback branches where a choice has two parts.
    fn traced_from(&self, place: usize) -> Option<usize> {
        place.checked_sub(1)
    }
}

/// The sizes of one layer's counts, as base 2 logarithms. They are far cheaper than the counts.
pub struct Magnitudes<'a> {
    /// Minus infinity for a count of 0.
    pub log2: Box<dyn Fn(Square) -> f32 + 'a>,
    /// The largest in the layer.
    pub peak: f32,
}

impl<'a> Magnitudes<'a> {
    /// Finds the peak magnitude by looking at every square.
    pub fn by_square(size: Size, log2: Box<dyn Fn(Square) -> f32 + 'a>, meter: &'a Meter) -> Task<'a, Self> {
        Box::pin(async move {
            meter.spend(size.area() * effort::NUMBER).await;
            Self { peak: size.squares().map(&log2).fold(0.0, f32::max), log2 }
        })
    }

    pub fn is_zero(&self, square: Square) -> bool {
        (self.log2)(square) < 0.0
    }
}

/// One of the values that a cell is made from.
#[derive(Clone, Debug)]
pub struct Term {
    /// `None` for a call that is blocked or outside.
    pub cell: Option<Cell>,
    pub value: Value,
    pub chosen: bool,
}

impl Term {
    /// `values` are those of the cell's `inputs`.
    pub(super) fn all(table: &dyn Table, cell: Cell, inputs: &[Call], values: Vec<Value>) -> Vec<Self> {
        let chosen = table.chosen(cell, &values);
        let term = |((&call, value), chosen)| Self { cell: table.subproblem(call), value, chosen };
        inputs.iter().zip(values).zip(chosen).map(term).collect()
    }
}

/// All that a cell is made from, in the order of its calls.
pub async fn terms(filled: &dyn Filled, cell: Cell, meter: &Meter) -> Vec<Term> {
    let (table, mut values) = (filled.table(), Vec::new());
    let inputs = table.inputs(cell);
    for &call in &inputs {
        let value = match table.subproblem(call) {
            Some(read) => filled.look_up(read, meter).await,
            None => table.leaf(call),
        };
        meter.spend(effort::handling(value.count())).await;
        values.push(value);
    }
    Term::all(table, cell, &inputs, values)
}
