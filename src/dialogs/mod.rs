//! The dialogs, as one component: at most one is open.

mod dialog;
mod exercise;
mod export;
mod gallery;
mod import;
mod import_view;
pub(crate) mod keys;
mod share;
mod state;
mod text;
mod view;
mod work;
mod worksheet;

pub use dialog::Excerpt;
pub(crate) use dialog::{Dialog, Message, Substitute, Transfer};
pub(crate) use import::{Import, MAX_SHOWN_TEXT};
pub(crate) use state::Dialogs;
