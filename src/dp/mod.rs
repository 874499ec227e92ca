//! A recurrence, and the ways to run one.
//!
//! [`plain`] is the table as the lesson shows it. [`Table`] and [`count`] give the same values
//! fast, and [`Trace`] gives any moment of the recursion or the memo without running up to it.

mod costs;
mod layer;
mod meet;
mod paths;
pub mod plain;
mod reach;
mod recurrence;
mod rows;
mod sweep;
mod table;
mod trace;
mod walks;

pub use costs::{Costs, costs};
pub use meet::count;
pub use paths::{MAX_THROUGH_AREA, nth_path, through};
pub use reach::Reach;
pub use recurrence::{Call, Case, Cell, Recurrence, Shape};
pub use table::{Slice, TABLE_BYTES, Table};
pub use trace::{MAX_TRACE_CELLS, Moment, Tally, Trace, Visit};
