use engine::board::Square;
use engine::table::Cell;
use teaching::puzzle::Step;
use teaching::steps::Pace;
use teaching::steps::code::Language;

use crate::draw::layout::Point;
use crate::editor;
use crate::state::command::Command;

#[derive(Clone)]
pub(crate) enum Message {
    Ask(Command),
    Edit(editor::Message),

    Seek(Step),
    Slide(u64),
    /// The text of “Go to call”.
    SeekCall(String),
    Back,
    Forward,
    /// Skips what so many more presses of Forward could not get through.
    Hurry(u32),
    Play,
    Pause,
    /// Pauses, and also ends the piece's travel along a path.
    Stop,
    StepTimer,
    TravelTimer,
    Speed(usize),
    Pace(Pace),
    Path(PathChoice),

    ToggleOptions,
    ShowCode(bool),
    GoToCode,
    Language(Language),
    Page(u64),
    PointOut(Option<[Square; 2]>),
    /// Points out a pair, and brings it into view.
    GoTo([Square; 2]),
    /// Folds or unfolds the call that this step makes.
    Fold(u64),
    ClickTree(Point),
    LightRepeats(Option<Cell>),
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Ask(command)
    }
}

impl From<editor::Message> for Message {
    fn from(message: editor::Message) -> Self {
        Self::Edit(message)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathChoice {
    First,
    Previous,
    Next,
    Random,
    Replay,
    Hide,
}
