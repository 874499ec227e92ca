//! The exercises and games that have been begun, each with how far it has come.

use std::collections::BTreeSet;

use engine::table::Method;
use teaching::practice::progress::Progress;
use teaching::problems::Puzzle;
use teaching::problems::exercise::check_by_hand;
use teaching::settings::brief::Brief;
use teaching::settings::{Settings, link};

use super::kept::{Run, put_run};

#[derive(Clone, Default)]
pub(crate) struct Runs {
    runs: Vec<Run>,
    /// The exercises whose progress has changed since it was last kept.
    changed: BTreeSet<String>,
}

/// A link that identifies a board, whatever its method and its base case.
fn board_link(puzzle: &Puzzle) -> String {
    link::write(&Settings { puzzle: puzzle.clone().solved_by(Default::default()), ..Settings::default() })
}

/// A run that has not begun.
pub(crate) fn run_of(settings: &Settings) -> Run {
    let mut puzzle = settings.puzzle.clone();
    puzzle.solver.modulus = None;
    if puzzle.solver.method != Method::Memo {
        (puzzle.solver.method, puzzle.solver.mirror) = (Method::Table, false);
    }
    let level = if settings.seed.is_some() { settings.level } else { Default::default() };
    let brief = Brief { ask: settings.brief.ask, ..Brief::default() };
    let exercise = link::write(&Settings { puzzle, seed: settings.seed, level, brief, ..Settings::default() });
    Run { page: String::new(), board: board_link(&settings.puzzle), exercise, progress: Progress::default() }
}

impl Runs {
    pub fn all(&self) -> &[Run] {
        &self.runs
    }

    pub fn progress(&self, exercise: &str) -> Option<&Progress> {
        self.runs.iter().find(|run| run.exercise == exercise).map(|run| &run.progress)
    }

    /// Records a run's progress, and says whether that has changed.
    pub fn note(&mut self, run: Run) -> bool {
        let changed = *self.progress(&run.exercise).unwrap_or(&Progress::default()) != run.progress;
        if changed {
            self.changed.insert(run.exercise.clone());
        }
        self.runs.retain(|other| other.exercise != run.exercise);
        put_run(&mut self.runs, run);
        changed
    }

    pub fn load(&mut self, runs: Vec<Run>) {
        // A run with no progress yet must not overwrite the stored one.
        let own = std::mem::take(&mut self.runs).into_iter().filter(|run| run.progress != Progress::default());
        runs.into_iter().chain(own).for_each(|run| put_run(&mut self.runs, run));
    }

    /// The learner has seen this board's solution, which each run on it that is not over will report.
    pub fn note_key_seen(&mut self, puzzle: &Puzzle) {
        if self.runs.is_empty() || check_by_hand(puzzle).is_err() {
            return;
        }
        let board = board_link(puzzle);
        for run in self.runs.iter_mut().filter(|run| run.board == board && !run.progress.over) {
            if !std::mem::replace(&mut run.progress.score.saw_key, true) {
                self.changed.insert(run.exercise.clone());
            }
        }
    }

    pub fn has_changed(&self) -> bool {
        !self.changed.is_empty()
    }

    pub fn take_changed(&mut self) -> Vec<Run> {
        let changed = std::mem::take(&mut self.changed);
        self.runs.iter().filter(|run| changed.contains(&run.exercise)).cloned().collect()
    }
}
