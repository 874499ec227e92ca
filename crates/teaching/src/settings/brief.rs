//! What a teacher asks with a board: the words, what is kept back, and what the learner may change.

use serde::{Deserialize, Serialize};

use crate::problems::facts::Facts;
use crate::puzzle::{Goal, Setting};

pub const MAX_PROMPT_CHARACTERS: usize = 2_000;
/// The seed that gives each learner an exercise of their own.
pub const LEARNER: &str = "learner";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Brief {
    pub prompt: String,
    pub ask: Ask,
    pub goal: Option<Goal>,
    pub hide: Parts,
    /// Whether what is hidden has a button that shows it.
    pub reveal: bool,
    /// `None` where all may be changed.
    pub edit: Option<Edits>,
    /// Whether the seed is [`LEARNER`]. A board puts its learner's number in the place of that word as it arrives.
    pub is_personal: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ask {
    #[default]
    Cells,
    Table,
    Answer,
    Recurrence,
}

impl Ask {
    pub fn suits(self, facts: &Facts) -> bool {
        match self {
            Self::Cells | Self::Answer => true,
            Self::Table => facts.has_cells() || !facts.has_board(),
            Self::Recurrence => !facts.has_board(),
        }
    }
}

/// What can be hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Answer,
    Table,
    Formula,
    Code,
    Header,
    /// Practice's ways to the solved board.
    Key,
}

pub const PARTS: [(Part, &str); 6] = [
    (Part::Answer, "answer"),
    (Part::Table, "table"),
    (Part::Formula, "formula"),
    (Part::Code, "code"),
    (Part::Header, "header"),
    (Part::Key, "solution"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parts(u32);

impl Parts {
    /// All that is drawn of a solution.
    pub const SOLUTION: Self =
        Self(1 << Part::Answer as u32 | 1 << Part::Table as u32 | 1 << Part::Formula as u32 | 1 << Part::Code as u32);

    pub fn has(self, part: Part) -> bool {
        self.0 >> part as u32 & 1 == 1
    }

    pub fn set(&mut self, part: Part, on: bool) {
        self.0 = self.0 & !(1 << part as u32) | u32::from(on) << part as u32;
    }

    /// The parts' names, as the setting `hide` lists them.
    pub fn words(self) -> String {
        PARTS.iter().filter(|part| self.has(part.0)).map(|part| part.1).collect::<Vec<_>>().join(" ")
    }

    pub fn has_any_of_the_solution(self) -> bool {
        self.0 & Self::SOLUTION.0 != 0
    }

    pub fn reveal_the_solution(&mut self) {
        self.0 &= !Self::SOLUTION.0;
    }
}

pub const EDITABLE: [Setting; 9] = [
    Setting::Size,
    Setting::Start,
    Setting::Target,
    Setting::Moves,
    Setting::Walls,
    Setting::Knights,
    Setting::Weights,
    Setting::Inputs,
    Setting::Recurrence,
];

/// Some of the [`EDITABLE`] settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edits(u64);

impl Edits {
    pub fn has(self, setting: Setting) -> bool {
        self.0 >> setting as u32 & 1 == 1
    }

    pub fn with(self, setting: Setting, on: bool) -> Self {
        Self(self.0 & !(1 << setting as u32) | u64::from(on) << setting as u32)
    }
}

impl Brief {
    /// Whether a learner who opens the board is not told its answer.
    pub fn withholds_answer(&self) -> bool {
        self.ask == Ask::Answer || self.hide.has(Part::Answer)
    }

    /// Whether an export of the table would give away what is kept back.
    pub fn keeps_a_secret(&self) -> bool {
        self.withholds_answer() || self.hide.has(Part::Table) || self.hide.has(Part::Key) || self.ask == Ask::Recurrence
    }
}
