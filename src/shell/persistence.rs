//! The learner's work, on its way into the browser's storage, a file or a snapshot, and back.

use serde::{Deserialize, Serialize};
use teaching::settings::Activity;
use teaching::settings::brief::Part;

use super::Shell;
use super::cause::Cause;
use crate::activities::code::draft;
use crate::dialogs::Dialogs;
use crate::state::boards::{Histories, Undo};
use crate::state::command::Extent;
use crate::state::effect::Effect;
use crate::state::runs::note_key_seen;
use crate::store::bundle::Bundle;
use crate::store::record::{Content, Record};
use crate::store::{FIRST_KEYS, Fault, Kind, Storage, TAB, first_format, is_newer, is_ours};

/// The part of a snapshot that is no setting: undo, the other boards, and what the storage does not have.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedWork {
    histories: Histories,
    /// A bundle.
    unsaved: String,
}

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
    fn follow(&mut self, news: &[Kind]) {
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

    /// Starts the activity and the briefing afresh, each from its kept progress.
    pub(super) fn resume_activity(&mut self) {
        let shared = &mut self.shared;
        (shared.preview, shared.revision) = (None, shared.revision + 1);
        self.briefing.resume(shared);
        self.live.resume(shared);
        // All but Practice show a board's table, which is the key to any exercise on it.
        if shared.settings().activity != Activity::Practice && !shared.hidden().has(Part::Table) {
            note_key_seen(&shared.boards.settings.puzzle, &mut shared.records);
        }
    }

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

fn erase(storage: &mut dyn Storage) {
    storage.keys().unwrap_or_default().iter().filter(|key| is_ours(key)).for_each(|key| storage.remove(key));
}
