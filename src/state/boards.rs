//! The settings in force, with undo and redo, and the boards that are not on show. Each activity has its own board
//! for each problem, so an exercise never takes the place of a board that is being explored.

use serde::{Deserialize, Serialize};

use super::change::Tracked;
use teaching::problems::facts::TableKind;
use teaching::problems::registry::ProblemId;
use teaching::puzzle::{Method, PastLimit, Puzzle, Setting, Step};
use teaching::settings::{Activity, SettingError, Settings, limits, link};

const MAX_UNDOS: u64 = 200;
/// A large board has fewer undos, so that together they hold no more words of memory than this.
const MAX_WORDS_KEPT: u64 = 4_000_000;

#[derive(Default)]
pub(crate) struct Boards {
    pub settings: Tracked,
    /// Why the host's settings were refused. The last good ones stay in force.
    pub fault: Option<SettingError>,
    pub(super) shelves: Shelves,
    /// Whether another board has taken the place of the one that was on show, as opposed to an edit of it.
    pub replaced: bool,
}

/// A list, as there are few, and a map's code is large.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Shelves(pub(super) Vec<(ShelfName, Shelf)>);

pub(super) type ShelfName = (Activity, ProblemId);

impl Shelves {
    fn get(&self, name: ShelfName) -> Option<&Shelf> {
        self.0.iter().find(|named| named.0 == name).map(|named| &named.1)
    }

    pub(super) fn open(&mut self, name: ShelfName) -> &mut Shelf {
        let at = self.0.iter().position(|named| named.0 == name).unwrap_or_else(|| {
            self.0.push((name, Shelf::default()));
            self.0.len() - 1
        });
        &mut self.0[at].1
    }
}

/// One board's history, and the board while another is on show.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Shelf {
    pub(super) board: Option<Settings>,
    pub(super) past: Vec<Settings>,
    pub(super) future: Vec<Settings>,
    /// The link under which the board was last kept in the browser.
    pub(super) kept: Option<String>,
}

/// Whether a change is undone by itself, or with the one before it, as a drag's are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Undone {
    #[default]
    Alone,
    WithLast,
}

pub(super) fn shelf_of(settings: &Settings) -> ShelfName {
    shelf_for(settings.activity, settings.puzzle.problem())
}

/// What is played, or given to code, is the board that was being explored.
fn shelf_for(activity: Activity, problem: ProblemId) -> ShelfName {
    (if activity == Activity::Practice { activity } else { Activity::Explore }, problem)
}

impl Boards {
    fn shelf(&mut self) -> &mut Shelf {
        self.shelves.open(shelf_of(&self.settings))
    }

    pub fn can_undo(&self) -> bool {
        self.shelves.get(shelf_of(&self.settings)).is_some_and(|shelf| !shelf.past.is_empty())
    }

    pub fn can_redo(&self) -> bool {
        self.shelves.get(shelf_of(&self.settings)).is_some_and(|shelf| !shelf.future.is_empty())
    }

    /// Notes the settings in force as those that the next undo brings back.
    fn remember(&mut self) {
        let settings = self.settings.clone();
        let held = (settings.puzzle.words() as u64).max(1);
        let shelf = self.shelf();
        shelf.future.clear();
        shelf.past.push(settings);
        let excess = shelf.past.len().saturating_sub(MAX_UNDOS.min(MAX_WORDS_KEPT / held) as usize);
        shelf.past.drain(..excess);
    }

    pub fn undo(&mut self) {
        if let Some(then) = self.shelf().past.pop() {
            let now = self.go_on_with(then, self.settings.activity);
            self.shelf().future.push(now);
        }
    }

    pub fn redo(&mut self) {
        if let Some(then) = self.shelf().future.pop() {
            let now = self.go_on_with(then, self.settings.activity);
            self.shelf().past.push(now);
        }
    }

    /// Gives a puzzle back what was set aside when its question was left for one that has no use for it.
    pub fn bring_back(&self, puzzle: &mut Puzzle) {
        let past = self.shelves.get(shelf_of(&self.settings)).map_or(&[][..], |shelf| &shelf.past);
        let Some(then) = past.iter().rev().map(|it| &it.puzzle).find(|then| then.question == puzzle.question) else {
            return;
        };
        if !self.settings.puzzle.facts().takes(Setting::Walls) && then.size() == puzzle.size() {
            (puzzle.piece, puzzle.pieces, puzzle.modulus) = (then.piece, then.pieces, then.modulus.clone());
            puzzle.closed = then.closed.clone();
        }
    }

    /// Takes back the latest change, leaving nothing to redo.
    pub fn retract(&mut self) {
        self.undo();
        self.shelf().future.clear();
    }

    /// Goes to the board that an activity has for a problem. `first` gives it one if it has none.
    pub fn go_to(&mut self, activity: Activity, problem: ProblemId, first: impl FnOnce(&Settings) -> Settings) {
        self.shelf().board = Some(self.settings.clone());
        let board = self.shelves.open(shelf_for(activity, problem)).board.take();
        self.go_on_with(board.unwrap_or_else(|| first(&self.settings)), activity);
        self.replaced = true;
    }

    /// Opens another board, on its own shelf. An undo brings back the one that was there.
    pub fn open(&mut self, settings: Settings) {
        let (activity, problem) = (settings.activity, settings.puzzle.problem());
        self.go_to(activity, problem, |_| first_board(problem));
        if self.settings.puzzle != settings.puzzle {
            self.remember();
            self.shelf().kept = None;
        }
        self.take_board(settings);
    }

    /// Another board leaves the editor as it is. Gives the settings that were in force.
    fn go_on_with(&mut self, board: Settings, activity: Activity) -> Settings {
        let mut board = Settings { activity, program: self.settings.program.clone(), ..board };
        // What has been revealed stays so through an undo.
        if board.brief.reveal && !self.settings.brief.hide.has_any_of_the_solution() && self.settings.brief.reveal {
            board.brief.hide.reveal_the_solution();
        }
        self.take_board(board)
    }

    /// Leaves how boards are shown as it is. Gives the settings that were in force.
    pub(super) fn take_board(&mut self, from: Settings) -> Settings {
        self.fault = None;
        let mut taken = from.shown_like(&self.settings);
        taken.drop_unused();
        std::mem::replace(&mut self.settings, taken)
    }

    /// Changes the puzzle, if that keeps it within the limits. Says whether it is now different.
    pub fn edit(&mut self, undone: Undone, change: impl FnOnce(&mut Puzzle)) -> Result<bool, PastLimit> {
        let mut puzzle = self.settings.puzzle.clone();
        change(&mut puzzle);
        limits::check(&puzzle)?;
        Ok(self.change(puzzle, undone))
    }

    /// Puts in a puzzle that is known to be within the limits. Says whether it is a different one.
    pub fn change(&mut self, puzzle: Puzzle, undone: Undone) -> bool {
        if puzzle == self.settings.puzzle {
            return false;
        }
        if undone == Undone::Alone {
            self.remember();
        }
        put_puzzle(&mut self.settings, puzzle);
        self.fault = None;
        true
    }

    /// A way of working the board out is no edit of it: it is not undone, and it outlasts an undo.
    pub fn work_by(&mut self, change: impl Fn(&mut Settings)) {
        let shelf = self.shelves.open(shelf_of(&self.settings));
        for settings in shelf.past.iter_mut().chain(&mut shelf.future).chain([&mut *self.settings]) {
            let mut changed = settings.clone();
            change(&mut changed);
            if changed.puzzle != settings.puzzle {
                put_puzzle(settings, changed.puzzle);
            }
        }
        self.fault = None;
    }
}

/// Keeps the seed, the prompt, the step and the path only as far as they still mean something.
fn put_puzzle(settings: &mut Settings, puzzle: Puzzle) {
    let old = &settings.puzzle;
    if puzzle.clone().worked_like(old) != *old {
        settings.seed = None;
    }
    if puzzle.question != old.question {
        (settings.brief.prompt, settings.brief.goal) = Default::default();
    }
    if !has_same_steps(old, &puzzle) {
        settings.step = Step::End;
    }
    settings.path = (puzzle.method == old.method && settings.path.is_some()).then(|| 1u32.into());
    settings.puzzle = puzzle;
    settings.drop_unused();
}

/// Only while a table keeps its shape does a step keep its meaning.
fn has_same_steps(old: &Puzzle, new: &Puzzle) -> bool {
    new.facts().table != TableKind::None
        && new.run_by() == Method::Table
        && new.size() == old.size()
        && Puzzle {
            marks: old.marks.clone(),
            closed: old.closed.clone(),
            weights: old.weights.clone(),
            start: old.start,
            target: old.target,
            ..new.clone()
        } == *old
}

pub(crate) fn read_link(hash: &str) -> Result<Settings, SettingError> {
    Settings::read(&link::read(hash)?)
}

/// The settings of one of the app's own links.
pub(crate) fn linked(hash: &str) -> Settings {
    read_link(hash).unwrap_or_default()
}

pub(crate) fn first_board(problem: ProblemId) -> Settings {
    linked(problem.facts().first_link)
}
