use engine::board::{Square, SquareSet, Weights};
use serde::{Deserialize, Serialize};

use super::SettingError;
use crate::puzzle::Printed;

/// Settings as they were given: names and unread values. Of two with one name, the later counts.
pub type Entries = Vec<(String, Value)>;

/// A setting as it was given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    Text(String),
    /// Squares that need no reading.
    Marks(SquareSet),
    /// A long list of squares, read before the board's size is known. `rest` is what is left to check then: a compact
    /// list's beginning, or else any chess names and the outermost of `marks`.
    Listed {
        marks: SquareSet,
        rest: String,
    },
    /// A board that has been read already, with its start and its target if it names them.
    Board(SquareSet, [Option<Square>; 2]),
    /// Numbers that have been read already, and the walls among them.
    Weights(Weights, SquareSet),
    /// One byte a square, in row order.
    Bytes(Vec<u8>),
    /// An unusable value, which is an error only if the setting applies to the problem.
    Unusable(SettingError),
}

impl Value {
    /// The text, or words that stand for the value in a message.
    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) | Self::Listed { rest: text, .. } => text,
            Self::Marks(_) | Self::Board(..) | Self::Weights(..) => "a matrix",
            Self::Bytes(_) => "a Uint8Array",
            Self::Unusable(_) => "",
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Printed> for Value {
    fn from(printed: Printed) -> Self {
        match printed {
            Printed::Squares(set) => Self::Marks(set),
            other => Self::Text(other.to_string()),
        }
    }
}
