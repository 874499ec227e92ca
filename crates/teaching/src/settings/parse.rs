//! From names and unread values to settings that are within every limit.

use engine::board::{Square, SquareSet};
use notation::fields;
use notation::labels::Labels;

use super::brief::Ask;
use super::program::Language;
use super::{Activity, KEYS, Key, SettingError, Settings, Value, limits};
use crate::problems::exercise::exercise_like;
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
            settings.puzzle = exercise_like(&settings.puzzle, settings.level, seed).solved_by(settings.puzzle.solver);
            settings.drop_unused();
        }
        Ok(settings)
    }

    /// Like [`Settings::read`], but only stores a seed, without laying out its exercise.
    pub fn parse(entries: &[(String, Value)]) -> Result<Self, SettingError> {
        if let Some((name, _)) = entries.iter().find(|(name, _)| Key::named(name).is_none()) {
            return Err(SettingError::unknown(name));
        }
        let given = |key: &Key| entries.iter().rev().find(|entry| entry.0 == key.name).map(|entry| &entry.1);
        let mut sized = given(Setting::Size.key()).is_some();
        let mut settings = Self::default();
        // The question says how large a board may be.
        let first = [Setting::Problem, Setting::Question];
        for key in first.map(Setting::key).into_iter().chain(KEYS.iter().filter(|key| !first.contains(&key.setting))) {
            let Some(value) = given(key) else { continue };
            let size = settings.puzzle.size();
            if key.setting == Setting::Board && matches!(value, Value::Bytes(_)) && !sized {
                return Err(SettingError::wrong_type("board", "a Uint8Array alone", "give its size too"));
            }
            key.read(&mut settings, value)?;
            let gives_size = matches!(key.setting, Setting::Board | Setting::Weights);
            if gives_size && sized && settings.puzzle.size() != size {
                let allowed =
                    format!("{} is {}, so leave size out or make it the same", key.name, settings.puzzle.size());
                return Err(PastLimit::size(size, allowed).into());
            }
            sized |= gives_size;
        }
        limits::check(&settings.puzzle)?;
        settings.follow_ask();
        settings.drop_unused();
        Ok(settings)
    }

    /// Takes away what only another question or activity has a use for, as a link would not hold it.
    pub fn drop_unused(&mut self) {
        let (facts, puzzle) = (self.puzzle.facts(), &mut self.puzzle);
        if !facts.takes(Setting::Walls) {
            puzzle.board.walls = SquareSet::new(puzzle.size());
        }
        if !facts.has_answer() {
            self.activity = Activity::Code;
        }
        self.table.take_if(|_| self.activity != Activity::Code);
        puzzle.solver.modulus.take_if(|_| !facts.takes(Setting::Modulus));
        self.path.take_if(|_| !facts.takes(Setting::Path));
        self.brief.goal.take_if(|goal| !facts.measures.contains(&goal.measure));
        self.costs &= facts.takes(Setting::Costs);
        self.merge &= facts.takes(Setting::Merge);
        self.rolling &= facts.takes(Setting::Rolling);
        if self.overlay != facts.overlay {
            self.overlay = Overlay::None;
        }
        if !facts.has_board() && self.program.language == Language::Table {
            self.program.language = Language::Python;
        }
        let cannot_write =
            self.brief.ask == Ask::Recurrence && (self.activity != Activity::Practice || facts.has_board());
        if cannot_write || (self.brief.ask, self.activity) == (Ask::Table, Activity::Explore) {
            self.brief.ask = Ask::Cells;
        }
    }

    /// These settings with one read from what was typed for it. A blank modulus is none.
    pub fn typed(&self, setting: Setting, text: &str) -> Result<Self, SettingError> {
        let mut typed = self.clone();
        if setting == Setting::Modulus && text.trim().is_empty() {
            typed.puzzle.solver.modulus = None;
        } else if self.labels == Labels::One && matches!(setting, Setting::Start | Setting::Target) {
            let from_0 =
                fields::pair(text).map(|(row, col)| Square::new(row.wrapping_sub(1), col.wrapping_sub(1)).to_string());
            let corner = self.names().square(self.puzzle.size().corner());
            let refused =
                |_| SettingError::range(setting.key().name, text, format!("use row,column from 1,1 to {corner}"));
            setting.key().read(&mut typed, &from_0.as_deref().unwrap_or(text).into()).map_err(refused)?;
        } else {
            if let (Setting::Strides, Some(strides)) = (setting, typed.puzzle.inputs.strides_mut()) {
                strides.diagonal = false;
            }
            setting.key().read(&mut typed, &text.into())?;
        }
        limits::check(&typed.puzzle)?;
        Ok(typed)
    }
}
