use engine::board::Square;
use teaching::practice::filling::Filling;
use teaching::practice::progress::Score;
use teaching::practice::quiz::{Asked, Input};
use teaching::practice::session::Session;
use teaching::problems::exercise::{filling, session};
use teaching::settings::brief::{Ask, Part};
use teaching::settings::{Activity, Settings, link};
use teaching::steps::Frame;

use super::{Message, navigation, table};
use crate::draw::Palette;
use crate::draw::picture::Picture;
use crate::state::Shared;
use crate::state::command::Command;
use crate::state::effect::{Effect, Place};
use crate::state::runs::{board_name, exercise_of, name_of};
use crate::store::Records;
use crate::store::record::{Content, Run};

pub(crate) struct Practice {
    pub(super) exercise: Exercise,
    /// What the exercise has on the board.
    pub frame: Frame,
    names: Names,
}

/// What its record is called, and says of it.
#[derive(Default)]
struct Names {
    record: String,
    /// Hiding the answer leaves questions out, so it makes another run. The first format had this name for both.
    unhidden: String,
    board: String,
    link: String,
}

impl Names {
    fn of(settings: &Settings) -> Self {
        let mut exercise = exercise_of(settings);
        let unhidden = name_of(&exercise);
        exercise.brief.hide.set(Part::Answer, settings.hidden().has(Part::Answer));
        let (record, board) = (name_of(&exercise), board_name(&settings.puzzle));
        Self { record, unhidden, board, link: link::write(&Settings { activity: Activity::Practice, ..exercise }) }
    }
}

pub(super) enum Exercise {
    Questions(Box<Session>),
    /// Every cell is asked for.
    Table(Filling),
    /// This board has no exercise, for the reason given.
    Unavailable(String),
}

impl Exercise {
    fn new(settings: &Settings) -> Self {
        let asked = if settings.seed.is_some() { Asked::ByPlace } else { Asked::Telling };
        match (settings.brief.ask == Ask::Table).then(|| filling(&settings.puzzle)).flatten() {
            Some(filling) => filling.map(Self::Table),
            None => session(&settings.puzzle, asked)
                .and_then(
                    |session| if settings.hidden().has(Part::Answer) { session.hiding_answer() } else { Ok(session) },
                )
                .map(|session| Self::Questions(session.into())),
        }
        .unwrap_or_else(Self::Unavailable)
    }

    fn frame(&self) -> Frame {
        match self {
            Self::Questions(session) => session.frame(),
            Self::Table(filling) => filling.frame(),
            Self::Unavailable(_) => Frame::default(),
        }
    }

    fn score(&mut self) -> Option<&mut Score> {
        match self {
            Self::Questions(session) => Some(&mut session.score),
            Self::Table(filling) => Some(&mut filling.score),
            Self::Unavailable(_) => None,
        }
    }
}

impl Practice {
    /// Resumes the exercise on these settings where it was left.
    pub fn new(settings: &Settings, records: &Records) -> Self {
        let mut exercise = Exercise::new(settings);
        // A board that is too large for an exercise may be slow to write as a link.
        let names = exercise.score().map(|_| Names::of(settings)).unwrap_or_default();
        let kept = records.progress(&names.record).or_else(|| records.progress(&names.unhidden));
        match (&mut exercise, kept) {
            (Exercise::Questions(session), Some(Content::Questions(run))) => {
                session.resume(&run.progress, settings.names())
            }
            (Exercise::Table(filling), Some(Content::Table(run))) => filling.resume(&run.progress),
            _ => {}
        }
        Self { frame: exercise.frame(), exercise, names }
    }

    pub fn update(&mut self, message: Message, shared: &mut Shared) -> Option<Command> {
        let before = self.outcome();
        match (message, &mut self.exercise) {
            (Message::Ask(command), _) => return Some(command),
            (Message::NewExercise, _) => navigation::deal_another(shared),
            (Message::Again, exercise) => {
                let round = exercise.score()?.round.saturating_add(1);
                *exercise = Exercise::new(shared.settings());
                exercise.score()?.round = round;
            }
            (message, Exercise::Questions(session)) => answer(session, message, shared),
            (message, Exercise::Table(filling)) => table::update(filling, message, shared),
            (_, Exercise::Unavailable(_)) => {}
        }
        self.follow(before, shared);
        None
    }

    fn outcome(&self) -> Option<[u64; 2]> {
        self.session()?.outcome()
    }

    fn follow(&mut self, before: Option<[u64; 2]>, shared: &mut Shared) {
        let reached = self.outcome().filter(|_| before.is_none());
        shared.effects.extend(reached.map(|score| Effect::Completed(Activity::Practice, score)));
        self.frame = self.exercise.frame();
    }

    pub fn use_square(&mut self, square: Square, shared: &mut Shared) {
        let before = self.outcome();
        match &mut self.exercise {
            Exercise::Questions(session) => {
                shared.effects.extend(session.pick(square, shared.settings().names()).map(Effect::Answered))
            }
            Exercise::Table(filling) => {
                filling.go_to(square);
                shared.effects.push(Effect::Focus(Place::Guess));
            }
            Exercise::Unavailable(_) => {}
        }
        self.follow(before, shared);
    }

    pub fn picture<'a>(&'a self, shared: &'a Shared, palette: &'a Palette) -> Picture<'a> {
        Picture::still(shared.setup(), &self.frame, shared.layout(), palette, shared.settings().names())
    }

    pub fn progress(&self) -> Option<(&str, Content)> {
        let (board, link) = (self.names.board.clone(), self.names.link.clone());
        let content = match &self.exercise {
            Exercise::Questions(session) => Content::Questions(Run { board, link, progress: session.progress() }),
            Exercise::Table(filling) => Content::Table(Run { board, link, progress: filling.progress() }),
            Exercise::Unavailable(_) => return None,
        };
        Some((&self.names.record, content))
    }

    /// Whether the exercise is finished; only then may the answer show.
    pub fn is_over(&self) -> bool {
        match &self.exercise {
            Exercise::Questions(session) => session.input().is_none(),
            Exercise::Table(filling) => filling.is_over,
            Exercise::Unavailable(_) => false,
        }
    }

    pub fn is_under_way(&self) -> bool {
        !matches!(self.exercise, Exercise::Unavailable(_)) && !self.is_over()
    }

    pub fn session(&self) -> Option<&Session> {
        if let Exercise::Questions(session) = &self.exercise { Some(session) } else { None }
    }
}

fn answer(session: &mut Session, message: Message, shared: &mut Shared) {
    let (names, effects) = (shared.settings().names(), &mut shared.effects);
    match message {
        Message::Type(text) => session.entry.text = text,
        Message::Predict(prediction) => {
            session.entry.text = prediction.word().into();
            effects.push(Effect::Reveal(Place::Feedback));
            effects.extend(session.check(names).map(Effect::Answered));
            effects.extend(session.is_solved().then_some(Effect::Focus(Place::Check)));
        }
        Message::Check if !session.is_solved() => {
            effects.push(Effect::Reveal(Place::Feedback));
            effects.extend(session.check(names).map(Effect::Answered));
        }
        Message::Check => {
            session.advance();
            effects.push(Effect::Focus(if session.input() == Some(Input::Number) {
                Place::Guess
            } else {
                Place::Prompt
            }));
        }
        Message::Help => {
            effects.push(Effect::Reveal(Place::Feedback));
            session.help(names);
        }
        _ => {}
    }
}
