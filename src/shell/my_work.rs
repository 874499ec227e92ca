//! All of a person's work at once: saved as a file, opened from one, or forgotten.

use super::Shell;
use crate::activities::code::draft;
use crate::dialogs::Dialogs;
use crate::state::boards::Undo;
use crate::state::command::Extent;
use crate::state::effect::Effect;
use crate::store::bundle::Bundle;
use crate::store::{Kind, Storage};

impl Shell {
    pub fn work_as_file(&self, shared: &dyn Storage) -> String {
        self.shared.records.everything(shared).write()
    }

    /// Adds a file's work to what is here, and replaces none of it.
    pub(super) fn open_work(&mut self, text: &str) {
        let outcome = Bundle::read(text).map(|bundle| {
            let counts = [bundle.records.len(), bundle.damaged];
            self.shared.records.merge(bundle);
            counts
        });
        self.keeping.must_announce = true;
        if self.shared.records.is_for_the_app() {
            self.shared.boards.load(&Bundle::default(), &self.shared.records, false);
        }
        self.follow(&[Kind::Goal]);
        self.dialogs.show_opened_work(outcome, &self.shared);
    }

    pub(super) fn forget(&mut self, extent: Extent) {
        // What is on show goes too, though another board or the first format wrote it.
        let runs = [self.live.progress(), self.briefing.progress()].into_iter().flatten();
        let names = runs.flat_map(|(name, _)| [self.shared.records.own_name(name), name.into()]);
        let mut on_show: Vec<_> = names.map(|name| (Kind::Progress, name)).collect();
        on_show.extend(draft::on_show(&self.shared).map(|(name, _)| (Kind::Draft, name)));
        on_show.extend(self.goal_names().into_iter().map(|name| (Kind::Goal, name)));
        let shared = &mut self.shared;
        if on_show.iter().any(|(kind, _)| *kind == Kind::Goal) {
            shared.boards.change(self.host.given.clone(), Undo::Merged);
        }
        if extent == Extent::Site {
            shared.records.clear();
            (self.keeping.must_erase, self.keeping.must_announce) = (true, true);
            self.dialogs = Dialogs::new(self.dialogs.share.home.clone());
        } else {
            shared.records.remove_own();
            on_show.iter().for_each(|(kind, name)| shared.records.remove(*kind, name));
        }
        (self.keeping.has_work, self.keeping.is_due, self.dialogs.open) = (false, false, None);
        shared.boards.histories.clear();
        shared.effects.push(Effect::Persist);
        self.resume_activity();
        self.notify("Your work is forgotten.".into());
    }
}
