//! Practice: fill cells, and hear what went wrong.

mod runs;
mod state;
mod view;

pub(crate) use state::{Message, Practice};
