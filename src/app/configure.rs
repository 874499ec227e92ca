//! Settings from the host: attributes, the `settings` property and links.

use super::history::example;
use super::{Effect, State};
use crate::problems;
use crate::read_settings;
use crate::settings::{Entries, KEYS, Key, ProblemKind, SettingError, Settings, Value, link};

/// How a board is shown. These outlast new settings that do not name them, and bad ones.
pub const LOOKS: [&str; 3] = ["controls", "labels", "theme"];
const BOARD_PARTS: [&str; 3] = ["size", "walls", "knights"];

fn put(entries: &mut Entries, name: &str, value: Option<Value>) {
    entries.retain(|entry| entry.0 != name);
    entries.extend(value.map(|value| (name.into(), value)));
}

fn essential_entries(settings: &Settings) -> Entries {
    settings.essentials().into_iter().map(|(name, value)| (name.into(), value.into())).collect()
}

impl State {
    /// What the host gave, with the user's edits over it. Reading these gives this board again.
    pub fn entries(&self) -> Entries {
        let mut entries = self.given.clone();
        if self.settings == self.as_given {
            return entries;
        }
        let (then, now) = (self.as_given.essentials(), self.settings.essentials());
        let puzzle_edited = self.settings.puzzle != self.as_given.puzzle;
        for key in KEYS {
            let [then, now] =
                [&then, &now].map(|all| all.iter().find(|entry| entry.0 == key.name).map(|entry| &entry.1));
            if puzzle_edited || then != now {
                put(&mut entries, key.name, now.cloned().map(Value::from));
            }
        }
        entries.retain(|entry| !puzzle_edited || Key::named(&entry.0).is_some());
        entries
    }

    pub(super) fn configure(&mut self, changes: Vec<(String, Option<Value>)>, replace: bool) {
        let mut entries = self.entries();
        entries.retain(|(name, _)| !replace || LOOKS.contains(&name.as_str()));
        if changes.iter().any(|(name, value)| name == "board" && value.is_some()) {
            // A new board takes the place of one that the user has edited, but not of the host's own words.
            entries.retain(|entry| !BOARD_PARTS.contains(&entry.0.as_str()) || self.given.contains(entry));
        }
        let only_a_step = !replace && self.configured && changes.iter().all(|change| change.0 == "step");
        for (name, value) in changes {
            put(&mut entries, &name, value);
        }
        match read_settings(&entries) {
            // It is not kept, as the page may have no attribute by which to take it back.
            Err(error) if only_a_step && error.setting == "step" => self.refuse(error),
            outcome => self.adopt(outcome, entries),
        }
    }

    /// A whole page's link is all that there is to it; in a host page the looks are kept.
    pub(super) fn open_link(&mut self, linked: Result<Entries, SettingError>, keep_looks: bool) {
        let blank = linked.as_ref().is_ok_and(Vec::is_empty);
        match if blank { link::read(problems::of(ProblemKind::Knight).example()) } else { linked } {
            Ok(linked) => {
                let mut entries = self.entries();
                entries.retain(|(name, _)| keep_looks && LOOKS.contains(&name.as_str()));
                linked.into_iter().for_each(|(name, value)| put(&mut entries, &name, Some(value)));
                self.adopt(read_settings(&entries), entries);
            }
            Err(error) => self.refuse(error),
        }
    }

    pub(super) fn await_settings(&mut self, awaits: bool) {
        self.awaits_settings = awaits;
        if awaits {
            (self.playing, self.travel, self.gesture) = Default::default();
        }
    }

    fn adopt(&mut self, outcome: Result<Settings, SettingError>, entries: Entries) {
        match outcome {
            Ok(settings) => {
                if self.configured && settings.puzzle != self.settings.puzzle {
                    self.open(settings.clone());
                }
                (self.settings, self.fault, self.configured) = (settings, None, true);
            }
            Err(error) => {
                self.refuse(error);
                for (name, value) in entries.iter().filter(|entry| LOOKS.contains(&entry.0.as_str())) {
                    // Only the first fault is reported, so one here is passed over.
                    _ = Key::named(name).map(|key| key.read(&mut self.settings, value));
                }
            }
        }
        (self.given, self.as_given) = (entries, self.settings.clone());
    }

    pub(super) fn refuse(&mut self, error: SettingError) {
        if !std::mem::replace(&mut self.configured, true) {
            self.settings = example(ProblemKind::Knight);
        }
        if self.fault.as_ref() != Some(&error) {
            self.effects.push(Effect::Refused(error.clone()));
        }
        self.fault = Some(error);
    }

    /// Forgets the refused settings, and opens the first example.
    pub(super) fn dismiss_fault(&mut self) {
        self.open(example(ProblemKind::Knight));
        self.given = essential_entries(&self.settings);
        self.as_given = self.settings.clone();
        self.effects.extend([Effect::Changed, Effect::Focus("board")]);
    }
}
