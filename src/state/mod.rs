//! What the activities share: the board, the work on it, the view of it, and the ways to ask for more.

pub(crate) mod boards;
pub(crate) mod budget;
pub(crate) mod change;
pub(crate) mod command;
pub(crate) mod effect;
mod folds;
pub(crate) mod gesture;
pub(crate) mod input;
pub(crate) mod persistence;
pub(crate) mod preferences;
pub(crate) mod request;
pub(crate) mod runs;
mod selection;
mod viewpoint;
pub(crate) mod viewport;
pub(crate) mod work;

use engine::random::Random;
use teaching::problems::facts::TableKind;
use teaching::settings::Settings;
use teaching::settings::brief::{Part, Parts};

use crate::draw::layout::Layout;
use crate::store::Records;
use boards::Boards;
use effect::Effect;
use preferences::Preferences;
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
    pub viewport: Viewport,
    pub selection: Selection,
    pub preferences: Preferences,
    pub records: Records,
    /// Rises with each new board or program, so that `<knightly-code>` can tell when its verdict is out of date.
    pub revision: u64,
    /// Whether the learner has yet to predict the answer.
    pub predicting: bool,
    pub presenting: bool,
    pub reduced_motion: bool,
    pub random: Random,
    pub effects: Vec<Effect>,
}

impl Shared {
    pub fn settings(&self) -> &Settings {
        &self.boards.settings
    }

    pub fn on_show(&self) -> &Settings {
        self.preview.as_ref().unwrap_or(self.settings())
    }

    /// The parts of the solution that the learner may not see now.
    pub fn hidden(&self) -> Parts {
        let (mut hidden, table) = (self.settings().brief.hide, self.settings().puzzle.facts().table);
        // Counting the pairs or the waves on the board would give the answer away.
        if hidden.has(Part::Answer) && matches!(table, TableKind::None | TableKind::Waves) {
            hidden.set(Part::Table, true);
            hidden.set(Part::Formula, true);
        }
        if self.predicting { Parts::SOLUTION } else { hidden }
    }

    pub fn layout(&self) -> Layout {
        self.viewport.layout(self.on_show().puzzle.size())
    }

    /// Whether the editor is usable. A presentation hides it.
    pub fn shows_tools(&self) -> bool {
        self.settings().is_editable() && !self.presenting && self.preview.is_none()
    }
}
