//! The board editor: the question's fields, the toolbar, and the tools. Explore and the code activity show it. The shell
//! owns it, so that the tool in hand outlasts a change of activity.

mod draft;
mod drag;
mod message;
mod pointer;
mod presets;
mod state;
mod tool;
mod typing;
mod update;
pub(crate) mod view;

pub(crate) use draft::{Draft, TextBox};
pub(crate) use message::Message;
pub(crate) use state::Editor;
pub(crate) use tool::Tool;
