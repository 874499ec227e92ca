use super::host;
use crate::activities::{briefing, code, explore, play, practice};
use crate::dialogs::{self, Transfer};
use crate::draw::layout::Point;
use crate::html::Surface;
use crate::state::command::Command;
use crate::state::effect::Timer;
use crate::state::input::{KeyPress, Pointer, Wheel};
use crate::state::request::Reply;

/// All that can happen to a board.
#[derive(Clone)]
pub(crate) enum Message {
    Host(host::Message),
    /// The element's `play()`, or its `pause()`.
    Autoplay(bool),
    Command(Command),
    Explore(explore::Message),
    Play(play::Message),
    Practice(practice::Message),
    Code(code::Message),
    Briefing(briefing::Message),
    Dialog(dialogs::Message),
    Transfer(Transfer),
    /// The text of a file of saved work.
    OpenWork(String),
    Key(KeyPress),
    /// The board gained the keyboard's focus, or lost it.
    Focused,
    Blurred,
    Pointer(Surface, Pointer),
    Wheel(Surface, Wheel),
    Resized(Surface, Point),
    Notice(&'static str),
    Timer(Timer),
    Progress(u32, f32),
    Reply(u32, Reply),
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}
