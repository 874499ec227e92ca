//! Settings from the host: attributes, the `settings` property and links.

use crate::state::Shared;
use crate::state::boards::first_board;
use crate::state::effect::{Effect, Place};
use teaching::problems::registry::ProblemId;
use teaching::settings::{Entries, KEYS, Key, SettingError, Settings, Value, link, read, strays};

/// How a board is shown. These outlast new settings that do not name them, and bad ones.
pub(crate) const LOOKS: [&str; 4] = ["controls", "labels", "theme", "remember"];
/// What a new `board`, or new `weights`, take the place of.
pub(crate) const BOARD_PARTS: [&str; 4] = ["size", "walls", "knights", "weights"];

/// Names with their values; `None` takes one away.
pub(crate) type Changes = Vec<(String, Option<Value>)>;

#[derive(Clone)]
pub(crate) enum Message {
    Amend(Changes),
    /// Takes away every setting that it leaves out, but the looks.
    Replace(Changes),
    /// A link in a host's page, which keeps the looks.
    Link(Result<Entries, SettingError>),
    /// The link of a whole page, which is all that there is to it.
    Address(Result<Entries, SettingError>),
    /// Settings that were not even of the right type.
    Refused(SettingError),
    /// Whether long settings are being read.
    Awaited(bool),
}

#[derive(Clone, Default)]
pub(crate) struct Host {
    /// The host's settings as it gave them, and what was last made of them.
    given: Entries,
    pub as_given: Settings,
    /// Until it has, there is no board.
    pub has_spoken: bool,
    /// Until it has given good settings, the board only stands in for the one that was meant.
    pub has_given_a_board: bool,
    /// Whether its latest link was blank, which leaves the board to what was kept.
    pub gave_no_link: bool,
    /// Long settings are being read, and so the answer is out of date.
    pub awaited: bool,
    /// What was left out of its latest link, until that has been said.
    pub strays: Vec<String>,
}

fn put(entries: &mut Entries, name: &str, value: Option<Value>) {
    entries.retain(|entry| entry.0 != name);
    entries.extend(value.map(|value| (name.into(), value)));
}

fn looks(mut entries: Entries) -> Entries {
    entries.retain(|(name, _)| LOOKS.contains(&name.as_str()));
    entries
}

impl Host {
    pub fn update(&mut self, message: Message, shared: &mut Shared) {
        match message {
            Message::Amend(changes) => self.amend(changes, shared),
            Message::Replace(changes) => self.configure(looks(self.entries(shared.settings())), changes, shared),
            Message::Link(linked) => self.open_link(looks(self.entries(shared.settings())), linked, shared),
            Message::Address(linked) => self.open_link(Entries::new(), linked, shared),
            Message::Refused(error) => self.refuse(error, shared),
            Message::Awaited(awaited) => self.awaited = awaited,
        }
    }

    /// What the host gave, with the user's edits over it. Reading these gives the settings in force again.
    pub fn entries(&self, settings: &Settings) -> Entries {
        let mut entries = self.given.clone();
        if *settings == self.as_given {
            return entries;
        }
        let (then, now) = (self.as_given.essential_entries(), settings.essential_entries());
        let puzzle_edited = settings.puzzle != self.as_given.puzzle;
        for key in KEYS {
            let [then, now] =
                [&then, &now].map(|all| all.iter().find(|entry| entry.0 == key.name).map(|entry| &entry.1));
            if puzzle_edited || then != now {
                put(&mut entries, key.name, now.cloned());
            }
        }
        entries.retain(|entry| !puzzle_edited || Key::named(&entry.0).is_some());
        entries
    }

    fn amend(&mut self, changes: Changes, shared: &mut Shared) {
        let mut entries = self.entries(shared.settings());
        if let Some(board) =
            changes.iter().find_map(|(name, value)| value.as_ref().filter(|_| name == "board" || name == "weights"))
        {
            // A new board takes the place of one that the user has edited, but not of the host's own words.
            let has_ends = || read::marks_and_ends(board).is_ok_and(|(_, ends)| ends != [None; 2]);
            let is_displaced =
                |name: &str| BOARD_PARTS.contains(&name) || matches!(name, "start" | "target") && has_ends();
            entries.retain(|entry| self.given.contains(entry) || !is_displaced(&entry.0));
        }
        let only_a_step = self.has_spoken && changes.iter().all(|change| change.0 == "step");
        changes.into_iter().for_each(|(name, value)| put(&mut entries, &name, value));
        match Settings::read(&entries) {
            // It is not kept, as the page may have no attribute by which to take it back.
            Err(error) if only_a_step && error.setting == "step" => self.refuse(error, shared),
            outcome => self.adopt(outcome, entries, shared),
        }
    }

    fn configure(&mut self, mut entries: Entries, changes: Changes, shared: &mut Shared) {
        changes.into_iter().for_each(|(name, value)| put(&mut entries, &name, value));
        self.adopt(Settings::read(&entries), entries, shared);
    }

    fn open_link(&mut self, kept: Entries, mut linked: Result<Entries, SettingError>, shared: &mut Shared) {
        self.strays = linked.as_mut().map(strays::take).unwrap_or_default();
        self.gave_no_link = linked.as_ref().is_ok_and(Vec::is_empty);
        match if self.gave_no_link { link::read(ProblemId::default().facts().first_link) } else { linked } {
            Ok(linked) => {
                self.configure(kept, linked.into_iter().map(|(name, value)| (name, Some(value))).collect(), shared)
            }
            Err(error) => self.refuse(error, shared),
        }
    }

    fn adopt(&mut self, outcome: Result<Settings, SettingError>, entries: Entries, shared: &mut Shared) {
        match outcome {
            Ok(settings) => {
                let boards = &mut shared.boards;
                if self.has_given_a_board
                    && (settings.puzzle != boards.settings.puzzle || settings.activity != boards.settings.activity)
                {
                    boards.open(settings.clone());
                }
                (*boards.settings, boards.fault, self.has_spoken) = (settings, None, true);
            }
            Err(error) => {
                self.refuse(error, shared);
                for (name, value) in entries.iter().filter(|entry| LOOKS.contains(&entry.0.as_str())) {
                    // Only the first fault is reported, so one here is passed over.
                    _ = Key::named(name).map(|key| key.read(&mut shared.boards.settings, value));
                }
            }
        }
        (self.given, self.as_given) = (entries, shared.settings().clone());
    }

    fn refuse(&mut self, error: SettingError, shared: &mut Shared) {
        if !std::mem::replace(&mut self.has_spoken, true) {
            *shared.boards.settings = first_board(ProblemId::default());
        }
        if shared.boards.fault.as_ref() != Some(&error) {
            shared.effects.push(Effect::Refused(error.clone()));
        }
        shared.boards.fault = Some(error);
    }

    /// Forgets the refused settings, and opens the first board.
    pub fn dismiss_fault(&mut self, shared: &mut Shared) {
        shared.boards.open(first_board(ProblemId::default()));
        self.as_given = shared.settings().clone();
        self.given = self.as_given.essential_entries();
        shared.effects.extend([Effect::Changed, Effect::Focus(Place::Board)]);
    }
}
