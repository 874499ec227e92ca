use teaching::problems::hints;
use teaching::puzzle::Step;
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
use crate::state::recording::{Recording, Source};

/// What a check found to draw.
#[derive(Clone, Default)]
pub(crate) struct Tables {
    /// Whether the check has just ended.
    pub is_new: bool,
    pub own: Option<Comparison>,
    pub smallest: Option<(Settings, Comparison)>,
}

/// What Step through has recorded.
#[derive(Clone)]
pub(crate) struct Run {
    pub source: Source,
    pub is_of_the_smallest: bool,
    /// Where it goes wrong, if it does.
    pub telling_step: Option<u64>,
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
    /// A run to step through, or none any more.
    Recorded(Option<Run>),
    /// Which of its tables is on show.
    ShowTable(String),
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
    /// The hints for a recurrence that is to be written.
    pub(super) hints: Vec<String>,
    pub(super) hints_taken: usize,
    has_recorded: bool,
}

impl Code {
    pub fn on_change(&mut self, change: &Change, shared: &mut Shared) {
        if change.program {
            (*self, shared.preview) = (Self::default(), None);
            shared.recording = None;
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
            Message::Type(text) => write(text, shared),
            Message::Hint => (self.hints, self.hints_taken) = (hints(&shared.settings().puzzle), self.hints_taken + 1),
            Message::ToggleVersions => self.shows_versions ^= true,
            Message::Restore(text) => {
                write(text, shared);
                self.shows_versions = false;
                shared.effects.push(Effect::Focus(Place::Versions));
            }
            Message::Tables(tables) => {
                // A recurrence has no small picture beside its verdict, so the failing input takes the board at once.
                let is_shown =
                    shared.preview.is_some() || tables.is_new && !shared.settings().puzzle.facts().has_board();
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
            Message::Recorded(Some(run)) => {
                self.update(Message::ShowSmallest(run.is_of_the_smallest), editor, shared);
                self.step_through(run, shared);
            }
            Message::Recorded(None) => stop_stepping(shared),
            Message::ShowTable(name) => shared.boards.settings.table = Some(name),
        }
        None
    }

    /// The first run goes to the step that a link has asked for. The end is such a step only for code that came with it.
    fn step_through(&mut self, run: Run, shared: &mut Shared) {
        let is_given = shared.settings().code().is_some() && draft::on_show(shared).is_none();
        let is_first = !std::mem::replace(&mut self.has_recorded, true);
        let settings = &mut shared.boards.settings;
        settings.step = match (settings.step, run.telling_step) {
            (Step::At(step), _) if is_first && !run.is_of_the_smallest => Step::At(step),
            (_, Some(step)) => {
                settings.table = None;
                Step::At(step)
            }
            _ if is_first && is_given => Step::End,
            _ => Step::At(0),
        };
        settings.merge = false;
        (shared.recording, shared.selection) = (Some(Recording::new(run.source)), Default::default());
        shared.effects.push(Effect::Reveal(Place::Stage));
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

fn write(text: String, shared: &mut Shared) {
    draft::write(text, shared);
    shared.recording.iter_mut().for_each(|recording| recording.is_outdated = true);
}

/// Ends stepping through code, and resets the step and the camera, which would mean nothing in Explore.
pub(crate) fn stop_stepping(shared: &mut Shared) {
    if shared.recording.take().is_some() {
        (shared.boards.settings.step, shared.viewport.camera) = (Step::End, Default::default());
        shared.viewport.keep_within(shared.size());
    }
}
