use super::presets::Preset;
use crate::state::command::Command;
use engine::board::end::Edge;
use engine::board::{Leap, Square};
use engine::dp::Cell;
use notation::writer::Mark;
use teaching::problems::facts::Ends;
use teaching::puzzle::{Overlay, Setting, Step};
use teaching::settings::{Field, Settings};
use teaching::steps::Pace;
use teaching::steps::code::Language;

#[derive(Clone)]
pub(crate) enum Message {
    Ask(Command),

    Type(TextBox, String),
    /// The box being typed into was left.
    Commit,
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
    ToggleMore,
    ToggleStrides,
    ToggleStride(Leap),
    Preset(&'static Preset),
    Shuffle,
    /// The field on a square was left, or goes on to the next square.
    CloseNumber,
    NextNumber,

    Seek(Step),
    Slide(u64),
    Back,
    Forward,
    Play,
    Pause,
    Speed(usize),
    Pace(Pace),
    Path(PathChoice),

    ToggleOverlay(Overlay),
    ToggleCosts,
    Language(Language),
    Page(u64),
    PointOut(Option<[Square; 2]>),
    /// Points out a pair, and brings it into view.
    GoTo([Square; 2]),
    /// Folds or unfolds the call that this step makes.
    Fold(u64),
    LightRepeats(Option<Cell>),
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Ask(command)
    }
}

/// Something that is typed into, and may hold a wrong entry meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextBox {
    Field(Field),
    Call,
}

/// What a click on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    Start,
    #[default]
    Target,
    Number,
    Piece,
    Wall,
    Inspect,
}

impl Tool {
    /// Those that a board has, of the ones that change it.
    pub fn offered(settings: &Settings) -> Vec<Self> {
        let facts = settings.puzzle.facts();
        let all = [
            (Self::Start, Setting::Start, facts.ends != Ends::None),
            (Self::Target, Setting::Target, facts.ends == Ends::Both),
            (Self::Number, Setting::Weights, facts.weighs),
            (Self::Piece, Setting::Knights, facts.ends == Ends::None),
            (Self::Wall, Setting::Walls, facts.takes(Setting::Walls)),
        ];
        all.iter().filter(|(_, setting, applies)| *applies && settings.may_edit(*setting)).map(|it| it.0).collect()
    }

    /// What it puts on a square and takes off, if it is that kind of tool.
    pub fn mark(self) -> Option<Mark> {
        match self {
            Self::Piece => Some(Mark::Knight),
            Self::Wall => Some(Mark::Wall),
            _ => None,
        }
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
