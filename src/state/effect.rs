use teaching::practice::session::Attempt;
use teaching::settings::{Activity, SettingError, Settings};

use super::request::Request;
use crate::export::Export;

/// What the state asks of the outside world.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    /// Replaces any job under way.
    Start(u32, Box<Request>),
    Stop,
    /// Sets a timer, in milliseconds. It replaces the same timer, if that is running.
    Wake(Timer, u32),
    Changed,
    Stepped,
    /// The user has gone from these settings to another board, so Back should return to them.
    Navigated(Box<Settings>),
    /// Asks for `Shell::sync`, soon.
    Persist,
    /// The storage had news, which no message brought.
    Redraw,
    /// Tells the page's other boards to read the storage, as the browser tells only other pages.
    Announce,
    /// Asks the browser not to discard the storage.
    KeepForGood,
    /// Asks for all of the work, as a file.
    SaveWork,
    Answered(Attempt),
    /// `knightly-complete`, with the score and what it is out of.
    Completed(Activity, [u64; 2]),
    Refused(SettingError),
    Export(Export),
    /// Asks how tall a frame must be for the board as it is shared.
    MeasureFrame,
    EnterFullScreen,
    LeaveFullScreen,
    /// Moves the focus, in answer to something the user did.
    Focus(Place),
    /// Scrolls no further than is needed to show an element, in answer to the user's own press.
    Reveal(Place),
    /// The key or wheel event was used, so the page must not also act on it.
    Consumed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// Explore's player takes its next step, or moves the piece along a path.
    Step,
    Travel,
    /// Play sends the piece back to the start, or releases more pieces.
    Game,
    Notice,
}

impl Timer {
    pub const ALL: [Self; 4] = [Self::Step, Self::Travel, Self::Game, Self::Notice];
}

/// An element that an effect may aim at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Board,
    More,
    MoreButton,
    Prompt,
    Guess,
    Check,
    Feedback,
    /// What is said of a prediction.
    Verdict,
    /// A dialog's box. Browsers refuse `autofocus` in another site's frame.
    Text,
    Unsaved,
    /// A tall frame's dialog may be out of the view of the page around.
    DialogTitle,
    Builder,
    Number,
    /// The button that lists a draft's earlier versions.
    Versions,
    /// What “Code and costs” opens.
    Code,
    Search,
    /// The board, with all that goes round it.
    Stage,
}

impl Place {
    pub fn id(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::More => "more",
            Self::MoreButton => "more-button",
            Self::Prompt => "prompt",
            Self::Guess => "guess",
            Self::Check => "check",
            Self::Feedback => "feedback",
            Self::Verdict => "verdict",
            Self::Unsaved => "unsaved",
            Self::DialogTitle => "dialog-title",
            Self::Builder => "builder-title",
            Self::Text => "text",
            Self::Number => "number",
            Self::Versions => "versions",
            Self::Code => "code",
            Self::Search => "search",
            Self::Stage => "stage",
        }
    }
}
