//! What a dialog holds, and what can be said to one.

use notation::reader::Found;
use teaching::problems::registry::ProblemId;
use teaching::puzzle::Level;
use teaching::settings::Controls;
use teaching::settings::brief::{Ask, Brief};

use super::gallery::Gallery;
use super::import::Import;
use super::work::MyWork;
use crate::draw::Scene;
use crate::state::command::Command;

pub(crate) enum Dialog {
    Gallery(Gallery),
    Share,
    Export {
        /// Whether the table is small enough to export.
        tabled: bool,
        long_numbers: bool,
    },
    Import(Import),
    Keys,
    Text(Excerpt),
    Instead(Substitute),
    Work(MyWork),
    /// Asks before the learner's work is forgotten.
    Forget {
        is_app: bool,
    },
}

/// As much of a text as a dialog shows.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub title: &'static str,
    pub beginning: String,
    /// How many characters the whole has.
    pub length: usize,
}

/// What is shown where the page around forbids a copy or a download.
#[derive(Clone)]
pub(crate) enum Substitute {
    Uncopied(Excerpt),
    Unsaved(Excerpt),
    Picture(Scene),
}

/// What the learners are to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Assignment {
    Ask(Ask),
    Goal,
}

/// What the user does in a dialog.
#[derive(Clone)]
pub(crate) enum Message {
    Ask(Command),
    Close,
    Search(String),
    TypeBoard(String),
    Invert,
    ChooseSign(String),
    ChooseProblem(ProblemId),
    /// Takes one of the readings of what was pasted.
    UseImport(usize),
    /// The file that was offered has not arrived.
    ShowUnsaved,
    Measured(u32),
    TypeAddress(String),
    ShareAs(Controls),
    ToggleCode,
    ToggleHeader,
    ToggleExercise,
    TypePrompt(String),
    TypeGoal(String),
    SetAssignment(Assignment),
    SetBrief(Brief),
    /// The link of a lesson's page, which is to be edited.
    EditPage(String),
    /// Resumes editing a lesson's page that was begun in another tab or visit. The board on show stays.
    ResumePage(String),
    /// The board has been made a page.
    PageTaken,
    CloseBuilder,
    /// One of the boards in My work.
    OpenKept(usize),
    TypeVariants(String),
    TypeSeed(String),
    Level(Level),
    UseOwnBoard(bool),
    ToggleKey,
}

impl Message {
    /// Parses a message from `js/lessons/builder/panel.js`.
    pub(super) fn from_builder(text: String) -> Self {
        match text.split_once(' ') {
            Some(("edit", link)) => Self::EditPage(link.into()),
            Some(("resume", link)) => Self::ResumePage(link.into()),
            _ => Self::PageTaken,
        }
    }

    pub(super) fn changes_the_shared_board(&self) -> bool {
        use Message::{SetAssignment, SetBrief, ShareAs, ToggleExercise, ToggleHeader, TypeGoal, TypePrompt};
        matches!(
            self,
            ShareAs(_) | ToggleHeader | ToggleExercise | TypePrompt(_) | TypeGoal(_) | SetAssignment(_) | SetBrief(_)
        )
    }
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
    /// The worker has begun to read a long one.
    Begun,
    /// What it has read.
    Read(Result<Vec<Found>, String>),
    Show(Excerpt),
    Instead(Substitute),
    /// A download has begun in a frame, which is not told if it is dropped.
    MayBeUnsaved(Substitute),
}
