//! The one format in which work is kept in the browser. Every version must open in every later release.

use serde::{Deserialize, Serialize};
use teaching::practice::progress::Progress;

pub(crate) const VERSION: u32 = 1;
const MAX_RUNS: usize = 100;
const MAX_BOARDS_A_SHELF: usize = 4;
const MAX_LINK_CHARACTERS: usize = 500_000;

/// Each list has its latest last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Kept {
    pub version: u32,
    pub boards: Vec<KeptBoard>,
    pub runs: Vec<Run>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct KeptBoard {
    /// Its slot, by activity and problem: `explore grid`.
    pub shelf: String,
    pub link: String,
}

/// The prefix of `exercise` in a run that holds a draft of code.
pub(crate) const DRAFT: &str = "code ";

/// One exercise, and how far it has come.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Run {
    /// The path of the page that it is embedded in; empty in the app.
    pub page: String,
    /// Links: of the board alone, and of all that decides the questions.
    pub board: String,
    pub exercise: String,
    pub progress: Progress,
}

/// What a board stores, and under which page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scope {
    /// Boards and progress.
    #[default]
    App,
    /// Only progress, for the page at this path.
    Embed(String),
}

impl Scope {
    pub fn page(&self) -> &str {
        match self {
            Self::App => "",
            Self::Embed(page) => page,
        }
    }
}

impl Default for Kept {
    fn default() -> Self {
        Self { version: VERSION, boards: Vec::new(), runs: Vec::new() }
    }
}

impl Kept {
    /// `replaces` is what the same tab last kept of this board. Another tab's boards are left beside it.
    pub fn put_board(&mut self, board: KeptBoard, replaces: Option<&str>) {
        self.boards.retain(|other| other.link != board.link && Some(other.link.as_str()) != replaces);
        let shelved: Vec<usize> = (0..self.boards.len()).filter(|&at| self.boards[at].shelf == board.shelf).collect();
        if shelved.len() >= MAX_BOARDS_A_SHELF {
            self.boards.remove(shelved[0]);
        }
        self.boards.push(board);
        while self.boards.iter().map(|board| board.link.len()).sum::<usize>() > MAX_LINK_CHARACTERS {
            self.boards.remove(0);
        }
    }

    pub fn put_run(&mut self, run: Run) {
        put_run(&mut self.runs, run);
    }

    pub fn forget(&mut self, scope: &Scope) {
        match scope {
            Scope::App => *self = Self::default(),
            Scope::Embed(page) => self.runs.retain(|run| run.page != *page),
        }
    }
}

/// Adds a run to a list, or merges it with the list's own record of it.
pub(crate) fn put_run(runs: &mut Vec<Run>, mut run: Run) {
    if let Some(at) = runs.iter().position(|other| other.page == run.page && other.exercise == run.exercise) {
        let newer = std::mem::replace(&mut run.progress, runs.remove(at).progress);
        run.progress.merge(newer);
    }
    runs.push(run);
    if runs.len() > MAX_RUNS {
        // Code takes the longest to write again.
        runs.remove(runs[..MAX_RUNS].iter().position(|run| !run.exercise.starts_with(DRAFT)).unwrap_or(0));
    }
}
