//! The board editor: the question's fields, the toolbar, and the tools. Explore and Check code both show it. The shell
//! owns it, so that the tool in hand outlasts a change of activity.

mod drag;
mod message;
mod pointer;
mod presets;
mod state;
mod tool;
mod update;
pub(crate) mod view;

pub(crate) use message::Message;
pub(crate) use state::{Draft, Editor, TextBox, shuffled};
pub(crate) use tool::Tool;
