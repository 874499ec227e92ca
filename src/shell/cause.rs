use super::Message;
use crate::activities::{code, explore};
use crate::state::command::Command;
use crate::{dialogs, editor};

/// What brought a message about. Only the user's changes are stored, announced, or added to the browser's history.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Typing,
    Pointing,
    /// A button or a key.
    Pressing,
    /// A dialog or full screen was closed. The browser may have done that already, so it is never ignored.
    Closing,
    /// What is stored has been read. Storing that again would have two tabs write in turns.
    Storage,
    NotTheUser,
}

impl Cause {
    pub fn is_the_user(self) -> bool {
        !matches!(self, Self::Storage | Self::NotTheUser)
    }

    pub fn of(message: &Message) -> Self {
        match message {
            Message::Dialog(dialogs::Message::Close) | Message::Command(Command::StopPresenting) => Self::Closing,
            Message::Explore(explore::Message::Edit(edit)) | Message::Code(code::Message::Edit(edit)) => match edit {
                editor::Message::Commit => Self::NotTheUser,
                editor::Message::Type(..) => Self::Typing,
                _ => Self::Pressing,
            },
            Message::Code(code::Message::Tables(_)) => Self::NotTheUser,
            Message::Pointer(..) => Self::Pointing,
            Message::Command(_)
            | Message::Explore(_)
            | Message::Play(_)
            | Message::Practice(_)
            | Message::Code(_)
            | Message::Briefing(_)
            | Message::Dialog(_)
            | Message::OpenWork(_)
            | Message::Key(_) => Self::Pressing,
            Message::Host(_)
            | Message::Autoplay(_)
            | Message::Transfer(_)
            | Message::Focused
            | Message::Blurred
            | Message::Wheel(..)
            | Message::Resized(..)
            | Message::Notice(_)
            | Message::Timer(_)
            | Message::Progress(..)
            | Message::Reply(..) => Self::NotTheUser,
        }
    }
}
