//! The settings that take one of a few values, and that a question needs to know of.

use serde::{Deserialize, Serialize};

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
