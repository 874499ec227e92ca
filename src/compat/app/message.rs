use super::work::{Reply, Request};
use crate::activities::explore::message::{self, PathChoice, TextBox};
use crate::board::Square;
use crate::compat::practice::Attempt;
use crate::config::{self, Controls, Entries, SettingError, Value};
use crate::dialogs::Excerpt;
use crate::dp::Cell;
use crate::draw::layout::Point;
use crate::export::Export;
use crate::html::Surface;
use crate::lesson::Pace;
use crate::lesson::code::Language;
use crate::notation::reader::Reading;
use crate::puzzle::{Overlay, Step};
use crate::state::command::Panel;
use crate::state::effect::Timer;
use crate::state::input::{KeyPress, Pointer};

/// All that can happen to a board.
#[deprecated(note = "use the `knightly-board` element")]
#[derive(Clone, Debug)]
pub enum Message {
    /// Settings from the host page; `None` takes one away. With `replace`, so does leaving it out.
    Configure {
        entries: Vec<(String, Option<Value>)>,
        replace: bool,
    },
    OpenLink {
        linked: Result<Entries, SettingError>,
        keep_looks: bool,
    },
    /// Settings from the host that were not even of the right type.
    Refused(SettingError),
    /// Whether long settings from the host are being read.
    AwaitSettings(bool),
    /// The host plays or pauses.
    Play(bool),
    Act(Action),
    Type(Field, String),
    /// The field being typed into was left.
    Commit,
    Key(KeyPress),
    /// The board gained the keyboard's focus, or lost it.
    Focused(bool),
    Pointer(Surface, Pointer),
    Wheel {
        surface: Surface,
        at: Point,
        by: Point,
        zoom: bool,
        /// Whether a key is held that claims the wheel for panning.
        pans: bool,
    },
    Resized(Surface, Point),
    /// Text that was pasted, dropped or opened, or why a file held none.
    Import(Result<String, String>),
    /// A long text is being read elsewhere, and then what came of it.
    ImportBegun,
    ImportRead(Result<Reading, String>),
    ShowText(Excerpt),
    Notice(&'static str),
    Timer(Timer),
    Progress(u32, f32),
    Reply(u32, Reply),
}

/// What a button does.
#[deprecated(note = "use the `knightly-board` element")]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Gives a setting a value.
    Set(&'static str, &'static str),
    Example(usize),
    DismissFault,
    Undo,
    Redo,
    Clear,
    Scatter,
    RemoveCrossed,
    Tool(Tool),
    /// Uses the tool on a square.
    Use(Square),
    More,
    Zoom(Surface, f64),
    Fit(Surface),
    Seek(Step),
    Back,
    Forward,
    Play(bool),
    Pace(Pace),
    Path(PathChoice),
    Overlay(Overlay),
    Cost,
    Language(Language),
    Page(u64),
    /// Points out a pair on the board; if `true`, also brings it into view.
    Pair(Option<[Square; 2]>, bool),
    Fold(u64),
    Choose(Option<Cell>),
    Cancel,
    Resume,
    Open(Panel),
    Close,
    Invert,
    UseImport,
    ShareAs(Controls),
    Export(Export),
    Present(bool),
    NewExercise,
    Say(&'static str),
    Check,
    Help,
    Again,
}

/// Something that is typed into or slid.
#[deprecated(note = "use the `knightly-board` element")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Rows,
    Cols,
    Setting(&'static str),
    Slider,
    Speed,
    Call,
    Import,
    Address,
    Variants,
    Guess,
}

/// What the state asks of the outside world.
#[deprecated(note = "use the `knightly-board` element")]
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Replaces any job under way.
    Start(u32, Box<Request>),
    Stop,
    /// Replaces that timer, if it is running.
    Wake(Timer, u32),
    Changed,
    Stepped,
    Answered(Attempt),
    Refused(SettingError),
    Export(Export),
    FullScreen(bool),
    /// Moves the focus to the element with this id, in answer to something the user did.
    Focus(&'static str),
    /// Scrolls no further than is needed to show an element, in answer to the user's own press.
    Reveal(&'static str),
    /// The key or wheel event was used, so the page must not also act on it.
    Consumed,
}

impl Field {
    pub(super) fn text_box(self) -> Option<TextBox> {
        match self {
            Self::Rows => Some(TextBox::Field(config::Field::Rows)),
            Self::Cols => Some(TextBox::Field(config::Field::Cols)),
            Self::Setting(name) => config::Field::named(name).map(TextBox::Field),
            Self::Call => Some(TextBox::Call),
            _ => None,
        }
    }
}

impl From<TextBox> for Field {
    fn from(text_box: TextBox) -> Self {
        match text_box {
            TextBox::Field(config::Field::Rows) => Self::Rows,
            TextBox::Field(config::Field::Cols) => Self::Cols,
            TextBox::Field(config::Field::Setting(setting)) => Self::Setting(setting.key().name),
            TextBox::Field(config::Field::Weight(_)) => Self::Setting("weights"),
            TextBox::Call => Self::Call,
        }
    }
}

/// What a click on the board does.
#[deprecated(note = "use `knightly::solve`, or the `knightly-board` element")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    Start,
    #[default]
    Target,
    Wall,
    Inspect,
}

alike!(Tool, message::Tool, [Start, Target, Wall, Inspect] else Wall);
