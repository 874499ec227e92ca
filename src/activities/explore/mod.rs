//! Explore: set up a board, and watch the table, the memo or the recursion.

pub(crate) mod conceal;
mod drag;
pub(crate) mod edit;
mod folds;
mod keys;
pub(crate) mod message;
pub(crate) mod player;
mod presets;
mod state;
pub(crate) mod tree;
mod update;
mod view;

pub(crate) use message::Message;
pub(crate) use state::Explore;
