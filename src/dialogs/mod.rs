//! The dialogs, as one component: at most one is open.

mod dialog;
mod export;
mod import;
pub(crate) mod keys;
mod share;
mod state;
mod view;

pub use dialog::{Dialog, Excerpt, Import};
pub(crate) use dialog::{MAX_SHOWN_TEXT, Message, Transfer};
pub(crate) use import::imported;
pub(crate) use state::Dialogs;
