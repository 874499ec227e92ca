//! Which exercise opens as the learner enters Practice or asks for another, and which board as they leave.

use teaching::problems::QuestionId;
use teaching::problems::exercise::exercise;
use teaching::problems::registry::ProblemId;
use teaching::puzzle::Level;
use teaching::settings::brief::Part;
use teaching::settings::{Activity, Settings};

use crate::state::Shared;
use crate::state::boards::first_board;
use crate::state::effect::{Effect, Place};

/// New seeds are below this, so that one can be read out to a class.
const SEEDS: u32 = 1_000_000;

/// Opens the problem's exercise, or else a new one: the learner may just have seen this board's answer.
pub fn enter(problem: ProblemId, shared: &mut Shared) {
    let (seed, explored) = (new_seed(shared), shared.settings().puzzle.question());
    let question = if explored.problem() == problem { explored.practised() } else { problem.usual_question() };
    shared.boards.go_to(Activity::Practice, problem, |now| exercise_like(now, question, now.level, seed));
    if question != problem.usual_question()
        && question != shared.settings().puzzle.question()
        && shared.settings().seed.is_some()
    {
        choose(question, shared.settings().level, shared);
    }
    shared.effects.push(Effect::Focus(Place::Prompt));
}

/// Goes back to the board that was being explored. With none, it avoids the exercise's, whose table is the key.
pub fn leave(under_way: bool, shared: &mut Shared) {
    let problem = shared.settings().puzzle.problem();
    shared.boards.put_solutions_away(problem);
    shared.boards.go_to(Activity::Explore, problem, |now| {
        if under_way || now.seed.is_some() || now.brief.hide.has(Part::Answer) {
            first_board(problem)
        } else {
            Settings { brief: Default::default(), ..now.clone() }
        }
    });
}

/// A seed has an exercise for each question and level, so a class's seed outlasts a look at another.
pub fn choose(question: QuestionId, level: Level, shared: &mut Shared) {
    let seed = shared.settings().seed.unwrap_or_else(|| new_seed(shared));
    open_exercise(question, level, seed, shared);
}

pub(super) fn deal_another(shared: &mut Shared) {
    open_exercise(shared.settings().puzzle.question(), shared.settings().level, new_seed(shared), shared);
}

fn new_seed(shared: &mut Shared) -> u64 {
    shared.random.below(SEEDS).into()
}

fn exercise_like(now: &Settings, question: QuestionId, level: Level, seed: u64) -> Settings {
    let mut puzzle = exercise(question, level, seed);
    if question.problem() == now.puzzle.problem() {
        (puzzle.solver.method, puzzle.solver.base) = (now.puzzle.solver.method, now.puzzle.solver.base);
    }
    Settings { puzzle, level, seed: Some(seed), activity: now.activity, ..Settings::default() }
}

fn open_exercise(question: QuestionId, level: Level, seed: u64, shared: &mut Shared) {
    let settings = exercise_like(shared.settings(), question, level, seed);
    shared.boards.open(settings);
    shared.effects.push(Effect::Focus(Place::Prompt));
}
