//! One model of a table, and the ways to run it.
//!
//! The plain table is the default, and the oracle. A kernel gives the same values fast where its
//! conditions hold, and a trace gives any moment of the recursion or the memo without running up to it.

pub mod answer;
mod cell;
mod checkpoints;
pub mod combine;
pub mod costs;
mod flow;
pub mod greedy;
pub mod kernels;
pub mod limits;
mod method;
pub mod model;
pub mod order;
pub mod paths;
pub mod plain_table;
mod reach;
pub mod table;
mod trace;

pub use cell::{Call, Case, Cell};
pub use costs::Costs;
pub use limits::{MAX_THROUGH_AREA, MAX_TRACE_CELLS, TABLE_BYTES};
pub use method::{Base, Method};
pub use reach::Reach;
pub use table::Slice;
pub use trace::{Moment, Tally, Trace, Visit};
