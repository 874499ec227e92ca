//! The work that a board takes along through a trap, or a move within its page.

use serde::{Deserialize, Serialize};

use super::Shell;
use super::cause::Cause;
use crate::state::boards::Histories;
use crate::state::effect::Effect;
use crate::store::bundle::Bundle;

/// The part of a snapshot that is no setting: undo, the other boards, and what the storage does not have.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedWork {
    histories: Histories,
    /// A bundle.
    unsaved: String,
}

impl Shell {
    pub fn save_work(&self) -> SavedWork {
        SavedWork { histories: self.shared.boards.recent_histories(), unsaved: self.shared.records.unsaved().write() }
    }

    pub fn restore_work(&mut self, work: SavedWork) -> Vec<Effect> {
        self.transact(Cause::NotTheUser, |shell| {
            shell.shared.boards.restore_histories(work.histories);
            shell.shared.records.merge(Bundle::read(&work.unsaved).unwrap_or_default());
            shell.resume_activity();
        })
    }
}
