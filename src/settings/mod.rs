//! The one vocabulary of attributes, links, JavaScript objects and form fields.

mod ahead;
mod error;
mod keys;
pub mod limits;
pub mod link;
mod puzzle;
mod read;
mod value;

pub use ahead::{LONG_TEXT, read_ahead};
pub use error::{ErrorKind, SettingError};
pub use keys::{Control, KEYS, Key};
pub use puzzle::{Base, Method, ProblemKind, Puzzle, Question};
pub use value::{Printed, Value};

use serde::{Deserialize, Serialize};

use crate::board::Square;
use crate::count::Count;
use crate::notation::names::{Labels, Names};

/// Settings as they were given: names and unread values. Of two with one name, the later counts.
pub type Entries = Vec<(String, Value)>;

/// How many steps are done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    At(u64),
    #[default]
    End,
}

impl Step {
    /// How many of `steps` that is.
    pub fn of(self, steps: u64) -> u64 {
        match self {
            Self::At(step) => step.min(steps),
            Self::End => steps,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    #[default]
    Explore,
    Practice,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Controls {
    #[default]
    Full,
    Player,
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    #[default]
    One,
    Two,
    Three,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Overlay {
    #[default]
    None,
    /// How many paths pass through each square.
    Through,
    /// Which squares the knights attack.
    Attacked,
}

/// A puzzle, and how it is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub puzzle: Puzzle,
    pub step: Step,
    /// The number, from 1, of the path on show.
    pub path: Option<Count>,
    pub overlay: Overlay,
    /// Whether the methods' costs are compared.
    pub costs: bool,
    pub mode: Mode,
    pub seed: Option<u64>,
    pub level: Level,
    pub controls: Controls,
    pub labels: Labels,
    pub theme: Theme,
}

impl Settings {
    /// Reads and checks settings. A `seed` is kept as it is; [`crate::read_settings`] also lays
    /// out its exercise.
    ///
    /// # Errors
    /// The first setting that is unknown, unreadable or past a limit.
    pub fn parse(entries: &[(String, Value)]) -> Result<Self, SettingError> {
        if let Some((name, _)) = entries.iter().find(|(name, _)| Key::named(name).is_none()) {
            return Err(SettingError::unknown(name));
        }
        let given = |name: &str| entries.iter().rev().find(|entry| entry.0 == name).map(|entry| &entry.1);
        let mut settings = Self::default();
        for key in KEYS {
            let Some(value) = given(key.name) else { continue };
            let size = settings.puzzle.size();
            if matches!(value, Value::Bytes(_)) && given("size").is_none() {
                return Err(SettingError::wrong_type("board", "a Uint8Array alone", "give its size too"));
            }
            key.read(&mut settings, value)?;
            if key.name == "board" && given("size").is_some() && settings.puzzle.size() != size {
                let allowed = format!("board is {}, so leave size out or make it the same", settings.puzzle.size());
                return Err(SettingError::range("size", &size.to_string(), allowed));
            }
        }
        limits::check(&settings.puzzle)?;
        if (settings.overlay == Overlay::Attacked) == settings.puzzle.has_paths() {
            // As with another problem's keys.
            settings.overlay = Overlay::None;
        }
        Ok(settings)
    }

    /// Every setting that has a value and a meaning for this problem.
    pub fn printed(&self) -> Vec<(&'static str, Printed)> {
        KEYS.iter().filter_map(|key| Some((key.name, key.write(self)?))).collect()
    }

    /// The fewest settings that give these back, and those that a reader would miss.
    pub fn essentials(&self) -> Vec<(&'static str, Printed)> {
        let plain = Self { puzzle: Puzzle::open(self.puzzle.problem, self.puzzle.size()), ..Self::default() };
        let needed = |key: &&Key| match key.name {
            "problem" => true,
            _ if key.from_seed && self.seed.is_some() => false,
            "size" | "moves" | "level" => true,
            _ => key.write(self) != key.write(&plain),
        };
        KEYS.iter().filter(needed).filter_map(|key| Some((key.name, key.write(self)?))).collect()
    }

    /// A setting as a field shows it. `rows` and `cols` are the halves of `size`.
    pub fn shown(&self, name: &str) -> String {
        match (name, Key::named(name).and_then(|key| key.write(self))) {
            ("rows", _) => self.puzzle.size().rows.to_string(),
            ("cols", _) => self.puzzle.size().cols.to_string(),
            (_, Some(Printed::Pair(row, ',', col))) => self.names().square(Square::new(row, col)),
            (_, printed) => printed.map(|printed| printed.to_string()).unwrap_or_default(),
        }
    }

    /// What a form calls the option in force for a choice.
    pub fn label_of(&self, name: &str) -> &'static str {
        let (word, options) = (self.shown(name), Key::named(name).map(|key| key.options(self.puzzle.problem)));
        options.unwrap_or_default().iter().find(|option| option.0 == word).map_or("", |option| option.1)
    }

    pub fn names(&self) -> Names {
        Names { labels: self.labels, size: self.puzzle.size() }
    }
}
