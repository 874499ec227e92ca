use engine::board::Square;
use engine::table::Cell;

use super::change::Change;
use super::folds::Folds;

/// What the learner has picked out in a solution. It lasts as long as the puzzle, through a visit to another activity.
#[derive(Clone, Default)]
pub(crate) struct Selection {
    /// The square that is explained in place of the step.
    pub inspect: Option<Square>,
    /// The cell whose calls are lit in the tree.
    pub repeats: Option<Cell>,
    pub pair: Option<[Square; 2]>,
    /// The page shown of the attacking pairs, or of the gallery.
    pub page: u64,
    pub folds: Folds,
}

impl Selection {
    pub fn on_change(&mut self, change: &Change) {
        if change.puzzle {
            *self = Self::default();
        } else if change.step {
            self.inspect = None;
            self.folds.step();
        }
    }
}
