//! What a board keeps of the learner's work, and how it takes that up again.

use serde::{Deserialize, Serialize};

use super::update::Cause;
use super::{Message, Shell};
use crate::activities::briefing::Briefing;
use crate::state::boards::Shelves;
use crate::state::effect::Effect;
use crate::state::kept::{Keeper, Kept, Run};
use teaching::practice::progress::Progress;
use teaching::settings::Activity;
use teaching::settings::brief::Part;

/// What the settings do not hold, for a board that is made again after a trap or a return to its page.
#[derive(Serialize, Deserialize)]
pub(crate) struct Memory {
    shelves: Shelves,
    runs: Vec<Run>,
}

impl Shell {
    /// Adds this board's work to what all tabs share, and gives what this tab keeps for itself: its boards, and the run
    /// on show, which another tab that writes at the same moment could otherwise set back.
    pub fn keep(&mut self, keeper: &Keeper, shared: &mut Kept) -> Option<Kept> {
        for run in self.shared.runs.take_changed() {
            shared.put_run(Run { page: keeper.page().into(), ..run });
        }
        let on_show = self.run_on_show().filter(|run| run.progress != Progress::default());
        (*keeper == Keeper::App)
            .then(|| Kept { runs: on_show.into_iter().collect(), ..self.shared.boards.keep(shared) })
    }

    /// Takes up what was kept, under the settings that the host has given. Also says whether all could be read.
    pub fn recall(&mut self, keeper: &Keeper, shared: Kept, own: Kept) -> (Vec<Effect>, bool) {
        let mut whole = true;
        let effects = self.transact(Cause::NotTheUser, |shell| {
            if *keeper == Keeper::App {
                whole = shell.shared.boards.recall(&[shared.boards, own.boards].concat(), shell.host.gave_no_link);
            }
            let runs = shared.runs.into_iter().chain(own.runs).filter(|run| run.page == keeper.page());
            shell.take_up(runs.map(|run| Run { page: String::new(), ..run }).collect());
            // The app's address holds its edits, and a link always wins.
            if *keeper != Keeper::App {
                Briefing::take_up_edits(&shell.host.as_given, &mut shell.shared);
            }
        });
        (effects, whole)
    }

    pub fn memory(&self) -> Memory {
        Memory { shelves: self.shared.boards.copy_shelves(), runs: self.shared.runs.all().to_vec() }
    }

    pub fn restore(&mut self, memory: Memory) -> Vec<Effect> {
        self.transact(Cause::NotTheUser, |shell| {
            shell.shared.boards.restore_shelves(memory.shelves);
            shell.take_up(memory.runs);
        })
    }

    fn take_up(&mut self, runs: Vec<Run>) {
        self.shared.runs.recall(runs);
        self.resume_activity();
    }

    pub(super) fn run_on_show(&self) -> Option<Run> {
        self.live.run().or_else(|| self.briefing.run_on_show(&self.host.as_given, &self.shared))
    }

    /// Starts the activity and the briefing afresh, each from its kept progress.
    pub(super) fn resume_activity(&mut self) {
        let shared = &mut self.shared;
        (shared.stand_in, shared.revision) = (None, shared.revision + 1);
        self.briefing.resume(shared);
        self.live.resume(shared);
        // All but Practice show a board's table, which is the key to any exercise on it.
        if shared.settings().activity != Activity::Practice && !shared.hidden().has(Part::Table) {
            shared.runs.note_key_seen(&shared.boards.settings.puzzle);
        }
    }

    pub(super) fn forget(&mut self) {
        (self.has_work, self.dialogs.open) = (false, None);
        self.shared.boards.forget();
        self.shared.runs = Default::default();
        self.resume_activity();
        self.shared.effects.push(Effect::Forget);
        self.route(Message::Notice("Your work is forgotten."));
    }
}
