use engine::board::{Edge, Leap};
use teaching::puzzle::Overlay;
use teaching::settings::Field;

use super::Tool;
use super::presets::Preset;
use crate::state::command::Command;

#[derive(Clone)]
pub(crate) enum Message {
    Ask(Command),
    Type(Field, String),
    /// The box being typed into was left.
    Commit,
    /// What was typed into it is taken back.
    Revert,
    Undo,
    Redo,
    Clear,
    Scatter,
    /// Makes the edit that the answer suggests.
    FollowUp,
    Tool(Tool),
    /// Makes an end any square, or the square that it was before.
    ToggleAnyStart,
    ToggleAnyTarget,
    /// Makes an end an edge, or with `None` a square again.
    EndOnEdge(Tool, Option<Edge>),
    ToggleOverlay(Overlay),
    ToggleMore,
    ToggleStrides,
    ToggleStride(Leap),
    Preset(&'static Preset),
    Shuffle,
    /// The field on a square was left, or goes on to the next square.
    CloseNumber,
    NextNumber,
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Ask(command)
    }
}
