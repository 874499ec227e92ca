//! From names and unread values to settings that are within every limit.

use super::{KEYS, Key, SettingError, Settings, Value, limits};
use crate::problems::exercise::exercise;
use crate::puzzle::{Overlay, PastLimit, Setting};

impl From<PastLimit> for SettingError {
    fn from(PastLimit { setting, value, remedy }: PastLimit) -> Self {
        Self::range(setting.key().name, &value, remedy)
    }
}

impl Settings {
    /// Fails at the first setting that is unknown, unreadable or past a limit. A seed lays out its exercise.
    pub fn read(entries: &[(String, Value)]) -> Result<Self, SettingError> {
        let mut settings = Self::parse(entries)?;
        if let Some(seed) = settings.seed {
            settings.puzzle = exercise(settings.puzzle.problem(), settings.level, seed).worked_like(&settings.puzzle);
        }
        Ok(settings)
    }

    /// As [`Settings::read`], but a seed is only kept.
    pub fn parse(entries: &[(String, Value)]) -> Result<Self, SettingError> {
        if let Some((name, _)) = entries.iter().find(|(name, _)| Key::named(name).is_none()) {
            return Err(SettingError::unknown(name));
        }
        let given = |key: &Key| entries.iter().rev().find(|entry| entry.0 == key.name).map(|entry| &entry.1);
        let sized = given(Setting::Size.key()).is_some();
        let mut settings = Self::default();
        for key in KEYS {
            let Some(value) = given(key) else { continue };
            let size = settings.puzzle.size();
            if matches!(value, Value::Bytes(_)) && !sized {
                return Err(SettingError::wrong_type("board", "a Uint8Array alone", "give its size too"));
            }
            key.read(&mut settings, value)?;
            if key.setting == Setting::Board && sized && settings.puzzle.size() != size {
                let allowed = format!("board is {}, so leave size out or make it the same", settings.puzzle.size());
                return Err(PastLimit::size(size, allowed).into());
            }
        }
        limits::check(&settings.puzzle)?;
        if settings.overlay != settings.puzzle.facts().overlay {
            // As with another question's settings.
            settings.overlay = Overlay::None;
        }
        Ok(settings)
    }

    /// These settings with one read from what was typed for it. A blank modulus is none.
    pub fn typed(&self, setting: Setting, text: &str) -> Result<Self, SettingError> {
        let mut typed = self.clone();
        if setting == Setting::Modulus && text.trim().is_empty() {
            typed.puzzle.modulus = None;
        } else {
            setting.key().read(&mut typed, &text.into())?;
        }
        limits::check(&typed.puzzle)?;
        Ok(typed)
    }
}
