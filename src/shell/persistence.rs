//! The learner's work, on its way into the browser's storage or a snapshot, and back.

use serde::{Deserialize, Serialize};
use teaching::practice::progress::Progress;
use teaching::settings::Activity;
use teaching::settings::brief::Part;

use super::Shell;
use super::cause::Cause;
use crate::activities::briefing::Briefing;
use crate::state::boards::Histories;
use crate::state::effect::Effect;
use crate::state::kept::{Kept, Run, Scope};

/// The part of a snapshot that is no setting: undo, the other boards, and progress.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedWork {
    histories: Histories,
    runs: Vec<Run>,
}

impl Shell {
    /// Adds this board's work to the record of all tabs. Returns this tab's own record: its boards, and the
    /// run on show, which another tab that writes at the same moment could otherwise set back.
    pub fn persist(&mut self, scope: &Scope, all_tabs: &mut Kept) -> Option<Kept> {
        for run in self.shared.runs.take_changed() {
            all_tabs.put_run(Run { page: scope.page().into(), ..run });
        }
        let on_show = self.run_on_show().filter(|run| run.progress != Progress::default());
        (*scope == Scope::App)
            .then(|| Kept { runs: on_show.into_iter().collect(), ..self.shared.boards.persist(all_tabs) })
    }

    /// Loads stored work; the host's settings win over it. Also says whether all of it could be read.
    pub fn load(&mut self, scope: &Scope, all_tabs: Kept, own: Kept) -> (Vec<Effect>, bool) {
        let mut whole = true;
        let effects = self.transact(Cause::NotTheUser, |shell| {
            if *scope == Scope::App {
                whole = shell.shared.boards.load(&[all_tabs.boards, own.boards].concat(), shell.host.link_was_blank);
            }
            let runs = all_tabs.runs.into_iter().chain(own.runs).filter(|run| run.page == scope.page());
            shell.shared.runs.load(runs.map(|run| Run { page: String::new(), ..run }).collect());
            shell.resume_activity();
            // The app's address holds its edits, and a link always wins.
            if *scope != Scope::App {
                Briefing::restore_edits(&shell.host.given, &mut shell.shared);
            }
        });
        (effects, whole)
    }

    pub fn save_work(&self) -> SavedWork {
        SavedWork { histories: self.shared.boards.recent_histories(), runs: self.shared.runs.all().to_vec() }
    }

    pub fn restore_work(&mut self, work: SavedWork) -> Vec<Effect> {
        self.transact(Cause::NotTheUser, |shell| {
            shell.shared.boards.restore_histories(work.histories);
            shell.shared.runs.load(work.runs);
            shell.resume_activity();
        })
    }

    pub(super) fn run_on_show(&self) -> Option<Run> {
        self.live.run().or_else(|| self.briefing.run_on_show(&self.host.given, &self.shared))
    }

    /// Starts the activity and the briefing afresh, each from its kept progress.
    pub(super) fn resume_activity(&mut self) {
        let shared = &mut self.shared;
        (shared.preview, shared.revision) = (None, shared.revision + 1);
        self.briefing.resume(shared);
        self.live.resume(shared);
        // All but Practice show a board's table, which is the key to any exercise on it.
        if shared.settings().activity != Activity::Practice && !shared.hidden().has(Part::Table) {
            shared.runs.note_key_seen(&shared.boards.settings.puzzle);
        }
    }

    pub(super) fn forget(&mut self) {
        (self.has_work, self.dialogs.open) = (false, None);
        self.shared.boards.histories.clear();
        self.shared.runs = Default::default();
        self.resume_activity();
        self.shared.effects.push(Effect::Forget);
        self.notify("Your work is forgotten.".into());
    }
}
