//! The dialogs, as one component: at most one is open.

mod dialog;
mod export;
mod import;
pub(crate) mod keys;
mod share;
mod state;
mod view;
mod worksheet;

pub(crate) use dialog::{Dialog, MAX_SHOWN_TEXT, Message, Transfer};
pub use dialog::{Excerpt, Import};
pub(crate) use import::imported;
pub(crate) use state::Dialogs;
