//! What a dialog holds, and what can be said to one.

use crate::config::Controls;
use crate::notation::reader::Reading;
use crate::puzzle::Level;
use crate::state::command::Command;

/// A text box lays out all that it holds, so more characters than this would stall the page.
pub(crate) const MAX_SHOWN_TEXT: usize = 20_000;

#[derive(Clone)]
pub(crate) enum Dialog {
    Examples,
    Share,
    Export {
        /// Whether the table is small enough to export.
        tabled: bool,
        long_numbers: bool,
    },
    Import(Import),
    Keys,
    Text(Excerpt),
    /// Asks before the learner's work is forgotten.
    Forget,
}

/// As much of a text as a dialog shows.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub title: &'static str,
    pub beginning: String,
    /// How many characters the whole has.
    pub length: usize,
}

#[derive(Clone, Default)]
pub struct Import {
    pub text: String,
    /// `None` while there is no text.
    pub reading: Option<Result<Reading, String>>,
    pub inverted: bool,
    /// Whether a long text is being read elsewhere.
    pub awaited: bool,
}

/// What the user does in a dialog.
#[derive(Clone)]
pub(crate) enum Message {
    Ask(Command),
    Close,
    TypeBoard(String),
    Invert,
    UseImport,
    TypeAddress(String),
    ShareAs(Controls),
    TypeVariants(String),
    TypeSeed(String),
    Level(Level),
    UseOwnBoard(bool),
    ToggleKey,
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Ask(command)
    }
}

/// Text that comes from outside, and opens a dialog.
#[derive(Clone)]
pub(crate) enum Transfer {
    /// A board that was pasted, dropped or opened, or why a file held none.
    Board(Result<String, String>),
    /// A long one is being read elsewhere, and then what came of it.
    Begun,
    Read(Result<Reading, String>),
    Show(Excerpt),
}
