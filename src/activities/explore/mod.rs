//! Explore: set up a board, and watch the table, the memo or the recursion.

pub(crate) mod conceal;
mod keys;
mod message;
mod player;
mod state;
mod update;
mod view;

pub(crate) use message::Message;
pub(crate) use state::Explore;
