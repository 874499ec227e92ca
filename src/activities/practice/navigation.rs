//! Which exercise opens as the learner enters Practice or asks for another, and which board as they leave.

use teaching::problems::Puzzle;
use teaching::problems::exercise::{self, variation};
use teaching::puzzle::{Level, Solver};
use teaching::settings::brief::Part;
use teaching::settings::{Activity, Settings};

use crate::state::Shared;
use crate::state::boards::cover_of;
use crate::state::effect::{Effect, Place};
use crate::state::runs::SEEDS;

/// Whether a seed's boards are of its kind. Stairs, or a king's walks, need a board of their own.
fn has_seeds(puzzle: &Puzzle) -> bool {
    puzzle.has_usual_moves() || *puzzle == cover_of(puzzle.question()).puzzle
}

fn are_alike(a: &Puzzle, b: &Puzzle) -> bool {
    let kind = |it: &Puzzle| (it.question().practised(), it.strides(), it.piece(), it.setup().is_one_row());
    kind(a) == kind(b) && a.own_text() == b.own_text()
}

/// Returns to the exercise on boards like this one, or else begins one: the learner may just have seen its answer.
pub fn enter(like: &Puzzle, shared: &mut Shared) {
    let is_back = shared.boards.left_practice_for.take().is_some_and(|left| are_alike(&left, like));
    let new = exercise_like(like, !has_seeds(like), shared.settings().level, new_seed(shared), shared);
    shared.boards.go_to(Activity::Practice, like.problem(), |_| new.clone());
    let Settings { puzzle: last, seed, .. } = shared.settings();
    let is_of_its_seeds = has_seeds(like)
        && seed.is_some()
        && last.question() == like.question().practised()
        && last.own_text() == like.own_text();
    if !(is_back || is_of_its_seeds || are_alike(last, like) || *last == new.puzzle) {
        let (level, seed) = (shared.settings().level, seed.unwrap_or_else(|| new_seed(shared)));
        let new = exercise_like(like, !has_seeds(like), level, seed, shared);
        shared.boards.open(new);
    }
    shared.effects.push(Effect::Focus(Place::Prompt));
}

/// Goes back to the board that was being explored. With none, it avoids the exercise's, whose table is the key.
pub fn leave(under_way: bool, shared: &mut Shared) {
    let Settings { puzzle, level, seed, brief, .. } = shared.settings().clone();
    let board = if !under_way && seed.is_none() && !brief.hide.has(Part::Answer) {
        Settings { brief: Default::default(), ..shared.settings().clone() }
    } else if puzzle.has_own_text() {
        Settings { puzzle: exercise::exercise_like(&puzzle, level, new_seed(shared)), ..Settings::default() }
    } else {
        cover_of(puzzle.question())
    };
    shared.boards.put_solutions_away(puzzle.problem());
    shared.boards.go_to(Activity::Explore, puzzle.problem(), |_| board.clone());
    // One recurrence is no board for another.
    if !puzzle.facts().has_board() && !are_alike(&shared.settings().puzzle, &puzzle) {
        shared.boards.open(Settings { activity: Activity::Explore, ..board });
    }
    shared.boards.left_practice_for = Some(shared.settings().puzzle.clone());
}

/// A seed has an exercise for each question and level, so a class's seed outlasts a look at another.
pub fn choose(level: Level, shared: &mut Shared) {
    let seed = shared.settings().seed.unwrap_or_else(|| new_seed(shared));
    open_exercise(level, seed, shared);
}

pub(super) fn deal_another(shared: &mut Shared) {
    open_exercise(shared.settings().level, new_seed(shared), shared);
}

fn new_seed(shared: &mut Shared) -> u64 {
    shared.random.below(SEEDS).into()
}

/// One that `varies` the board has no seed, as its link holds the board itself.
fn exercise_like(like: &Puzzle, varies: bool, level: Level, seed: u64, shared: &mut Shared) -> Settings {
    let varied = if varies { variation(like, level, &mut shared.random) } else { None };
    let (mut puzzle, seed) =
        varied.map_or_else(|| (exercise::exercise_like(like, level, seed), Some(seed)), |it| (it, None));
    puzzle.solver = Solver { method: like.solver.method, base: like.solver.base, ..Solver::default() };
    Settings { puzzle, level, seed, activity: Activity::Practice, ..Settings::default() }
}

fn open_exercise(level: Level, seed: u64, shared: &mut Shared) {
    let Settings { puzzle, activity, seed: seeded, .. } = shared.settings().clone();
    let new = exercise_like(&puzzle, seeded.is_none() && !has_seeds(&puzzle), level, seed, shared);
    shared.boards.open(Settings { activity, ..new });
    shared.effects.push(Effect::Focus(Place::Prompt));
}
