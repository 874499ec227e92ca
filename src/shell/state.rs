use std::borrow::Cow;

use super::host::Host;
use crate::activities::briefing::Briefing;
use crate::activities::code::Code;
use crate::activities::explore::Explore;
use crate::activities::play::Play;
use crate::activities::practice::Practice;
use crate::dialogs::Dialogs;
use crate::draw::Palette;
use crate::draw::layout::Point;
use crate::draw::picture::Picture;
use crate::html::Surface;
use crate::state::Shared;
use crate::state::gesture::Gesture;
use engine::random::Random;
use teaching::settings::brief::Part;
use teaching::settings::{Activity, Settings};
use teaching::steps::answer::Summary;
use teaching::steps::frame::Frame;

#[derive(Clone, Default)]
pub(crate) struct Shell {
    pub shared: Shared,
    pub host: Host,
    pub explore: Explore,
    pub play: Play,
    pub practice: Practice,
    pub code: Code,
    pub briefing: Briefing,
    pub dialogs: Dialogs,
    pub gesture: Gesture,
    pub notice: Option<Cow<'static, str>>,
    /// For the live region, which stays silent until the user has done something.
    pub announcement: String,
    pub(super) touched: bool,
    /// Nothing is kept until the user has changed something, so that a mere visit stores nothing.
    pub(super) has_work: bool,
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

    /// In CSS pixels.
    pub fn canvas(&self, surface: Surface) -> Point {
        match surface {
            Surface::Board => self.shared.viewport.canvas,
            Surface::Tree => self.explore.tree.canvas,
        }
    }

    /// What the activity has on the board.
    pub fn frame(&self) -> &Frame {
        match self.settings().activity {
            Activity::Explore => &self.explore.frame,
            Activity::Play => &self.play.position.frame,
            Activity::Practice => &self.practice.frame,
            Activity::Code => &self.code.frame,
        }
    }

    /// With nothing pointed at.
    pub fn picture<'a>(&'a self, palette: &'a Palette) -> Picture<'a> {
        let (settings, layout) = (self.settings(), self.shared.layout());
        match settings.activity {
            Activity::Explore => self.explore.picture(settings, layout, palette),
            Activity::Play => self.play.picture(settings, layout, palette),
            Activity::Practice => Picture::still(&settings.puzzle, self.frame(), layout, palette, settings.names()),
            Activity::Code => self.code.picture(&self.shared, palette),
        }
    }

    /// The answer, unless it is out of date or would spoil an exercise.
    pub fn shown_summary(&self) -> Option<&Summary> {
        let is_practised = self.settings().activity == Activity::Practice && !self.practice.is_over();
        if is_practised || self.shared.hidden().has(Part::Answer) || self.host.awaited {
            None
        } else {
            self.shared.work.summary.as_ref()
        }
    }
}
