use teaching::puzzle::Setting;
use teaching::settings::{Activity, Field, Settings};
use teaching::steps::Frame;

use crate::draw::Palette;
use crate::draw::picture::{Comparison, Picture};
use crate::editor::{self, Editor};
use crate::state::Shared;
use crate::state::change::Change;
use crate::state::command::Command;
use crate::state::effect::{Effect, Place};
use crate::state::kept::{DRAFT, Run};
use crate::state::runs::Runs;

/// What a check found to draw.
#[derive(Clone, Default)]
pub(crate) struct Tables {
    pub own: Option<Comparison>,
    pub smallest: Option<(Settings, Comparison)>,
}

#[derive(Clone)]
pub(crate) enum Message {
    Ask(Command),
    Edit(editor::Message),
    Type(String),
    Tables(Box<Tables>),
    ShowSmallest(bool),
    ExploreSmallest,
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Ask(command)
    }
}

impl From<editor::Message> for Message {
    fn from(message: editor::Message) -> Self {
        Self::Edit(message)
    }
}

pub(crate) struct Code {
    draft: Run,
    pub(super) tables: Tables,
    /// Always empty: the squares show the learner's numbers, not ours.
    pub frame: Frame,
}

impl Code {
    /// Each question has a draft in each language, and one more for each text that was given.
    pub fn new(settings: &Settings, runs: &Runs) -> Self {
        let language = settings.shown(Field::Setting(Setting::Language));
        let mut name = format!("{DRAFT}{} {language} ", settings.puzzle.facts().name);
        name.extend(settings.code().map(|code| hash(code).to_string()));
        let edited = || runs.all().iter().rev().filter(|run| run.progress.refused);
        // With no `code` given, the latest draft serves, whatever text it began from.
        let kept = edited()
            .find(|run| run.exercise == name)
            .or_else(|| edited().find(|run| settings.code().is_none() && run.exercise.starts_with(&name)));
        let draft = kept.cloned().unwrap_or_else(|| Run { exercise: name, ..Run::default() });
        Self { draft, tables: Tables::default(), frame: Frame::default() }
    }

    pub fn on_change(&mut self, change: &Change, shared: &mut Shared) {
        if change.program {
            (*self, shared.preview) = (Self::new(shared.settings(), &shared.runs), None);
        }
    }

    /// What the learner has written, if anything.
    pub fn run_on_show(&self) -> Option<&Run> {
        Some(&self.draft).filter(|run| run.progress.refused)
    }

    pub fn text<'a>(&'a self, settings: &'a Settings) -> Option<&'a str> {
        self.run_on_show().map(|run| run.progress.typed.as_str()).or(settings.code())
    }

    pub fn update(&mut self, message: Message, editor: &mut Editor, shared: &mut Shared) -> Option<Command> {
        let smallest = self.tables.smallest.as_ref().map(|(board, _)| board.clone().shown_like(shared.settings()));
        match message {
            Message::Ask(command) => return Some(command),
            Message::Edit(message) => return editor.update(message, shared),
            Message::Type(text) => (self.draft.progress.typed, self.draft.progress.refused) = (text, true),
            Message::Tables(tables) => {
                self.tables = *tables;
                self.update(Message::ShowSmallest(shared.preview.is_some()), editor, shared);
            }
            Message::ShowSmallest(shown) => {
                let board = smallest.filter(|_| shown).map(|board| Settings { activity: Activity::Code, ..board });
                if std::mem::replace(&mut shared.preview, board) != shared.preview {
                    shared.viewport.camera = Default::default();
                    shared.viewport.keep_within(shared.layout().size);
                }
            }
            Message::ExploreSmallest => {
                shared.boards.open(Settings { program: shared.settings().program.clone(), ..smallest? });
                shared.effects.push(Effect::Focus(Place::Board));
            }
        }
        None
    }

    pub(super) fn comparison(&self, shared: &Shared) -> Option<&Comparison> {
        match &self.tables.smallest {
            Some((_, smallest)) if shared.preview.is_some() => Some(smallest),
            _ => self.tables.own.as_ref(),
        }
    }

    pub fn picture<'a>(&'a self, shared: &'a Shared, palette: &'a Palette) -> Picture<'a> {
        let settings = shared.on_show();
        Picture {
            compared: self.comparison(shared).filter(|comparison| !comparison.cells.is_empty()),
            ..Picture::still(settings.puzzle.setup(), &self.frame, shared.layout(), palette, settings.names())
        }
    }
}

/// It is part of a stored name, so it must never change.
fn hash(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
