//! One model of a table, and the ways to run it.
//!
//! The plain table is the default, and the oracle. A kernel gives the same values fast where its
//! conditions hold, and a trace gives any moment of the recursion or the memo without running up to it.

pub(crate) mod answer;
mod cell;
mod checkpoints;
pub(crate) mod combine;
pub(crate) mod costs;
mod flow;
pub(crate) mod greedy;
mod kernels;
pub(crate) mod limits;
pub(crate) mod model;
pub(crate) mod order;
pub(crate) mod paths;
pub(crate) mod plain_table;
mod reach;
pub(crate) mod table;
mod trace;

#[cfg(test)]
mod tests;

pub use cell::{Call, Case, Cell};
pub use costs::Costs;
pub use limits::{MAX_THROUGH_AREA, MAX_TRACE_CELLS, TABLE_BYTES};
pub use reach::Reach;
pub use table::Slice;
pub use trace::{Moment, Tally, Trace, Visit};

#[allow(deprecated)]
pub use crate::compat::dp::{Recurrence, Shape, Table, costs, count, nth_path, plain, through};
