//! The settings as they were released. [`SettingError`] and the types of single values are still in use.

pub use super::keys::{Control, KEYS, Key};
pub use super::puzzle::{Mode, ProblemKind, Puzzle, Question, Settings};
pub use crate::config::{Controls, Entries, ErrorKind, Printed, SettingError, Theme, Value};
pub use crate::huge::text::LONG_TEXT;
pub use crate::puzzle::{Base, Level, Method, Overlay, Step};

use crate::compat::board::Names;
use crate::config::{self, Field};

impl Settings {
    /// Reads and checks settings. A `seed` is kept as it is; [`crate::read_settings`] also lays
    /// out its exercise.
    ///
    /// # Errors
    /// The first setting that is unknown, unreadable or past a limit.
    pub fn parse(entries: &[(String, Value)]) -> Result<Self, SettingError> {
        Ok((&config::Settings::parse(entries)?).into())
    }

    /// Every setting that has a value and a meaning for this problem.
    pub fn printed(&self) -> Vec<(&'static str, Printed)> {
        config::Settings::from(self).printed()
    }

    /// The fewest settings that give these back, and those that a reader would miss.
    pub fn essentials(&self) -> Vec<(&'static str, Printed)> {
        config::Settings::from(self).essentials()
    }

    /// A setting as a field shows it. `rows` and `cols` are the halves of `size`.
    pub fn shown(&self, name: &str) -> String {
        Field::named(name).map(|field| config::Settings::from(self).shown(field)).unwrap_or_default()
    }

    /// What a form calls the option in force for a choice.
    pub fn label_of(&self, name: &str) -> &'static str {
        let (word, options) = (self.shown(name), Key::named(name).map(|key| key.options(self.puzzle.problem)));
        options.unwrap_or_default().iter().find(|option| option.0 == word).map_or("", |option| option.1)
    }

    pub fn names(&self) -> Names {
        config::Settings::from(self).names().into()
    }
}

/// A value that gives the same settings as this text would, or is refused as it would be.
#[deprecated(note = "use `knightly::solve`, which reads text of any length")]
pub fn read_ahead(name: &str, text: String) -> Value {
    crate::huge::text::read_long(name, text)
}

pub mod limits {
    //! The largest puzzles that are taken on. They may rise in a later release, but never fall.

    pub use crate::config::limits::MAX_LEAP;
    pub use crate::dp::limits::{MAX_GRID_TABLE, MAX_MOVES, max_moves};
    pub use crate::problems::knight_attacks::removals::MAX_REMOVALS_AREA;

    use super::{ProblemKind, Puzzle, SettingError};
    use crate::board::Size;
    use crate::config;
    use crate::problems::registry::ProblemId;

    /// The longest side of any board.
    pub const MAX_SIDE: u32 = Size::MAX_SIDE;

    #[deprecated(note = "use `knightly::solve`, whose error names the limit")]
    pub fn sides(problem: ProblemKind) -> std::ops::RangeInclusive<u32> {
        ProblemId::from(problem).facts().sides.clone()
    }

    /// Whether a board of this size may have walls, or knights.
    ///
    /// # Errors
    /// A clause that names the limit.
    #[deprecated(note = "use `knightly::solve`, whose error names the limit")]
    pub fn check_marks(problem: ProblemKind, size: Size) -> Result<(), String> {
        (ProblemId::from(problem).facts().check_marks)(size)
    }

    /// Checks the limits that depend on more than one setting.
    ///
    /// # Errors
    /// The setting that is past a limit, and the limit.
    #[deprecated(note = "use `knightly::solve`, whose error names the limit")]
    pub fn check(puzzle: &Puzzle) -> Result<(), SettingError> {
        Ok(config::limits::check(&puzzle.into())?)
    }
}

pub mod link {
    //! Settings as the hash of a link: `problem=grid&size=6x7&step=12`.

    pub use crate::config::link::read;

    /// The hash, without its `#`.
    #[deprecated(note = "use the element's `link`")]
    pub fn write(settings: &super::Settings) -> String {
        crate::config::link::write(&settings.into())
    }
}
