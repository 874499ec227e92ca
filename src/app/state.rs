use super::edit::Draft;
use super::history::Shelf;
use super::layout::{Camera, Layout, Point};
use super::pointer::Gesture;
use super::schedule::Work;
use super::tree_layout::{TreeCamera, TreeLayout};
use super::{Dialog, Effect, Example, Surface, Timer};
use crate::board::Square;
use crate::lesson::code::Language;
use crate::lesson::{Frame, Query, Summary};
use crate::practice::Session;
use crate::random::Random;
use crate::settings::{Controls, Entries, Mode, SettingError, Settings};

/// What a click on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    Start,
    #[default]
    Target,
    Wall,
    Inspect,
}

#[derive(Default)]
pub struct State {
    pub settings: Settings,
    /// Why the host's settings were refused. The last good ones stay in force.
    pub fault: Option<SettingError>,
    /// The host's settings as it gave them, and what was last made of them.
    pub(super) given: Entries,
    pub(super) as_given: Settings,
    pub(super) configured: bool,
    /// Long settings are being read, and so the answer is out of date.
    pub awaits_settings: bool,
    /// Each problem's board and history.
    pub(super) shelves: [Shelf; 3],

    pub work: Work,
    pub frame: Frame,
    /// What is asked of a frame beyond what the settings and the layout decide.
    pub query: Query,
    pub practice: Option<Result<Session, String>>,

    pub tool: Tool,
    pub draft: Option<Draft>,
    pub(super) gesture: Gesture,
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
    /// Whether the view is to move to the next frame's focus.
    pub(super) following: bool,

    /// By [`Surface`], in CSS pixels.
    pub sizes: [Point; 2],
    pub camera: Camera,
    pub(super) tree_camera: TreeCamera,

    pub language: Language,
    pub more: bool,
    pub presenting: bool,
    pub dialog: Option<Dialog>,
    /// The example on show, until it is edited.
    pub example: Option<&'static Example>,
    pub notice: Option<&'static str>,
    /// For the live region, which stays silent until the user has done something.
    pub announcement: String,
    pub(super) touched: bool,

    /// Where the app's files are served from, and the public address that the user gave for them.
    pub home: String,
    pub address: String,
    pub share_as: Controls,
    pub variants: String,
    pub reduced_motion: bool,
    pub(super) random: Random,
    pub(super) effects: Vec<Effect>,
}

impl State {
    pub fn new(home: String, seed: u64) -> Self {
        Self { home, speed: 1, variants: "4".into(), random: Random::new(seed), ..Self::default() }
    }

    pub fn layout(&self) -> Layout {
        Layout::new(self.settings.puzzle.size(), self.sizes[Surface::Board as usize], self.camera)
    }

    pub fn tree_layout(&self) -> TreeLayout<'_> {
        let nodes = self.frame.trace.as_ref().map_or(&[][..], |trace| &trace.nodes);
        TreeLayout::new(nodes, self.sizes[Surface::Tree as usize], self.tree_camera)
    }

    pub fn is_practising(&self) -> bool {
        self.settings.mode == Mode::Practice
    }

    pub fn session(&self) -> Option<&Session> {
        self.practice.as_ref()?.as_ref().ok()
    }

    pub fn is_editable(&self) -> bool {
        self.settings.controls == Controls::Full && !self.is_practising()
    }

    /// Presenting puts away all that edits.
    pub fn shows_tools(&self) -> bool {
        self.is_editable() && !self.presenting
    }

    pub fn is_steppable(&self) -> bool {
        self.settings.controls != Controls::None && !self.is_practising()
    }

    /// The answer, unless it is out of date or would spoil an exercise.
    pub fn shown_summary(&self) -> Option<&Summary> {
        let hidden = self.is_practising() && self.session().is_none_or(|session| session.input().is_some());
        self.work.summary.as_ref().filter(|_| !hidden && !self.awaits_settings)
    }

    pub(super) fn notify(&mut self, notice: &'static str) {
        self.notice = Some(notice);
        self.announcement = notice.into();
        self.effects.push(Effect::Wake(Timer::Notice, 2_000));
    }
}
