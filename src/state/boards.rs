//! The owner of the settings: those in force, their undo and redo, and the boards that are not on show.

use std::collections::BTreeMap;

use engine::table::Method;
use serde::{Deserialize, Serialize};
use teaching::problems::facts::TableKind;
use teaching::problems::registry::ProblemId;
use teaching::problems::{Puzzle, QuestionId};
use teaching::puzzle::{PastLimit, Setting, Step};
use teaching::settings::{Activity, SettingError, Settings, limits, link};

use super::change::Tracked;

const MAX_UNDOS: u64 = 200;
/// A large board has fewer undos, so that together they hold no more words of memory than this.
const MAX_WORDS_KEPT: u64 = 4_000_000;

#[derive(Default)]
pub(crate) struct Boards {
    pub settings: Tracked,
    /// Why the host's settings were refused. The last good ones stay in force.
    pub fault: Option<SettingError>,
    pub histories: Histories,
    /// Whether another board has taken the place of the one that was on show, as opposed to an edit of it.
    pub navigated: bool,
    /// The board for which the learner last left Practice. From its like, they return to the same exercise.
    pub left_practice_for: Option<Puzzle>,
}

/// The activities share a board for each problem, but for Practice, which has its own.
pub(super) type Slot = (Activity, ProblemId);
pub(crate) type Histories = BTreeMap<Slot, History>;

/// One slot's undo and redo.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct History {
    /// The slot's board, while another slot's is on show.
    pub(super) parked: Option<Settings>,
    pub(super) past: Vec<Settings>,
    pub(super) future: Vec<Settings>,
    /// Where an undo goes once there is no past: to the board that was on show before this slot had any.
    pub(super) came_from: Option<Slot>,
    /// Whether the board has been changed since it was opened.
    pub(super) is_edited: bool,
    /// The name of its record, and the link in that.
    pub(super) kept_as: Option<(String, String)>,
}

impl History {
    fn push_undo(&mut self, board: Settings) {
        let held = (board.puzzle.words() as u64).max(1);
        self.future.clear();
        self.past.push(board);
        let excess = self.past.len().saturating_sub(MAX_UNDOS.min(MAX_WORDS_KEPT / held) as usize);
        self.past.drain(..excess);
    }

    /// Another board takes this one's place. It takes its record too, unless this one was edited.
    pub(super) fn put_behind(&mut self, board: Settings) {
        self.push_undo(board);
        if std::mem::take(&mut self.is_edited) {
            self.kept_as = None;
        }
    }
}

/// Whether an edit is a step of undo by itself, or joins the one before it, as a drag's do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Undo {
    Separate,
    Merged,
}

pub(super) fn slot_of(settings: &Settings) -> Slot {
    slot_for(settings.activity, settings.puzzle.problem())
}

fn slot_for(activity: Activity, problem: ProblemId) -> Slot {
    (if activity == Activity::Practice { activity } else { Activity::Explore }, problem)
}

impl Boards {
    pub(super) fn history(&mut self) -> &mut History {
        self.histories.entry(slot_of(&self.settings)).or_default()
    }

    pub fn can_undo(&self) -> bool {
        self.histories.get(&slot_of(&self.settings)).is_some_and(|it| !it.past.is_empty() || it.came_from.is_some())
    }

    pub fn is_edited(&self) -> bool {
        self.histories.get(&slot_of(&self.settings)).is_some_and(|history| history.is_edited)
    }

    /// The board on show is a person's own, though it was opened whole.
    pub fn mark_edited(&mut self) {
        self.history().is_edited = true;
    }

    pub fn can_redo(&self) -> bool {
        self.histories.get(&slot_of(&self.settings)).is_some_and(|history| !history.future.is_empty())
    }

    pub fn undo(&mut self) {
        if let Some(then) = self.history().past.pop() {
            let now = self.switch_to(then, self.settings.activity);
            self.history().future.push(now);
        } else if let Some((_, problem)) = self.history().came_from.take() {
            self.go_to(self.settings.activity, problem, |_| first_board(problem));
        }
    }

    pub fn redo(&mut self) {
        if let Some(then) = self.history().future.pop() {
            let now = self.switch_to(then, self.settings.activity);
            self.history().past.push(now);
        }
    }

    /// On a return to a question, restores the walls, the inputs and the solver that the question between had dropped.
    pub fn restore_dropped(&self, puzzle: &mut Puzzle) {
        let past = self.histories.get(&slot_of(&self.settings)).map_or(&[][..], |history| &history.past);
        let Some(then) = past.iter().rev().map(|it| &it.puzzle).find(|then| then.question() == puzzle.question())
        else {
            return;
        };
        if !self.settings.puzzle.facts().takes(Setting::Walls) && then.size() == puzzle.size() {
            (puzzle.inputs, puzzle.solver) = (then.inputs.clone(), then.solver.clone());
            puzzle.board.walls = then.board.walls.clone();
        }
    }

    /// The latest board of this slot that an undo would bring back, of those that suit.
    pub fn latest_before(&self, suits: impl Fn(&Puzzle) -> bool) -> Option<&Settings> {
        self.histories.get(&slot_of(&self.settings))?.past.iter().rfind(|board| suits(&board.puzzle))
    }

    /// Takes back the latest change, leaving nothing to redo.
    pub fn roll_back(&mut self) {
        self.undo();
        self.history().future.clear();
    }

    /// Goes to the board that an activity has for a problem. `first` gives it one if it has none.
    pub fn go_to(&mut self, activity: Activity, problem: ProblemId, first: impl FnOnce(&Settings) -> Settings) {
        self.history().parked = Some(self.settings.clone());
        let board = self.histories.entry(slot_for(activity, problem)).or_default().parked.take();
        self.switch_to(board.unwrap_or_else(|| first(&self.settings)), activity);
        self.navigated = true;
    }

    /// Opens another board, in its own slot. An undo brings back the one that was there.
    pub fn open(&mut self, settings: Settings) {
        let (activity, problem) = (settings.activity, settings.puzzle.problem());
        let (from, mut is_first) = (slot_of(&self.settings), false);
        self.go_to(activity, problem, |_| {
            is_first = true;
            settings.clone()
        });
        if is_first {
            self.history().came_from = Some(from).filter(|from| from.0 == slot_of(&settings).0);
        } else if self.settings.puzzle != settings.puzzle {
            let before = self.settings.clone();
            self.history().put_behind(before);
        }
        self.replace_settings(settings);
    }

    /// Takes the solutions of Practice's exercises off the board that a problem has in Explore.
    pub fn put_solutions_away(&mut self, problem: ProblemId) {
        let practised = self.histories.get(&(Activity::Practice, problem)).into_iter().flat_map(|it| &it.past);
        let exercises: Vec<Puzzle> = practised.chain([&*self.settings]).map(|it| it.puzzle.clone()).collect();
        let history = self.histories.entry((Activity::Explore, problem)).or_default();
        let is_solution = |board: &Settings| board.seed.is_some() || exercises.contains(&board.puzzle);
        while !history.is_edited && history.parked.as_ref().is_some_and(is_solution) {
            history.parked = history.past.pop();
        }
    }

    /// Shows a board from a history, with the program unchanged. Returns the settings that were in force.
    fn switch_to(&mut self, board: Settings, activity: Activity) -> Settings {
        let mut board = Settings { activity, program: self.settings.program.clone(), ..board };
        // What has been revealed stays so through an undo.
        if board.brief.reveal && !self.settings.brief.hide.has_any_of_the_solution() && self.settings.brief.reveal {
            board.brief.hide.reveal_the_solution();
        }
        self.replace_settings(board)
    }

    /// Keeps the theme, the labels and the controls. Returns the settings that were in force.
    pub(super) fn replace_settings(&mut self, from: Settings) -> Settings {
        self.fault = None;
        let mut taken = from.shown_like(&self.settings);
        taken.drop_unused();
        std::mem::replace(&mut self.settings, taken)
    }

    /// Changes the puzzle, if that keeps it within the limits. Says whether it is now different.
    pub fn edit(&mut self, undo: Undo, change: impl FnOnce(&mut Puzzle)) -> Result<bool, PastLimit> {
        let mut puzzle = self.settings.puzzle.clone();
        change(&mut puzzle);
        limits::check(&puzzle)?;
        Ok(self.change(puzzle, undo))
    }

    /// Puts in a puzzle that is known to be within the limits. Says whether it is a different one.
    pub fn change(&mut self, puzzle: Puzzle, undo: Undo) -> bool {
        if puzzle == self.settings.puzzle {
            return false;
        }
        if undo == Undo::Separate {
            let before = self.settings.clone();
            self.history().push_undo(before);
        }
        put_puzzle(&mut self.settings, puzzle);
        self.mark_edited();
        self.fault = None;
        true
    }

    /// Changes the method or the base case, in the whole history too: that is no edit, so an undo must not revert it.
    pub fn change_method(&mut self, change: impl Fn(&mut Settings)) {
        let history = self.histories.entry(slot_of(&self.settings)).or_default();
        for settings in history.past.iter_mut().chain(&mut history.future).chain([&mut *self.settings]) {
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
    if puzzle.clone().solved_by(old.solver.clone()) != *old {
        settings.seed = None;
    }
    if puzzle.question() != old.question() {
        (settings.brief.prompt, settings.brief.goal) = Default::default();
    }
    if !has_same_steps(old, &puzzle) {
        settings.step = Step::End;
    }
    settings.path = (puzzle.solver.method == old.solver.method && settings.path.is_some()).then(|| 1u32.into());
    settings.puzzle = puzzle;
    settings.drop_unused();
}

/// Whether a step means the same in both puzzles, which it does only while the table keeps its shape.
fn has_same_steps(old: &Puzzle, new: &Puzzle) -> bool {
    let mut unedited = Puzzle { board: old.board.clone(), ..new.clone() };
    unedited.reroute(|route| old.inputs.route().unwrap_or(route));
    new.facts().table != TableKind::None
        && new.method() == Method::Table
        && new.size() == old.size()
        && unedited == *old
}

pub(crate) fn read_link(hash: &str) -> Result<Settings, SettingError> {
    Settings::read(&link::read(hash)?)
}

/// The settings of one of the app's own links.
pub(crate) fn linked(hash: &str) -> Settings {
    read_link(hash).unwrap_or_default()
}

pub(crate) fn first_board(problem: ProblemId) -> Settings {
    cover_of(problem.usual_question())
}

/// The board that the gallery shows for a question.
pub(crate) fn cover_of(question: QuestionId) -> Settings {
    linked(question.facts().cover.link)
}
