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
        let effects = self.change(Cause::NotTheUser, |shell| {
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
        self.change(Cause::NotTheUser, |shell| {
            shell.shared.boards.restore_shelves(memory.shelves);
            shell.take_up(memory.runs);
        })
    }

    fn take_up(&mut self, runs: Vec<Run>) {
        self.shared.runs.recall(runs);
        self.begin_activity();
    }

    pub(super) fn run_on_show(&self) -> Option<Run> {
        match self.settings().activity {
            Activity::Explore => self.briefing.run_on_show(&self.host.as_given, &self.shared),
            Activity::Play => self.play.run_on_show(),
            Activity::Practice => self.practice.run_on_show(),
            Activity::Code => self.code.run_on_show().cloned(),
        }
    }

    /// Each takes up its own work. All but Practice show a board's table, which is the key to any run on it.
    pub(super) fn begin_activity(&mut self) {
        self.code.resume(&mut self.shared);
        self.briefing.resume(&mut self.shared);
        let shows_key = !self.shared.hidden().has(Part::Table);
        let (settings, runs) = (&self.shared.boards.settings, &mut self.shared.runs);
        self.practice.resume(settings, runs);
        self.play.resume(settings, runs);
        if settings.activity != Activity::Practice && shows_key {
            self.practice.note_key_seen(&settings.puzzle, runs);
        }
    }

    pub(super) fn forget(&mut self) {
        (self.has_work, self.dialogs.open) = (false, None);
        self.shared.boards.forget();
        self.shared.runs = Default::default();
        self.begin_activity();
        self.shared.effects.push(Effect::Forget);
        self.route(Message::Notice("Your work is forgotten."));
    }
}
