//! How an exercise is named among the records, and which have had their key seen.

use engine::table::Method;
use teaching::problems::Puzzle;
use teaching::problems::exercise::check_by_hand;
use teaching::settings::brief::Brief;
use teaching::settings::{Settings, link};

use crate::store::{Kind, Records, digest, fingerprint};

/// New seeds are below this, so that one can be read out to a class.
pub(crate) const SEEDS: u32 = 1_000_000;

/// The board's name counts too, so that a lesson's boards differ.
pub(crate) fn personal_seed(learner: &str, board: &str) -> u64 {
    fingerprint(&[learner, board]) % u64::from(SEEDS)
}

/// The digest of a link, which must hold only what decides the exercise.
pub(crate) fn name_of(settings: &Settings) -> String {
    digest(&[&link::write(settings)])
}

/// Whatever its method and its base case.
pub(crate) fn board_name(puzzle: &Puzzle) -> String {
    name_of(&Settings { puzzle: puzzle.clone().solved_by(Default::default()), ..Settings::default() })
}

/// All that decides the questions.
pub(crate) fn exercise_of(settings: &Settings) -> Settings {
    let mut puzzle = settings.puzzle.clone();
    puzzle.solver.modulus = None;
    if puzzle.solver.method != Method::Memo {
        (puzzle.solver.method, puzzle.solver.mirror) = (Method::Table, false);
    }
    let level = if settings.seed.is_some() { settings.level } else { Default::default() };
    let brief = Brief { ask: settings.brief.ask, ..Brief::default() };
    Settings { puzzle, seed: settings.seed, level, brief, ..Settings::default() }
}

/// The learner has seen this board's solution, which each run on it that is not over will report.
pub(crate) fn note_key_seen(puzzle: &Puzzle, records: &mut Records) {
    let runs = records.all(Kind::Progress);
    if runs.is_empty() || check_by_hand(puzzle).is_err() {
        return;
    }
    let board = board_name(puzzle);
    let spoilt = runs.into_iter().filter(|(_, run)| run.content.unfinished().is_some_and(|(its, _)| its == board));
    for name in spoilt.map(|(name, _)| name.to_owned()).collect::<Vec<_>>() {
        records.annotate(Kind::Progress, &name, |run| run.score().into_iter().for_each(|score| score.saw_key = true));
    }
}
