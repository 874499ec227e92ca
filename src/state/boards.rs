//! The settings in force, with undo and redo, and the boards of the problems that are not on show.

use std::collections::BTreeMap;

use crate::config::{SettingError, Settings, limits, link};
use crate::problems::facts::TableKind;
use crate::problems::registry::ProblemId;
use crate::puzzle::{Method, PastLimit, Puzzle, Step};

const MAX_UNDOS: u64 = 200;
/// A large board has fewer undos, so that together they hold no more squares than this.
const MAX_SQUARES_KEPT: u64 = 256_000_000;

#[derive(Clone, Default)]
pub(crate) struct Boards {
    pub settings: Settings,
    /// Why the host's settings were refused. The last good ones stay in force.
    pub fault: Option<SettingError>,
    shelves: BTreeMap<ProblemId, Shelf>,
}

/// One problem's history, and its board while another is on show.
#[derive(Clone, Default)]
struct Shelf {
    board: Option<Settings>,
    past: Vec<Settings>,
    future: Vec<Settings>,
}

/// Whether a change is undone by itself, or with the one before it, as a drag's are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Undone {
    #[default]
    Alone,
    WithLast,
}

impl Boards {
    fn shelf(&mut self) -> &mut Shelf {
        self.shelves.entry(self.settings.puzzle.problem()).or_default()
    }

    pub fn can_undo(&self) -> bool {
        self.shelves.get(&self.settings.puzzle.problem()).is_some_and(|shelf| !shelf.past.is_empty())
    }

    pub fn can_redo(&self) -> bool {
        self.shelves.get(&self.settings.puzzle.problem()).is_some_and(|shelf| !shelf.future.is_empty())
    }

    /// Notes the settings in force as those that the next undo brings back.
    pub fn remember(&mut self) {
        let settings = self.settings.clone();
        let held = if settings.puzzle.marks.is_empty() { 1 } else { settings.puzzle.size().area() };
        let shelf = self.shelf();
        shelf.future.clear();
        shelf.past.push(settings);
        let excess = shelf.past.len().saturating_sub(MAX_UNDOS.min(MAX_SQUARES_KEPT / held) as usize);
        shelf.past.drain(..excess);
    }

    pub fn undo(&mut self) {
        if let Some(then) = self.shelf().past.pop() {
            let now = self.take_board(then);
            self.shelf().future.push(now);
        }
    }

    pub fn redo(&mut self) {
        if let Some(then) = self.shelf().future.pop() {
            let now = self.take_board(then);
            self.shelf().past.push(now);
        }
    }

    /// Takes back the latest change, leaving nothing to redo.
    pub fn retract(&mut self) {
        self.undo();
        self.shelf().future.clear();
    }

    pub fn switch_to(&mut self, problem: ProblemId) {
        self.shelve(self.settings.clone());
        let board = self.shelves.entry(problem).or_default().board.take();
        self.take_board(board.unwrap_or_else(|| first_board(problem)));
    }

    /// Makes these the board that a switch to their problem finds.
    pub fn shelve(&mut self, settings: Settings) {
        let problem = settings.puzzle.problem();
        self.shelves.entry(problem).or_default().board = Some(settings);
    }

    /// Opens other settings' board as an edit, which can be undone.
    pub fn open(&mut self, settings: Settings) {
        self.switch_to(settings.puzzle.problem());
        self.remember();
        self.take_board(settings);
    }

    /// Takes the board and the step, and leaves how boards are shown as it is. Gives the settings that were in force.
    fn take_board(&mut self, from: Settings) -> Settings {
        let Settings { activity, controls, labels, theme, .. } = self.settings;
        self.fault = None;
        std::mem::replace(&mut self.settings, Settings { activity, controls, labels, theme, ..from })
    }

    /// Changes the puzzle, if that keeps it within the limits. Says whether it is now different.
    pub fn edit(&mut self, undone: Undone, change: &dyn Fn(&mut Puzzle)) -> Result<bool, PastLimit> {
        let mut puzzle = self.settings.puzzle.clone();
        change(&mut puzzle);
        limits::check(&puzzle)?;
        Ok(self.change(puzzle, undone))
    }

    /// Puts in a puzzle that is known to be within the limits. Says whether it is a different one.
    pub fn change(&mut self, puzzle: Puzzle, undone: Undone) -> bool {
        let old = &self.settings.puzzle;
        if puzzle == *old {
            return false;
        }
        let (same_steps, same_method) = (has_same_steps(old, &puzzle), puzzle.method == old.method);
        let same_exercise = puzzle.clone().worked_like(old) == *old;
        if undone == Undone::Alone {
            self.remember();
        }
        let settings = &mut self.settings;
        settings.puzzle = puzzle;
        settings.path = (same_method && settings.path.is_some()).then(|| 1u32.into());
        if !same_exercise {
            settings.seed = None;
        }
        if !same_steps {
            settings.step = Step::End;
        }
        self.fault = None;
        true
    }
}

/// Only while a table keeps its shape does a step keep its meaning.
fn has_same_steps(old: &Puzzle, new: &Puzzle) -> bool {
    new.facts().table != TableKind::None
        && new.run_by() == Method::Table
        && new.size() == old.size()
        && Puzzle { marks: old.marks.clone(), start: old.start, target: old.target, ..new.clone() } == *old
}

/// The settings of one of the app's own links.
pub(crate) fn linked(hash: &str) -> Settings {
    link::read(hash).and_then(|entries| Settings::read(&entries)).unwrap_or_default()
}

pub(crate) fn first_board(problem: ProblemId) -> Settings {
    linked(problem.facts().first_link)
}
