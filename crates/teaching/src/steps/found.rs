use engine::board::Size;
use serde::{Deserialize, Serialize};

/// What the page needs to know of a table whose shape was found by running a text. With no table, it is all empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    /// The size of one layer.
    pub size: Size,
    pub layers: u32,
    pub cells: u64,
    /// The letters that a row's name takes, and then each of the items beside it.
    pub row_letters: Vec<usize>,
    /// The lines of a column's heading.
    pub column_lines: usize,
    /// The arguments that go down and across. A single row has none that goes down.
    pub axes: [String; 2],
    /// The axes in words, with what heads each.
    pub legend: String,
    pub is_traced: bool,
    /// Whether a spreadsheet would round some.
    pub has_long_numbers: bool,
    /// The longest chain of calls.
    pub depth: u64,
}

impl Found {
    /// The number of places in the table's box, including those that have no cell.
    pub fn places(&self) -> u64 {
        self.size.area() * u64::from(self.layers)
    }
}

/// The most letters in each part of a row's heading, as far as the first rows and the last show.
pub fn widest_headings(rows: usize, widths: &dyn Fn(usize) -> Vec<usize>) -> Vec<usize> {
    const MEASURED: usize = 200;
    let wider = |a: Vec<usize>, b: Vec<usize>| a.into_iter().zip(b).map(|(a, b)| a.max(b)).collect();
    (0..rows.min(MEASURED)).chain(rows.checked_sub(1)).map(widths).reduce(wider).unwrap_or_default()
}
