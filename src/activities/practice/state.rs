use std::collections::BTreeMap;

use crate::board::Square;
use crate::config::{Activity, Settings};
use crate::lesson::Frame;
use crate::notation::names::Names;
use crate::practice::quiz::Prediction;
use crate::practice::{Attempt, Input, Session};
use crate::problems::exercise::{exercise, session};
use crate::problems::registry::ProblemId;
use crate::puzzle::{Level, Puzzle, Step};
use crate::state::Shared;
use crate::state::command::Command;
use crate::state::effect::{Effect, Place};

/// New seeds are below this, so that one can be read out to a class.
const SEEDS: u32 = 1_000_000;

#[derive(Clone, Default)]
pub(crate) struct Practice {
    /// The run under way, or why this board has none. `None` in any other activity.
    pub run: Option<Result<Session, String>>,
    /// What the run has on the board.
    pub frame: Frame,
    /// The boards that exercises have taken the place of.
    set_aside: BTreeMap<ProblemId, Settings>,
    /// The exercises that were left unfinished, to come back to.
    unfinished: BTreeMap<ProblemId, (u64, Level)>,
}

#[derive(Clone)]
pub(crate) enum Message {
    Ask(Command),
    NewExercise,
    Type(String),
    Predict(Prediction),
    /// Checks the entry, or once it is right goes on to the next question.
    Check,
    Help,
    Again,
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Ask(command)
    }
}

impl Practice {
    pub fn update(&mut self, message: Message, shared: &mut Shared) -> Option<Command> {
        let solved = self.session().is_none_or(Session::is_solved);
        if matches!((&message, solved), (Message::Check, false) | (Message::Predict(_) | Message::Help, _)) {
            shared.effects.push(Effect::Reveal(Place::Feedback));
        }
        match message {
            Message::Ask(command) => return Some(command),
            Message::NewExercise => Self::new_exercise(shared.settings().level, shared),
            Message::Type(text) => self.session_mut()?.entry.text = text,
            Message::Predict(prediction) => {
                self.session_mut()?.entry.text = prediction.word().into();
                self.attempt(shared, Session::check);
                shared.effects.extend(self.session()?.is_solved().then_some(Effect::Focus(Place::Check)));
            }
            Message::Check if !solved => self.attempt(shared, Session::check),
            Message::Check => {
                self.session_mut()?.advance();
                let typing = self.session()?.input() == Some(Input::Number);
                shared.effects.push(Effect::Focus(if typing { Place::Guess } else { Place::Prompt }));
            }
            Message::Help => self.session_mut()?.help(shared.settings().names()),
            Message::Again => self.restart(shared.settings()),
        }
        None
    }

    pub fn session(&self) -> Option<&Session> {
        self.run.as_ref()?.as_ref().ok()
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        self.run.as_mut()?.as_mut().ok()
    }

    fn attempt(&mut self, shared: &mut Shared, act: impl FnOnce(&mut Session, Names) -> Option<Attempt>) {
        let names = shared.settings().names();
        shared.effects.extend(self.session_mut().and_then(|session| act(session, names)).map(Effect::Answered));
    }

    pub fn use_square(&mut self, square: Square, shared: &mut Shared) {
        self.attempt(shared, |session, names| session.pick(square, names));
    }

    pub fn redraw(&mut self) {
        self.frame = self.session().map(Session::frame).unwrap_or_default();
    }

    /// Only then may the answer show.
    pub fn is_over(&self) -> bool {
        self.session().is_some_and(|session| session.input().is_none())
    }

    pub fn restart(&mut self, settings: &Settings) {
        self.run = (settings.activity == Activity::Practice).then(|| session(&settings.puzzle));
    }

    /// Opens the exercise that was left, or else a new one: the learner may just have seen this board's answer.
    pub fn begin(&mut self, shared: &mut Shared) {
        let settings = shared.settings();
        let problem = settings.puzzle.problem();
        self.set_aside.entry(problem).or_insert_with(|| settings.clone());
        match self.unfinished.remove(&problem) {
            Some((seed, level)) => open_exercise(level, seed, shared),
            None => Self::new_exercise(settings.level, shared),
        }
    }

    /// Brings back the boards that were set aside. An undo then opens the exercise, to explore.
    pub fn end(&mut self, shared: &mut Shared) {
        let settings = shared.settings();
        let problem = settings.puzzle.problem();
        match settings.seed {
            Some(seed) if self.session().is_some() && !self.is_over() => {
                self.unfinished.insert(problem, (seed, settings.level))
            }
            _ => self.unfinished.remove(&problem),
        };
        if let Some(board) = self.set_aside.remove(&problem) {
            shared.boards.open(board);
        }
        for board in std::mem::take(&mut self.set_aside).into_values() {
            shared.boards.shelve(board);
        }
    }

    pub fn new_exercise(level: Level, shared: &mut Shared) {
        open_exercise(level, shared.random.below(SEEDS).into(), shared);
    }
}

fn open_exercise(level: Level, seed: u64, shared: &mut Shared) {
    let boards = &mut shared.boards;
    boards.remember();
    let Puzzle { method, base, .. } = boards.settings.puzzle;
    let puzzle = Puzzle { method, base, ..exercise(boards.settings.puzzle.problem(), level, seed) };
    boards.settings = Settings { puzzle, level, seed: Some(seed), step: Step::End, path: None, ..boards.settings };
    boards.fault = None;
    shared.effects.push(Effect::Focus(Place::Prompt));
}
