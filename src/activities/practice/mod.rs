//! Practice: fill cells, and hear what went wrong.

mod message;
pub(crate) mod navigation;
mod state;
mod table;
mod view;

pub(crate) use message::Message;
pub(crate) use state::Practice;
