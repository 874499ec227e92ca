use teaching::problems::hints;
use teaching::settings::{Activity, Settings};
use teaching::steps::Frame;

use super::draft;
use super::sketch::Drawn;
use crate::draw::Palette;
use crate::draw::picture::{Comparison, Picture};
use crate::editor::{self, Editor};
use crate::state::Shared;
use crate::state::change::Change;
use crate::state::command::Command;
use crate::state::effect::{Effect, Place};

/// What a check found to draw.
#[derive(Clone, Default)]
pub(crate) struct Tables {
    /// Whether the check has just ended.
    pub is_new: bool,
    pub own: Option<Comparison>,
    pub smallest: Option<(Settings, Comparison)>,
}

#[derive(Clone)]
pub(crate) enum Message {
    Ask(Command),
    Edit(editor::Message),
    Type(String),
    ToggleVersions,
    Hint,
    /// Puts an earlier text in the editor.
    Restore(String),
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

#[derive(Default)]
pub(crate) struct Code {
    pub(super) shows_versions: bool,
    pub(super) tables: Tables,
    pub(super) drawn: Drawn,
    /// For a recurrence that is to be written, with how many have been taken.
    pub(super) hints: Vec<String>,
    pub(super) hints_taken: usize,
}

impl Code {
    pub fn on_change(&mut self, change: &Change, shared: &mut Shared) {
        if change.program {
            (*self, shared.preview) = (Self::default(), None);
        }
        self.drawn.follow(shared);
    }

    /// Empty on a board, whose squares show the learner's numbers and not ours.
    pub fn frame(&self) -> &Frame {
        &self.drawn.sketch.frame
    }

    pub fn update(&mut self, message: Message, editor: &mut Editor, shared: &mut Shared) -> Option<Command> {
        let smallest = self.tables.smallest.as_ref().map(|(board, _)| board.clone().shown_like(shared.settings()));
        match message {
            Message::Ask(command) => return Some(command),
            Message::Edit(message) => return editor.update(message, shared),
            Message::Type(text) => draft::write(text, shared),
            Message::Hint => (self.hints, self.hints_taken) = (hints(&shared.settings().puzzle), self.hints_taken + 1),
            Message::ToggleVersions => self.shows_versions ^= true,
            Message::Restore(text) => {
                draft::write(text, shared);
                self.shows_versions = false;
                shared.effects.push(Effect::Focus(Place::Versions));
            }
            Message::Tables(tables) => {
                // A recurrence has no small picture beside its verdict, so the failing input takes the board at once.
                let is_shown = shared.preview.is_some() || tables.is_new && shared.setup().is_bare();
                self.tables = *tables;
                self.update(Message::ShowSmallest(is_shown), editor, shared);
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
            compared: self.drawn.comparison.as_ref().or(self.comparison(shared)).filter(|it| !it.cells.is_empty()),
            ..Picture::still(shared.setup(), self.frame(), shared.layout(), palette, settings.names())
        }
    }
}
