use serde::{Deserialize, Serialize};

use super::SettingError;
use engine::board::weights::Weights;
use engine::board::{Square, SquareSet};
use notation::compact;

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
    /// Of no use, which matters only if the setting applies to the problem.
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

/// A setting on its way out. It displays as an attribute has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Printed {
    Text(String),
    Number(u64),
    Flag(bool),
    /// Two numbers and what goes between them in text.
    Pair(u32, char, u32),
    Squares(SquareSet),
}

/// Past this many squares a list is no longer read by eye, and text takes the compact form.
const MAX_READABLE: usize = 120;

impl std::fmt::Display for Printed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Number(number) => write!(f, "{number}"),
            Self::Flag(flag) => f.write_str(if *flag { "true" } else { "false" }),
            Self::Pair(first, between, second) => write!(f, "{first}{between}{second}"),
            Self::Squares(set) if set.len() > MAX_READABLE => f.write_str(&compact::write(set)),
            Self::Squares(set) => {
                f.write_str(&set.iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" "))
            }
        }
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
