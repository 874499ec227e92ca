use std::borrow::Cow;

use engine::random::Random;
use teaching::settings::Settings;
use teaching::settings::brief::Parts;
use teaching::steps::{Frame, Summary};

use super::Live;
use super::host::Host;
use crate::activities::briefing::Briefing;
use crate::activities::code::draft;
use crate::dialogs::Dialogs;
use crate::draw::Palette;
use crate::draw::layout::Point;
use crate::draw::picture::Picture;
use crate::draw::tree_layout::TreeLayout;
use crate::editor::Editor;
use crate::html::Surface;
use crate::state::Shared;
use crate::state::gesture::Gesture;
use crate::store::Fault;

#[derive(Default)]
pub(crate) struct Shell {
    pub shared: Shared,
    pub host: Host,
    pub live: Live,
    pub editor: Editor,
    pub briefing: Briefing,
    pub dialogs: Dialogs,
    pub gesture: Gesture,
    pub notice: Option<Cow<'static, str>>,
    /// The text of the live region, which stays silent until the user has done something.
    pub announcement: String,
    /// What was hidden after the last message.
    pub(super) hidden: Parts,
    pub(super) has_interacted: bool,
    pub(super) keeping: Keeping,
}

/// How far the storage is behind.
#[derive(Default)]
pub(super) struct Keeping {
    pub is_loaded: bool,
    /// Nothing is kept until the user has changed something, so that a mere visit stores nothing.
    pub has_work: bool,
    pub is_due: bool,
    pub must_erase: bool,
    /// Whether work that is not this board's own has changed, which the page's other boards must hear of.
    pub must_announce: bool,
    /// The name of the goal that the host gave last.
    pub goal: Option<String>,
    /// Each is reported once.
    pub reported: Vec<Fault>,
}

impl Shell {
    /// `home` is the folder that the app's files are served from.
    pub fn new(home: String, seed: u64) -> Self {
        let shared = Shared { random: Random::new(seed), ..Shared::default() };
        Self { shared, dialogs: Dialogs::new(home), ..Self::default() }
    }

    pub fn settings(&self) -> &Settings {
        self.shared.settings()
    }

    /// The size of a surface's canvas, in CSS pixels.
    pub fn canvas(&self, surface: Surface) -> Point {
        match surface {
            Surface::Board => self.shared.viewport.canvas,
            Surface::Tree => self.shared.viewport.tree_canvas,
        }
    }

    pub fn frame(&self) -> &Frame {
        self.live.frame()
    }

    pub fn tree_layout(&self) -> TreeLayout<'_> {
        self.shared.viewport.tree_layout(self.frame())
    }

    pub fn picture<'a>(&'a self, palette: &'a Palette) -> Picture<'a> {
        self.live.picture(&self.shared, palette)
    }

    /// The answer, unless it is out of date or would spoil an exercise.
    pub fn shown_summary(&self) -> Option<&Summary> {
        self.shared.shown_summary().filter(|_| !self.live.hides_the_answer() && !self.host.is_reading)
    }

    /// The settings plus the viewpoint and the learner's code, which the address never holds.
    pub fn settings_to_share(&self) -> Settings {
        let mut settings = self.shared.settings_with_viewpoint();
        // A step of a run means nothing on another input.
        if self.shared.recording.is_some() {
            settings.puzzle = self.shared.on_show().puzzle.clone();
        }
        if let Some(draft) = self.draft() {
            settings.give_code(draft);
        }
        settings
    }

    /// The code that the learner has written, while it is on show.
    pub fn draft(&self) -> Option<&str> {
        let (_, draft) = draft::on_show(&self.shared).filter(|_| matches!(self.live, Live::Code(..)))?;
        Some(&draft.text)
    }
}
