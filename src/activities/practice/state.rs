use super::{Message, table};
use crate::state::Shared;
use crate::state::boards::first_board;
use crate::state::command::Command;
use crate::state::effect::{Effect, Place};
use crate::state::kept::Run;
use crate::state::runs::{Runs, run_of};
use engine::board::Square;
use notation::labels::Names;
use teaching::practice::filling::Filling;
use teaching::practice::progress::Score;
use teaching::practice::quiz::{Asked, Input};
use teaching::practice::session::{Attempt, Session};
use teaching::problems::exercise::{check_by_hand, exercise, filling, session};
use teaching::problems::registry::ProblemId;
use teaching::puzzle::{Level, Puzzle, QuestionId};
use teaching::settings::brief::Ask;
use teaching::settings::{Activity, Settings};
use teaching::steps::frame::Frame;

/// New seeds are below this, so that one can be read out to a class.
const SEEDS: u32 = 1_000_000;

#[derive(Clone, Default)]
pub(crate) struct Practice {
    /// The run under way, or why this board has none. `None` in any other activity.
    pub run: Option<Result<Session, String>>,
    /// In its place, where every cell is asked for.
    pub(super) filling: Option<Filling>,
    /// What the run has on the board.
    pub frame: Frame,
    /// Which exercise it is.
    record: Option<Run>,
}

impl Practice {
    pub fn update(&mut self, message: Message, shared: &mut Shared) -> Option<Command> {
        match (&mut self.filling, &message) {
            (Some(filling), Message::Type(text)) => filling.write(text),
            (Some(filling), Message::Predict(prediction)) => {
                filling.write(prediction.word());
                if filling.next().is_some() {
                    filling.go_on();
                }
            }
            (Some(filling), Message::Check) => table::go_on(filling, shared),
            (Some(filling), Message::Previous) => {
                filling.go_back();
                shared.effects.push(Effect::Focus(Place::Guess));
            }
            _ => return self.answer(message, shared),
        }
        None
    }

    fn answer(&mut self, message: Message, shared: &mut Shared) -> Option<Command> {
        let (solved, was_over) = (self.session().is_none_or(Session::is_solved), self.is_over());
        if matches!((&message, solved), (Message::Check, false) | (Message::Predict(_) | Message::Help, _)) {
            shared.effects.push(Effect::Reveal(Place::Feedback));
        }
        match message {
            Message::Ask(command) => return Some(command),
            Message::NewExercise => {
                open_exercise(shared.settings().puzzle.question, shared.settings().level, new_seed(shared), shared)
            }
            Message::Type(text) => self.session_mut()?.entry.text = text,
            Message::Predict(prediction) => {
                self.session_mut()?.entry.text = prediction.word().into();
                self.attempt(shared, Session::check);
                shared.effects.extend(self.session()?.is_solved().then_some(Effect::Focus(Place::Check)));
            }
            Message::Check if !solved => self.attempt(shared, Session::check),
            Message::Check => {
                self.session_mut()?.advance();
                let session = self.session()?;
                let score = [session.score.unaided as u64, session.questions() as u64];
                shared
                    .effects
                    .extend((self.is_over() && !was_over).then_some(Effect::Completed(Activity::Practice, score)));
                let typing = self.session()?.input() == Some(Input::Number);
                shared.effects.push(Effect::Focus(if typing { Place::Guess } else { Place::Prompt }));
            }
            Message::Help => self.session_mut()?.help(shared.settings().names()),
            Message::Previous => {}
            Message::Again => {
                let round = self.score()?.round.saturating_add(1);
                self.begin(shared.settings());
                self.score()?.round = round;
            }
        }
        None
    }

    pub fn session(&self) -> Option<&Session> {
        self.run.as_ref()?.as_ref().ok()
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        self.run.as_mut()?.as_mut().ok()
    }

    fn score(&mut self) -> Option<&mut Score> {
        match (&mut self.filling, &mut self.run) {
            (Some(filling), _) => Some(&mut filling.score),
            (_, run) => Some(&mut run.as_mut()?.as_mut().ok()?.score),
        }
    }

    fn attempt(&mut self, shared: &mut Shared, act: impl FnOnce(&mut Session, Names) -> Option<Attempt>) {
        let names = shared.settings().names();
        shared.effects.extend(self.session_mut().and_then(|session| act(session, names)).map(Effect::Answered));
    }

    pub fn use_square(&mut self, square: Square, shared: &mut Shared) {
        if let Some(filling) = &mut self.filling {
            filling.go_to(square);
            shared.effects.push(Effect::Focus(Place::Guess));
        }
        self.attempt(shared, |session, names| session.pick(square, names));
    }

    /// Draws the run afresh.
    pub fn settle(&mut self) {
        self.frame = self
            .filling
            .as_ref()
            .map(Filling::frame)
            .or_else(|| self.session().map(Session::frame))
            .unwrap_or_default();
    }

    pub fn run_on_show(&self) -> Option<Run> {
        let progress =
            self.filling.as_ref().map(Filling::progress).or_else(|| self.session().map(Session::progress))?;
        Some(Run { progress, ..self.record.clone()? })
    }

    /// Only then may the answer show.
    pub fn is_over(&self) -> bool {
        self.session().is_some_and(|session| session.input().is_none())
            || self.filling.as_ref().is_some_and(|it| it.is_over)
    }

    fn begin(&mut self, settings: &Settings) {
        let is_practice = settings.activity == Activity::Practice;
        let table = (is_practice && settings.brief.ask == Ask::Table).then(|| filling(&settings.puzzle)).flatten();
        (self.filling, self.run) = match table {
            Some(Ok(filling)) => (Some(filling), None),
            Some(Err(reason)) => (None, Some(Err(reason))),
            None => (None, is_practice.then(|| fresh_run(settings))),
        };
    }

    /// Takes up the run on these settings where it was left.
    pub fn resume(&mut self, settings: &Settings, runs: &Runs) {
        self.begin(settings);
        self.record = self.score().is_some().then(|| run_of(settings));
        match (
            self.record.as_ref().and_then(|record| runs.progress(&record.exercise)),
            &mut self.filling,
            &mut self.run,
        ) {
            (Some(progress), Some(filling), _) => filling.resume(progress),
            (Some(progress), _, Some(Ok(session))) => session.resume(progress, settings.names()),
            _ => {}
        }
    }

    /// The learner has seen this board's solution, which any run on it that is not over will say.
    pub fn note_key_seen(&mut self, puzzle: &Puzzle, runs: &mut Runs) {
        if runs.all().is_empty() || check_by_hand(puzzle).is_err() {
            return;
        }
        runs.note_key_seen(puzzle);
        let progress = self.record.as_ref().and_then(|record| runs.progress(&record.exercise));
        if let Some((progress, score)) = progress.zip(self.score()) {
            score.saw_key = progress.score.saw_key;
        }
    }

    /// Opens the problem's exercise, or else a new one: the learner may just have seen this board's answer.
    pub fn enter(problem: ProblemId, shared: &mut Shared) {
        let (seed, explored) = (new_seed(shared), shared.settings().puzzle.question);
        let question = if explored.problem() == problem { explored.practised() } else { problem.usual_question() };
        shared.boards.go_to(Activity::Practice, problem, |now| exercise_like(now, question, now.level, seed));
        if question != problem.usual_question()
            && question != shared.settings().puzzle.question
            && shared.settings().seed.is_some()
        {
            Self::choose(question, shared.settings().level, shared);
        }
        shared.effects.push(Effect::Focus(Place::Prompt));
    }

    /// Goes back to the board that was being explored. If there was none, it is not one whose table is the key.
    pub fn leave(&self, shared: &mut Shared) {
        let (problem, under_way) = (shared.settings().puzzle.problem(), self.record.is_some() && !self.is_over());
        let exercise = shared.settings().clone();
        shared.boards.go_to(Activity::Explore, problem, |now| {
            if under_way || now.seed.is_some() {
                first_board(problem)
            } else {
                Settings { brief: Default::default(), ..now.clone() }
            }
        });
        // A solution that was looked at lies on top of the learner's own board.
        let explored = shared.settings();
        if exercise.seed.is_some() && explored.seed == exercise.seed && explored.puzzle == exercise.puzzle {
            shared.boards.undo();
        }
    }

    /// A seed has an exercise for each question and level, so a class's seed outlasts a look at another.
    pub fn choose(question: QuestionId, level: Level, shared: &mut Shared) {
        let seed = shared.settings().seed.unwrap_or_else(|| new_seed(shared));
        open_exercise(question, level, seed, shared);
    }
}

fn fresh_run(settings: &Settings) -> Result<Session, String> {
    session(&settings.puzzle, if settings.seed.is_some() { Asked::ByPlace } else { Asked::Telling })
}

fn new_seed(shared: &mut Shared) -> u64 {
    shared.random.below(SEEDS).into()
}

fn exercise_like(now: &Settings, question: QuestionId, level: Level, seed: u64) -> Settings {
    let mut puzzle = exercise(question, level, seed);
    if question.problem() == now.puzzle.problem() {
        (puzzle.method, puzzle.base) = (now.puzzle.method, now.puzzle.base);
    }
    Settings { puzzle, level, seed: Some(seed), activity: now.activity, ..Settings::default() }
}

fn open_exercise(question: QuestionId, level: Level, seed: u64, shared: &mut Shared) {
    let settings = exercise_like(shared.settings(), question, level, seed);
    shared.boards.open(settings);
    shared.effects.push(Effect::Focus(Place::Prompt));
}
