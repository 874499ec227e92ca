//! A table of cells that read cells, and the ways to run any such table.
//!
//! [`Table`] describes one. [`PlainTable`] fills it, and is the oracle for anything faster. [`Trace`] gives any moment
//! of its recursion or its memo without running up to it.

mod cell;
mod filled;
mod method;
mod order;
mod plain;
mod rule;
mod trace;
mod value;

pub use cell::{Call, Case, Cell};
pub use filled::{Filled, Magnitudes, TABLE_BYTES, Term, terms};
pub use method::Method;
pub use order::{Order, longest_path};
pub use plain::PlainTable;
pub use rule::{Axes, Axis, Layers, Line, Table};
pub use trace::{MAX_TRACE_CELLS, Moment, Tally, Trace, Visit};
pub use value::Value;
