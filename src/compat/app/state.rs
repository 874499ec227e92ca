//! The released state. Programs may write its fields, so they are laid over the shell's whenever it is used.

use std::borrow::Cow;

use super::dialog::Dialog;
use super::examples::{self, EXAMPLES, Example};
use super::message::{Field, Tool};
use super::work::Work;
use crate::activities::explore::edit;
use crate::activities::explore::player::{Player, last_path};
use crate::activities::explore::tree::TreeView;
use crate::board::Square;
use crate::compat::frame::{Frame, Query, Summary};
use crate::compat::practice::Session;
use crate::compat::puzzle::{Mode, Puzzle, Settings};
use crate::config::{self, Controls, Entries, SettingError};
use crate::count::Count;
use crate::dialogs::imported;
use crate::draw::layout::{Camera, Layout, Point};
use crate::draw::tree_layout::TreeLayout;
use crate::lesson::code::Language;
use crate::notation::reader::Reading;
use crate::shell::Shell;
use crate::state::viewport::Viewport;

#[deprecated(note = "use the `knightly-board` element")]
#[derive(Default)]
pub struct State {
    pub settings: Settings,
    /// Why the host's settings were refused. The last good ones stay in force.
    pub fault: Option<SettingError>,
    /// Long settings are being read, and so the answer is out of date.
    pub awaits_settings: bool,
    pub work: Work,
    pub frame: Frame,
    /// What is asked of a frame beyond what the settings and the layout decide.
    pub query: Query,
    pub practice: Option<Result<Session, String>>,
    pub tool: Tool,
    pub draft: Option<Draft>,
    pub hover: Option<Square>,
    /// The square that the keyboard is on, and whether to draw it.
    pub cursor: Square,
    pub cursor_shown: bool,
    pub pair: Option<[Square; 2]>,
    pub playing: bool,
    /// An index into [`super::SPEEDS`].
    pub speed: usize,
    /// How many moves along the path on show the piece has come.
    pub travel: Option<f64>,
    /// By [`super::Surface`], in CSS pixels.
    pub sizes: [Point; 2],
    pub camera: Camera,
    pub language: Language,
    pub more: bool,
    pub presenting: bool,
    pub dialog: Option<Dialog>,
    /// The example on show, until it is edited.
    pub example: Option<&'static Example>,
    pub notice: Option<&'static str>,
    /// For the live region, which stays silent until the user has done something.
    pub announcement: String,
    /// Where the app's files are served from, and the public address that the user gave for them.
    pub home: String,
    pub address: String,
    pub share_as: Controls,
    pub variants: String,
    pub reduced_motion: bool,
    /// As it was when the fields were last taken from it.
    shell: Shell,
}

/// A field while it is being typed into, and for as long as it is wrong.
pub struct Draft {
    pub field: Field,
    pub text: String,
    pub error: Option<String>,
    draft: edit::Draft,
}

impl From<edit::Draft> for Draft {
    fn from(draft: edit::Draft) -> Self {
        Self { field: draft.text_box.into(), text: draft.text.clone(), error: draft.error.clone(), draft }
    }
}

impl Draft {
    fn current(&self) -> Option<edit::Draft> {
        let mut draft = self.draft.clone();
        (draft.text_box, draft.text, draft.error) = (self.field.text_box()?, self.text.clone(), self.error.clone());
        Some(draft)
    }
}

impl From<Shell> for State {
    fn from(shell: Shell) -> Self {
        let Shell { shared, explore, dialogs, .. } = &shell;
        let Viewport { canvas, camera, hover, cursor, cursor_shown } = shared.viewport;
        let (Player { playing, speed, travel, .. }, reduced_motion) = (explore.player.clone(), shared.reduced_motion);
        Self {
            settings: shared.settings().into(),
            fault: shared.boards.fault.clone(),
            awaits_settings: shell.host.awaited,
            work: shared.work.clone().into(),
            frame: shell.frame().clone().into(),
            query: explore.query.clone().into(),
            practice: shell.practice.run.clone().map(|run| run.map(Into::into)),
            tool: explore.editor.tool.into(),
            draft: explore.editor.draft.clone().map(Into::into),
            hover,
            cursor,
            cursor_shown,
            pair: explore.pair,
            playing,
            speed,
            travel,
            sizes: [canvas, explore.tree.canvas],
            camera,
            language: explore.language,
            more: explore.more,
            presenting: shared.presenting,
            dialog: dialogs.open.clone().and_then(Dialog::released),
            example: explore.example.and_then(|example| EXAMPLES.get(examples::number_of(example.link)?)),
            notice: if let Some(Cow::Borrowed(notice)) = shell.notice { Some(notice) } else { None },
            announcement: shell.announcement.clone(),
            home: dialogs.share.home.clone(),
            address: dialogs.share.address.clone(),
            share_as: dialogs.share.controls,
            variants: dialogs.worksheet.variants.clone(),
            reduced_motion,
            shell,
        }
    }
}

impl State {
    pub(in crate::compat) fn shell(&self) -> Shell {
        let mut shell = self.shell.clone();
        let Self { camera, hover, cursor, cursor_shown, playing, speed, travel, reduced_motion, .. } = *self;
        let Shell { shared, explore, practice, dialogs, .. } = &mut shell;
        (shared.boards.settings, shared.boards.fault) = (self.current_settings(), self.fault.clone());
        (shared.work, shared.presenting) = (self.work.current(), self.presenting);
        shared.viewport = Viewport { canvas: self.sizes[0], camera, hover, cursor, cursor_shown };
        *(if self.is_practising() { &mut practice.frame } else { &mut explore.frame }) = self.frame.clone().into();
        practice.run = self.practice.as_ref().map(|run| run.as_ref().map(Session::current).map_err(String::clone));
        (explore.player, shared.reduced_motion) = (Player { playing, speed, travel, rest: None }, reduced_motion);
        (explore.editor.tool, explore.editor.draft) = (self.tool.into(), self.draft.as_ref().and_then(Draft::current));
        (explore.query, explore.pair, explore.tree.canvas) = (self.query.clone().into(), self.pair, self.sizes[1]);
        (explore.language, explore.more) = (self.language, self.more);
        explore.example = self.example.and_then(|example| examples::current(examples::number_of(example.link)?));
        (dialogs.open, dialogs.worksheet.variants) = (self.dialog.as_ref().map(Dialog::current), self.variants.clone());
        (dialogs.share.home, dialogs.share.address) = (self.home.clone(), self.address.clone());
        dialogs.share.controls = self.share_as;
        (shell.host.awaited, shell.notice, shell.announcement) =
            (self.awaits_settings, self.notice.map(Cow::Borrowed), self.announcement.clone());
        shell
    }

    fn current_settings(&self) -> config::Settings {
        config::Settings { forgetful: self.shell.settings().forgetful, ..(&self.settings).into() }
    }

    pub fn new(home: String, seed: u64) -> Self {
        Shell::new(home, seed).into()
    }

    pub fn layout(&self) -> Layout {
        Layout::new(self.settings.puzzle.size(), self.sizes[0], self.camera)
    }

    pub fn tree_layout(&self) -> TreeLayout<'_> {
        TreeView { canvas: self.sizes[1], ..self.shell.explore.tree }.layout(self.frame.trace.as_ref())
    }

    pub fn is_practising(&self) -> bool {
        self.settings.mode == Mode::Practice
    }

    pub fn session(&self) -> Option<&Session> {
        self.practice.as_ref()?.as_ref().ok()
    }

    pub fn is_editable(&self) -> bool {
        self.current_settings().is_editable()
    }

    /// Presenting puts away all that edits.
    pub fn shows_tools(&self) -> bool {
        self.shell().shared.shows_tools()
    }

    pub fn is_steppable(&self) -> bool {
        self.current_settings().is_steppable()
    }

    /// The answer, unless it is out of date or would spoil an exercise.
    pub fn shown_summary(&self) -> Option<&Summary> {
        self.shell().shown_summary().and(self.work.summary.as_ref())
    }

    /// What the host gave, with the user's edits over it. Reading these gives this board again.
    pub fn entries(&self) -> Entries {
        self.shell.host.entries(&self.current_settings())
    }

    /// The answer as bare digits; a fraction as both its numbers.
    pub fn answer_digits(&self) -> Option<String> {
        self.shell().answer_digits()
    }

    /// The puzzle with a board that was read.
    pub fn imported(&self, reading: &Reading) -> Puzzle {
        (&imported(&self.current_settings().puzzle, &reading.clone().into())).into()
    }

    /// The tool that a click uses now.
    pub fn tool_in_hand(&self) -> Tool {
        let shell = self.shell();
        shell.explore.editor.tool_in_hand(&shell.shared).into()
    }

    pub fn can_undo(&self) -> bool {
        self.shell().shared.boards.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.shell().shared.boards.can_redo()
    }

    /// The number of the last path, unless it is too long to be a setting.
    pub fn last_path(&self) -> Option<&Count> {
        last_path(&self.work.summary.as_ref()?.answer)
    }

    /// Whether a touch here would pick something up, so that it must not scroll the page.
    pub fn is_grabbable(&self, at: Point) -> bool {
        self.shell().is_grabbable(at)
    }

    pub fn is_pressed(&self) -> bool {
        self.shell.gesture.is_pressed()
    }
}
