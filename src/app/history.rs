//! Undo and redo, and the boards of the problems that are not on show.

use super::State;
use crate::problems;
use crate::read_settings;
use crate::settings::{Level, Method, ProblemKind, Puzzle, Settings, Step, link};

const MOST_UNDOS: u64 = 200;
/// A large board has fewer undos, so that together they hold no more squares than this.
const MOST_SQUARES_KEPT: u64 = 256_000_000;

#[derive(Default)]
pub struct Shelf {
    board: Option<Settings>,
    /// The board that an exercise has taken the place of.
    explored: Option<Settings>,
    /// The exercise that was left unfinished, to come back to.
    unfinished: Option<(u64, Level)>,
    past: Vec<Settings>,
    future: Vec<Settings>,
}

impl State {
    fn shelf(&mut self) -> &mut Shelf {
        &mut self.shelves[self.settings.puzzle.problem as usize]
    }

    pub fn can_undo(&self) -> bool {
        !self.shelves[self.settings.puzzle.problem as usize].past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.shelves[self.settings.puzzle.problem as usize].future.is_empty()
    }

    /// Notes the settings in force as those that the next undo brings back.
    pub(super) fn remember(&mut self) {
        let settings = self.settings.clone();
        let held = if settings.puzzle.marks.is_empty() { 1 } else { settings.puzzle.size().area() };
        let shelf = self.shelf();
        shelf.future.clear();
        shelf.past.push(settings);
        let excess = shelf.past.len().saturating_sub(MOST_UNDOS.min(MOST_SQUARES_KEPT / held) as usize);
        shelf.past.drain(..excess);
    }

    pub(super) fn undo(&mut self, redo: bool) {
        let now = self.settings.clone();
        let shelf = self.shelf();
        let (from, to) = if redo { (&mut shelf.future, &mut shelf.past) } else { (&mut shelf.past, &mut shelf.future) };
        if let Some(then) = from.pop() {
            to.push(now);
            self.take_board(then);
        }
    }

    /// Takes back the latest change, leaving nothing to redo.
    pub(super) fn retract(&mut self) {
        self.undo(false);
        self.shelf().future.clear();
    }

    pub(super) fn switch_to(&mut self, problem: ProblemKind) {
        self.shelf().board = Some(self.settings.clone());
        let board = self.shelves[problem as usize].board.take().unwrap_or_else(|| example(problem));
        self.take_board(board);
    }

    /// Puts the board by, for when practice ends.
    fn set_aside(&mut self) {
        let settings = self.settings.clone();
        self.shelf().explored.get_or_insert(settings);
    }

    /// The exercise that was left, or else a new one: the learner may just have seen this board's answer.
    pub(super) fn begin_practice(&mut self) {
        self.set_aside();
        match self.shelf().unfinished.take() {
            Some((seed, level)) => self.open_exercise(level, seed),
            None => self.new_exercise(self.settings.level),
        }
    }

    /// Brings back the boards that were put by. An undo then opens the exercise, to explore.
    pub(super) fn end_practice(&mut self) {
        let unfinished = self.session().is_some_and(|session| session.input().is_some());
        self.shelf().unfinished = self.settings.seed.filter(|_| unfinished).map(|seed| (seed, self.settings.level));
        if let Some(explored) = self.shelf().explored.take() {
            self.open(explored);
        }
        for shelf in &mut self.shelves {
            shelf.board = shelf.explored.take().or(shelf.board.take());
        }
    }

    /// Opens other settings' board as an edit, which can be undone.
    pub(super) fn open(&mut self, settings: Settings) {
        self.switch_to(settings.puzzle.problem);
        self.remember();
        self.take_board(settings);
    }

    /// Takes the board and the step, and leaves how boards are shown as it is.
    fn take_board(&mut self, from: Settings) {
        let Settings { mode, controls, labels, theme, .. } = self.settings;
        self.settings = Settings { mode, controls, labels, theme, ..from };
        (self.draft, self.fault) = (None, None);
    }

    /// Makes a user's change to the puzzle. If `joined`, it is undone with the change before it.
    pub(super) fn change(&mut self, puzzle: Puzzle, joined: bool) -> bool {
        let old = &self.settings.puzzle;
        if puzzle == *old {
            return false;
        }
        // Only while a table keeps its shape does a step keep its meaning.
        let same_steps = puzzle.has_paths()
            && puzzle.run_by() == Method::Table
            && Puzzle { marks: old.marks.clone(), start: old.start, target: old.target, ..puzzle.clone() } == *old
            && puzzle.size() == old.size();
        let (method, base, mirror, modulus) = (old.method, old.base, old.mirror, old.modulus.clone());
        let same_exercise = Puzzle { method, base, mirror, modulus, ..puzzle.clone() } == *old;
        if !joined {
            self.remember();
        }
        let settings = &mut self.settings;
        settings.puzzle = puzzle;
        settings.seed = settings.seed.filter(|_| same_exercise);
        settings.path = settings.path.as_ref().filter(|_| method == settings.puzzle.method).map(|_| 1u32.into());
        if !same_steps {
            settings.step = Step::End;
        }
        self.fault = None;
        true
    }
}

pub(super) fn from_link(hash: &str) -> Settings {
    link::read(hash).and_then(|entries| read_settings(&entries)).unwrap_or_default()
}

pub(super) fn example(problem: ProblemKind) -> Settings {
    from_link(problems::of(problem).example())
}
