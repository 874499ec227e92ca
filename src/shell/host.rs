//! Settings from the host: attributes, the `settings` property and links.

use serde::{Deserialize, Serialize};
use teaching::problems::registry::ProblemId;
use teaching::problems::{Puzzle, QuestionId};
use teaching::puzzle::Step;
use teaching::settings::brief::LEARNER;
use teaching::settings::{Entries, KEYS, Key, SettingError, Settings, Value, junk, link, read};

use crate::activities::code::draft;
use crate::state::Shared;
use crate::state::boards::first_board;
use crate::state::effect::{Effect, Place};

/// How a board is shown. These outlast new settings that do not name them, and bad ones.
pub(crate) const DISPLAY_SETTINGS: [&str; 4] = ["controls", "labels", "theme", "remember"];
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
    /// The page's own address, which replaces the looks too.
    Address(Result<Entries, SettingError>),
    /// Settings that were not even of the right type.
    Refused(SettingError),
    /// Whether long settings are being read.
    Reading(bool),
    Restore(SavedInput, Step),
}

impl Message {
    /// The value of `seed`, if it is the word for which the learner's own number is to be put.
    pub fn personal_seed(&mut self) -> Option<&mut Value> {
        let seed = match self {
            Self::Amend(changes) | Self::Replace(changes) => {
                changes.iter_mut().rfind(|it| it.0 == "seed")?.1.as_mut()?
            }
            Self::Link(Ok(entries)) | Self::Address(Ok(entries)) => {
                &mut entries.iter_mut().rfind(|it| it.0 == "seed")?.1
            }
            _ => return None,
        };
        read::is_word(seed, LEARNER).then_some(seed)
    }
}

/// The host's input. It is held unread, because a value that is refused or ignored now may count after the next
/// attribute has changed.
#[derive(Default)]
pub(crate) struct Host {
    input: Entries,
    /// The settings just after `input` was applied. Whatever differs from these, the user has edited.
    baseline: Settings,
    /// The puzzle that the host last gave, without the user's edits. It names their work towards a goal.
    pub given: Puzzle,
    /// Until it is, there is no board.
    pub is_configured: bool,
    /// Whether it has ever given good settings. Until then the board is only a placeholder.
    pub has_valid_board: bool,
    /// Whether the settings come from the page's own address, which follows the user's edits.
    pub is_an_address: bool,
    /// A blank link leaves the choice of board to what was stored.
    pub link_was_blank: bool,
    /// Long settings are being read, and so the answer is out of date.
    pub is_reading: bool,
    /// What was stripped from its latest link, until the user has been told.
    pub junk: Vec<String>,
}

/// All that is needed to configure another board as this one is, but for its step.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SavedInput {
    entries: Entries,
    /// The last good settings, if `entries` are refused.
    fallback: Option<Box<Settings>>,
    /// Only where there is a goal.
    given: Option<Box<Puzzle>>,
    is_an_address: bool,
}

fn put(entries: &mut Entries, name: &str, value: Option<Value>) {
    entries.retain(|entry| entry.0 != name);
    entries.extend(value.map(|value| (name.into(), value)));
}

fn display_settings(mut entries: Entries) -> Entries {
    entries.retain(|(name, _)| DISPLAY_SETTINGS.contains(&name.as_str()));
    entries
}

/// An address that names an activity or a question, and nothing of a board, is given one with something to show.
fn with_a_board(entries: Entries) -> Entries {
    let names = |name: &str| matches!(name, "mode" | "question");
    let is_bare =
        entries.iter().all(|(name, _)| names(name) || name == "problem" || DISPLAY_SETTINGS.contains(&name.as_str()));
    let bare = (is_bare && entries.iter().any(|(name, _)| names(name))).then(|| Settings::read(&entries).ok());
    let Some(Settings { puzzle, .. }) = bare.flatten().filter(|it| it.puzzle.is_dead_end()) else { return entries };
    let mut cover = link::read(puzzle.facts().cover.link).unwrap_or_default();
    entries.into_iter().for_each(|(name, value)| put(&mut cover, &name, Some(value)));
    cover
}

/// A page that sets what it has read from `settings` gives the learner's own code back, which is no new exercise.
fn without_echo(mut changes: Changes, shared: &Shared) -> Changes {
    let draft = draft::on_show(shared).map(|(_, draft)| Value::from(draft.text.as_str()));
    if let Some((_, code)) =
        changes.iter_mut().find(|(name, value)| name == "code" && draft.is_some() && *value == draft)
    {
        *code = shared.settings().code().map(Value::from);
    }
    changes
}

/// Whether two settings have the same goal, board and inputs, whatever their methods.
fn has_the_same_goal(a: &Settings, b: &Settings) -> bool {
    (a.brief.goal, &a.puzzle.board, &a.puzzle.inputs) == (b.brief.goal, &b.puzzle.board, &b.puzzle.inputs)
}

impl Host {
    pub fn update(&mut self, message: Message, shared: &mut Shared) {
        match message {
            Message::Amend(changes) => self.amend(changes, shared),
            Message::Replace(changes) => {
                self.configure(display_settings(self.entries(shared.settings())), without_echo(changes, shared), shared)
            }
            Message::Link(linked) => self.open_link(display_settings(self.entries(shared.settings())), linked, shared),
            Message::Address(linked) => {
                self.is_an_address = true;
                self.open_link(Entries::new(), linked.map(with_a_board), shared)
            }
            Message::Refused(error) => self.refuse(error, shared),
            Message::Reading(is_reading) => self.is_reading = is_reading,
            Message::Restore(SavedInput { entries, fallback, given, is_an_address }, step) => {
                self.is_an_address = is_an_address;
                if let Some(fallback) = fallback {
                    self.apply(Ok(*fallback), Entries::new(), shared);
                    self.has_valid_board = true;
                }
                self.apply(Settings::read(&entries), entries, shared);
                shared.boards.settings.step = step;
                if let Some(given) = given {
                    self.given = *given;
                }
            }
        }
    }

    pub fn save(&self, shared: &Shared) -> SavedInput {
        let has_fallen_back = shared.boards.fault.is_some() && self.has_valid_board;
        let fallback = has_fallen_back.then(|| shared.settings().clone().into());
        let given = shared.settings().brief.goal.map(|_| self.given.clone().into());
        SavedInput { entries: self.entries(shared.settings()), fallback, given, is_an_address: self.is_an_address }
    }

    /// The host's input with the user's edits merged in. Parsing these gives the settings in force.
    fn entries(&self, settings: &Settings) -> Entries {
        let mut entries = self.input.clone();
        if *settings == self.baseline {
            return entries;
        }
        let (then, now) = (self.baseline.essential_entries(), settings.essential_entries());
        let puzzle_edited = settings.puzzle != self.baseline.puzzle;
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
            // A new board drops the user's edits to the size and the squares. The host's own attributes stay.
            let has_ends = || read::marks_and_ends(board).is_ok_and(|(_, ends)| ends != [None; 2]);
            let is_displaced =
                |name: &str| BOARD_PARTS.contains(&name) || matches!(name, "start" | "target") && has_ends();
            entries.retain(|entry| self.input.contains(entry) || !is_displaced(&entry.0));
        }
        let only_a_step = self.is_configured && changes.iter().all(|change| change.0 == "step");
        changes.into_iter().for_each(|(name, value)| put(&mut entries, &name, value));
        match Settings::read(&entries) {
            // A bad step is not held in `input`: it may have been set as a property, which the page cannot unset.
            Err(error) if only_a_step && error.setting == "step" => self.refuse(error, shared),
            outcome => self.apply(outcome, entries, shared),
        }
    }

    fn configure(&mut self, mut entries: Entries, changes: Changes, shared: &mut Shared) {
        changes.into_iter().for_each(|(name, value)| put(&mut entries, &name, value));
        self.apply(Settings::read(&entries), entries, shared);
    }

    fn open_link(&mut self, kept: Entries, mut linked: Result<Entries, SettingError>, shared: &mut Shared) {
        self.junk = linked.as_mut().map(junk::strip).unwrap_or_default();
        self.link_was_blank = linked.as_ref().is_ok_and(Vec::is_empty);
        match if self.link_was_blank { link::read(QuestionId::default().facts().cover.link) } else { linked } {
            Ok(linked) => {
                self.configure(kept, linked.into_iter().map(|(name, value)| (name, Some(value))).collect(), shared)
            }
            Err(error) => self.refuse(error, shared),
        }
    }

    fn apply(&mut self, outcome: Result<Settings, SettingError>, entries: Entries, shared: &mut Shared) {
        match outcome {
            Ok(settings) => {
                let boards = &mut shared.boards;
                let is_new = settings.puzzle != boards.settings.puzzle || settings.activity != boards.settings.activity;
                if !self.has_valid_board || !has_the_same_goal(&settings, &boards.settings) {
                    self.given = settings.puzzle.clone();
                }
                if is_new && self.has_valid_board {
                    boards.open(settings.clone());
                }
                (*boards.settings, boards.fault, self.is_configured) = (settings, None, true);
            }
            Err(error) => {
                self.refuse(error, shared);
                for (name, value) in entries.iter().filter(|entry| DISPLAY_SETTINGS.contains(&entry.0.as_str())) {
                    // Only the first fault is reported, so one here is passed over.
                    _ = Key::named(name).map(|key| key.read(&mut shared.boards.settings, value));
                }
            }
        }
        (self.input, self.baseline) = (entries, shared.settings().clone());
    }

    fn refuse(&mut self, error: SettingError, shared: &mut Shared) {
        if !std::mem::replace(&mut self.is_configured, true) {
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
        self.baseline = shared.settings().clone();
        self.input = self.baseline.essential_entries();
        shared.effects.extend([Effect::Changed, Effect::Focus(Place::Board)]);
    }
}
