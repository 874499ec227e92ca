//! Settings as words: for a link, a field and the question's sentence.

use engine::board::{Piece, Square, SquareSet};
use engine::text::abridged;
use engine::text::listed;
use notation::strides;

use super::{Entries, KEYS, Key, Printed, Settings, Value};
use crate::problems::Puzzle;
use crate::puzzle::Setting;

/// The length past which an input is cut short in a sentence.
const MAX_WORDED: usize = 200;

/// A setting that is typed, or one half of `size`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Rows,
    Cols,
    /// The columns but for the foot.
    Stairs,
    Setting(Setting),
    /// One square's own number.
    Weight(Square),
    /// One of a recurrence's inputs, by its number.
    Input(usize),
}

impl Field {
    /// The field that has this name in a question's sentence.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "rows" => Some(Self::Rows),
            "stairs" => Some(Self::Stairs),
            "cols" => Some(Self::Cols),
            _ => Key::named(name).map(|key| Self::Setting(key.setting)).or_else(|| name.parse().ok().map(Self::Input)),
        }
    }

    pub fn is_number(self) -> bool {
        matches!(
            self,
            Self::Rows
                | Self::Cols
                | Self::Stairs
                | Self::Setting(Setting::Moves | Setting::Pieces | Setting::Path | Setting::Modulus)
        )
    }

    /// The setting that it changes.
    pub fn setting(self) -> Setting {
        match self {
            Self::Rows | Self::Cols | Self::Stairs => Setting::Size,
            Self::Weight(_) => Setting::Weights,
            Self::Input(_) => Setting::Inputs,
            Self::Setting(setting) => setting,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Rows => "Rows",
            Self::Cols => "Columns",
            Self::Stairs => "Stairs",
            Self::Weight(_) => "The square's number",
            Self::Setting(_) | Self::Input(_) => self.setting().key().label,
        }
    }
}

impl Settings {
    /// Every setting that has a value and a meaning for this question.
    pub fn printed(&self) -> Vec<(&'static str, Printed)> {
        KEYS.iter().filter_map(|key| Some((key.name, key.write(self)?))).collect()
    }

    /// The fewest settings that give these back, and those that a reader would miss.
    pub fn essentials(&self) -> Vec<(&'static str, Printed)> {
        self.essential_keys().into_iter().filter_map(|key| Some((key.name, key.write(self)?))).collect()
    }

    /// The settings of [`Settings::essentials`], as values that can be read again quickly.
    pub fn essential_entries(&self) -> Entries {
        let value = |key: &Key| match (key.setting, &self.puzzle.board.weights) {
            (Setting::Weights, Some(numbers)) => Some(Value::Weights(numbers.clone(), SquareSet::new(numbers.size()))),
            _ => key.write(self).map(Value::from),
        };
        self.essential_keys().into_iter().filter_map(|key| Some((key.name.into(), value(key)?))).collect()
    }

    fn essential_keys(&self) -> Vec<&'static Key> {
        let plain = Self { puzzle: Puzzle::open(self.puzzle.question(), self.puzzle.size()), ..Self::default() };
        let needed = |key: &&Key| match key.setting {
            Setting::Problem => true,
            Setting::Question if self.puzzle.facts().exercise.is_some() => true,
            Setting::Question if !self.puzzle.facts().has_board() => {
                self.puzzle.question() != self.puzzle.problem().usual_question()
            }
            _ if key.from_seed && self.seed.is_some() => false,
            Setting::Question => self.puzzle.question() != self.puzzle.problem().usual_question(),
            Setting::Size | Setting::Weights | Setting::Moves | Setting::Level => true,
            _ => key.write(self) != key.write(&plain),
        };
        KEYS.iter().filter(needed).collect()
    }

    /// The name and the literal of one of a recurrence's inputs.
    pub fn input(&self, at: usize) -> Option<(&str, &str)> {
        self.puzzle.inputs.script()?.inputs().nth(at)
    }

    pub fn shown(&self, field: Field) -> String {
        match field {
            Field::Rows => self.puzzle.size().rows.to_string(),
            Field::Cols => self.puzzle.size().cols.to_string(),
            Field::Stairs => self.puzzle.size().cols.saturating_sub(1).to_string(),
            Field::Weight(square) => self.puzzle.board.weight(square).to_string(),
            Field::Input(at) => {
                self.input(at).map(|(_, literal)| recurrence::inputs::shown(literal)).unwrap_or_default()
            }
            Field::Setting(Setting::Strides) => strides::write(&self.puzzle.strides()),
            Field::Setting(Setting::Pieces) if self.puzzle.inputs.write(Setting::Pieces).is_none() => "any".into(),
            Field::Setting(setting) => match setting.key().write(self) {
                Some(Printed::Pair(row, ',', col)) => self.names().square(Square::new(row, col)),
                printed => printed.map(|printed| printed.to_string()).unwrap_or_default(),
            },
        }
    }

    /// A field's value as the question's sentence words it.
    pub fn worded(&self, field: Field) -> String {
        match field {
            Field::Setting(Setting::Strides) if self.puzzle.setup().is_stairs => {
                listed(&Vec::from_iter(self.puzzle.strides().iter().map(|it| it.right.to_string())), "or")
            }
            Field::Setting(Setting::Strides) => strides::in_words(&self.puzzle.strides()),
            Field::Setting(Setting::Piece) => match self.puzzle.piece() {
                piece @ (Piece::KNIGHT | Piece::King) => piece.noun().into(),
                Piece::Leaper { short, long } => format!("({short}, {long}) leaper"),
            },
            Field::Input(_) | Field::Setting(Setting::Call) => match self.shown(field) {
                text if text.is_empty() => "\"\"".into(),
                text => abridged(&text, MAX_WORDED),
            },
            _ => self.shown(field),
        }
    }

    /// The words of the question, each run with the field that follows it.
    pub fn sentence_parts(&self) -> Vec<(String, Option<Field>)> {
        let sentence = self.puzzle.pose().sentence();
        let parts: Vec<&str> = sentence.split(['{', '}']).collect();
        parts.chunks(2).map(|pair| (pair[0].into(), pair.get(1).and_then(|name| Field::named(name)))).collect()
    }

    /// The question, with its settings filled in.
    pub fn sentence(&self) -> String {
        let mut sentence = String::new();
        for (words, field) in self.sentence_parts() {
            sentence += &words;
            sentence.extend(field.map(|field| self.worded(field)));
        }
        sentence
    }
}
