//! The learner's work, on its way into the browser's storage and back.

use super::Shell;
use super::cause::Cause;
use crate::state::effect::Effect;
use crate::store::bundle::Bundle;
use crate::store::record::{Content, Record};
use crate::store::{FIRST_KEYS, Fault, Kind, Storage, TAB, first_format, is_newer, is_ours};

impl Shell {
    /// Records what a message has done, and asks for it to be stored.
    pub(super) fn record_work(&mut self, settings_changed: bool, cause: Cause) {
        let by_user = cause.is_the_user();
        for (name, progress) in [self.live.progress(), self.briefing.progress()].into_iter().flatten() {
            let records = &mut self.shared.records;
            if cause != Cause::Storage || progress.is_blank() && records.progress(name).is_none() {
                records.put(&records.own_name(name), progress);
            }
        }
        if settings_changed && by_user {
            self.keep_goal_edits();
        }
        let records_changed = std::mem::take(&mut self.shared.records.has_changed);
        self.keeping.has_work |= settings_changed && by_user || records_changed;
        if (settings_changed || records_changed) && self.keeping.has_work {
            self.keeping.is_due = true;
            self.shared.effects.push(Effect::Persist);
        }
    }

    /// `owner` tells this board from the page's others. Under another, it has other work.
    pub fn set_owner(&mut self, owner: String) -> Vec<Effect> {
        if std::mem::replace(&mut self.shared.records.owner, owner) == self.shared.records.owner
            || self.awaits_storage()
        {
            return Vec::new();
        }
        self.transact(Cause::Storage, Self::resume_activity)
    }

    /// Whether the storage has yet to be read for the first time.
    pub fn awaits_storage(&self) -> bool {
        !self.keeping.is_loaded
    }

    /// Brings the board and the storage up to date with each other. All tabs have `shared`, and only this one `tab`.
    pub fn sync(&mut self, shared: &mut dyn Storage, tab: &mut dyn Storage) -> Vec<Effect> {
        if !self.host.is_configured || !self.settings().remembers() {
            return Vec::new();
        }
        if std::mem::take(&mut self.keeping.must_erase) {
            erase(shared);
            erase(tab);
        }
        let mut effects = Vec::new();
        if !std::mem::replace(&mut self.keeping.is_loaded, true) {
            effects = self.transact(Cause::Storage, |shell| shell.load(shared, tab));
        }
        let keeps_boards = std::mem::take(&mut self.keeping.is_due) && self.shared.records.is_for_the_app();
        if keeps_boards {
            self.shared.boards.keep(&mut self.shared.records);
        }
        let mut synced = self.shared.records.sync(shared);
        self.shared.records.has_changed = false;
        if keeps_boards {
            synced.faults.extend(self.keep_in_tab(tab).err());
            synced.faults.extend(self.shared.boards.has_one_too_large().then_some(Fault::TooLarge));
        }
        if synced.written.iter().any(|kind| matches!(kind, Kind::Draft | Kind::Progress | Kind::Goal)) {
            effects.push(Effect::KeepForGood);
        }
        effects.extend(std::mem::take(&mut self.keeping.must_announce).then_some(Effect::Announce));
        // Another tab's boards are not on show here, and it may write one at every step that it plays.
        synced.news.retain(|&kind| kind != Kind::Board);
        if !synced.news.is_empty() || !synced.faults.is_empty() {
            effects.push(Effect::Redraw);
            effects.extend(self.transact(Cause::Storage, |shell| {
                shell.follow(&synced.news);
                shell.report_faults(synced.faults);
            }));
        }
        effects
    }

    /// The host's settings win over what is stored.
    fn load(&mut self, shared: &mut dyn Storage, tab: &mut dyn Storage) {
        let (is_app, records) = (self.shared.records.is_for_the_app(), &mut self.shared.records);
        let first = first_format::read(shared);
        let own = match tab.get(TAB).filter(|_| is_app) {
            Some(text) => Bundle::read(&text).unwrap_or_default(),
            None if is_app => first_format::read(tab),
            None => Bundle::default(),
        };
        let mut is_whole = first.damaged + own.damaged == 0;
        records.merge(first);
        // The first format kept the run on show in the tab too.
        let mut runs = own.clone();
        runs.records.retain(|_, it| matches!(it.content.kind(), Kind::Progress | Kind::Draft));
        records.merge(runs);
        let mut faults = records.sync(shared).faults;
        records.has_changed = false;
        if !faults.contains(&Fault::Full) {
            FIRST_KEYS.iter().for_each(|key| shared.remove(key));
        }
        if is_app {
            is_whole &= self.shared.boards.load(&own, records, self.host.link_was_blank);
        } else if self.settings().puzzle == self.host.given {
            self.restore_goal_edits();
        }
        self.dialogs.restore_forms(&own, &self.shared.records);
        self.resume_activity();
        faults.extend((!is_whole).then_some(Fault::Damaged));
        faults.extend(shared.keys().is_ok_and(|keys| keys.iter().any(|key| is_newer(key))).then_some(Fault::Newer));
        self.report_faults(faults);
    }

    /// A reload brings back this tab's own boards, whatever other tabs have done since.
    fn keep_in_tab(&self, tab: &mut dyn Storage) -> Result<(), Fault> {
        let mut own = tab.get(TAB).and_then(|text| Bundle::read(&text).ok()).unwrap_or_default();
        let names: Vec<&str> = self.shared.boards.kept_names().collect();
        own.records.retain(|key, _| Kind::Board.parse(key).is_some_and(|(_, name)| names.contains(&name)));
        names.iter().for_each(|name| own.put(name, self.shared.records.record(Kind::Board, name).cloned()));
        let form = self.dialogs.share.form().map(Content::Form);
        own.put("", form.map(|content| Record { at: self.shared.records.now, by: String::new(), content }));
        tab.set(TAB, &own.write()).map(|()| tab.remove(FIRST_KEYS[0]))
    }

    /// Shows what another tab, or a file, has made of the work on show. A draft needs nothing, as the view reads it.
    pub(super) fn follow(&mut self, news: &[Kind]) {
        if news.contains(&Kind::Goal) {
            self.restore_goal_edits();
        }
        self.follow_progress();
    }

    pub(super) fn follow_progress(&mut self) {
        let is_behind = |(name, progress): (&str, Content)| match self.shared.records.progress(name) {
            Some(kept) => *kept != progress,
            None => !progress.is_blank(),
        };
        if self.live.progress().is_some_and(is_behind) || self.briefing.progress().is_some_and(is_behind) {
            self.resume_activity();
        }
    }

    fn report_faults(&mut self, faults: Vec<Fault>) {
        if let Some(fault) = faults.into_iter().filter(|fault| !self.keeping.reported.contains(fault)).min() {
            self.keeping.reported.push(fault);
            self.notify(fault.words().into());
        }
    }
}

fn erase(storage: &mut dyn Storage) {
    storage.keys().unwrap_or_default().iter().filter(|key| is_ours(key)).for_each(|key| storage.remove(key));
}
