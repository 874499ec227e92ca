//! The state of one board, and `update(state, message) -> effects`.

mod dialog;
mod examples;
mod message;
mod state;
pub(super) mod translate;
mod update;
pub mod work;

pub use dialog::{Dialog, Import};
pub use examples::{EXAMPLES, Example};
pub use message::{Action, Effect, Field, Message, Tool};
pub use state::State;
pub use update::update;

pub use crate::activities::explore::message::PathChoice;
pub use crate::activities::explore::player::SPEEDS;
pub use crate::dialogs::Excerpt;
pub use crate::dialogs::keys::KEY_HELP;
pub use crate::export::output::Export;
pub use crate::html::Surface;
pub use crate::state::command::Panel;
pub use crate::state::effect::Timer;
pub use crate::state::input::{KeyPress, Phase, Pointer};

#[deprecated(note = "use the `knightly-board` element")]
pub const MOST_SHOWN_TEXT: usize = crate::dialogs::MAX_SHOWN_TEXT;

/// The settings that outlast new ones that do not name them.
#[deprecated(note = "use the `knightly-board` element")]
pub const LOOKS: [&str; 3] = ["controls", "labels", "theme"];

pub mod layout {
    //! Where the squares are.

    pub use crate::draw::layout::{Camera, Layout, NUMBERED_SQUARE, Point, Rect};
}

pub mod tree_layout {
    //! Where the calls of the tree are.

    pub use crate::draw::tree_layout::{TreeCamera, TreeHit, TreeLayout};
}
