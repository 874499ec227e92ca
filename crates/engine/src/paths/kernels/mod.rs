//! Fast ways to fill a table. Each is chosen only where its conditions hold, and is tested against the plain table.

mod layer;
mod recurrence;
mod rows;
mod sweep;
mod totals;
mod walks;

pub(super) use layer::{Block, Layer, Total};
pub(super) use recurrence::Recurrence;
pub(super) use sweep::{Extent, Sweep};
pub(super) use totals::Totals;

use super::model::is_symmetric;
use super::{Combine, PathModel, Steps};
use crate::job::Meter;
use crate::table::Table;

/// What holds of a model holds of its reverse too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kernel {
    /// Sums on one board, by single steps.
    Rows(Steps),
    /// Sums in layers or waves, by at most eight leaps that can each be taken back.
    Walks,
}

impl Kernel {
    pub fn for_model(model: &PathModel) -> Option<Self> {
        if !model.has_layers() {
            return model.single_steps().map(Self::Rows);
        }
        let suits =
            model.combine == Combine::Sum && model.leaps.len() <= walks::MAX_LEAPS && is_symmetric(&model.leaps);
        suits.then_some(Self::Walks)
    }

    pub async fn sweep(self, model: &PathModel, extent: Extent, meter: &Meter) -> Box<dyn Sweep> {
        match self {
            Self::Rows(steps) => Box::new(rows::Rows::new(model, steps, extent)),
            Self::Walks => Box::new(walks::Walks::new(model, meter).await),
        }
    }
}
