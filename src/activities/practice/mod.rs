//! Practice: fill cells, and hear what went wrong.

mod state;
mod view;

pub(crate) use state::{Message, Practice};
