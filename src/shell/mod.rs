//! One board's whole state. The shell hands each message to the component that it is for, and then tells them all
//! what has changed in the settings.

mod cause;
mod change;
mod choose;
mod commands;
mod goal_edits;
mod header;
pub(crate) mod host;
mod keys;
mod live;
mod message;
mod my_work;
mod output;
mod persistence;
mod pointer;
mod snapshot;
mod stage;
mod state;
mod update;
mod view;

#[cfg(test)]
mod tests;

pub(crate) use live::Live;
pub(crate) use message::Message;
#[cfg(target_arch = "wasm32")]
pub(crate) use snapshot::SavedWork;
pub(crate) use state::Shell;
