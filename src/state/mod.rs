//! What the activities share: the board, the work on it, the view of it, and the ways to ask for more.

pub(crate) mod boards;
pub(crate) mod budget;
pub(crate) mod change;
pub(crate) mod command;
pub(crate) mod effect;
mod folds;
mod found;
pub(crate) mod gesture;
pub(crate) mod input;
pub(crate) mod persistence;
pub(crate) mod preferences;
pub(crate) mod recording;
pub(crate) mod request;
pub(crate) mod runs;
mod selection;
mod viewpoint;
pub(crate) mod viewport;
pub(crate) mod work;

use engine::random::Random;
use teaching::settings::brief::{Part, Parts};
use teaching::settings::{Activity, Settings};
use teaching::steps::{Found, Frame, Query, Summary};

use crate::draw::layout::Layout;
use crate::store::Records;
use boards::Boards;
use effect::Effect;
use preferences::Preferences;
use recording::Recording;
use selection::Selection;
use viewport::Viewport;
use work::Work;

/// What a component's `update` may change besides its own state.
#[derive(Default)]
pub(crate) struct Shared {
    pub boards: Boards,
    /// A read-only board that is shown in place of the learner's own: the smallest on which their code fails.
    pub preview: Option<Settings>,
    pub work: Work,
    /// The summary of the latest recurrence that had an answer, with the answer left out.
    pub last_good: Option<Summary>,
    /// The shape of the table that Your code draws in the place of the puzzle's.
    pub sketched: Option<Found>,
    /// While the learner steps through their code, its table is drawn in the place of all of those.
    pub recording: Option<Recording>,
    pub viewport: Viewport,
    pub selection: Selection,
    pub preferences: Preferences,
    pub records: Records,
    /// Rises with each new board or program, so that `<knightly-code>` can tell when its verdict is out of date.
    pub revision: u64,
    /// Whether the learner has yet to predict the answer.
    pub predicting: bool,
    pub presenting: bool,
    pub is_in_a_lesson: bool,
    /// Whether an LMS is given the work, and a mark for it.
    pub is_marked: bool,
    pub reduced_motion: bool,
    pub random: Random,
    pub effects: Vec<Effect>,
}

impl Shared {
    /// A recording that has stopped answering is dropped.
    pub fn recorded_frame(&mut self, query: &Query) -> Option<Frame> {
        let frame = self.recording.as_mut()?.frame(query, &mut self.viewport);
        self.recording.take_if(|_| frame.is_none());
        frame
    }

    /// Takes away all that Your code draws in the place of the puzzle's own table.
    pub fn clear_code_views(&mut self) {
        (self.preview, self.sketched, self.recording) = (None, None, None);
    }

    /// Whether there are steps to take, of a solution or of the learner's code.
    pub fn is_steppable(&self) -> bool {
        self.settings().is_steppable() || self.recording.is_some()
    }

    pub fn settings(&self) -> &Settings {
        &self.boards.settings
    }

    pub fn on_show(&self) -> &Settings {
        self.preview.as_ref().unwrap_or(self.settings())
    }

    /// The parts of the solution that the learner may not see now, in any activity.
    pub fn hidden(&self) -> Parts {
        if self.predicting { Parts::SOLUTION } else { self.settings().hidden() }
    }

    /// The answer, unless it is hidden. Only what judges the learner reads it from `work`.
    pub fn shown_summary(&self) -> Option<&Summary> {
        self.work.summary.as_ref().filter(|_| !self.hidden().has(Part::Answer))
    }

    /// The activity that is live. Playing and checking code can lead to the answer, so they wait for a prediction.
    pub fn activity(&self) -> Activity {
        if self.predicting { Activity::Explore } else { self.settings().activity }
    }

    pub fn layout(&self) -> Layout {
        Layout::headed(self.size(), self.found(), self.viewport.canvas, self.viewport.camera)
            .climbing(self.setup().is_stairs)
    }

    /// Whether the editor is usable. A presentation hides it.
    pub fn shows_tools(&self) -> bool {
        self.settings().is_editable() && !self.presenting && self.preview.is_none() && self.recording.is_none()
    }
}
