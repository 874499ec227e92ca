//! What a wrong answer shows.

use engine::board::Square;
use serde::{Deserialize, Serialize};

/// The names of these are stored with a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Diagnosis {
    MissedSquare,
    NotAMove,
    WallCounted,
    WrongLayer,
    MaxNotSum,
    ProductNotSum,
    WrongBase,
    Arithmetic,
    MissedHit,
    FalseHit,
    MissedPair,
    OwnNumberLeftOut,
    WrongChoice,
    SumNotBest,
    OwnNumberRead,
    UnreachableAsZero,
    MissedLoss,
    MovedToWin,
    MissedCell,
    WrongCell,
    WrongItem,
    WrongCase,
    MissedTerm,
}

impl Diagnosis {
    /// The diagnosis's name in `knightly-answer`, and its wording in a summary.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::MissedSquare => ("missed-square", "leaving out a square"),
            Self::NotAMove => ("not-a-move", "using a square that is no move away"),
            Self::WallCounted => ("wall-counted", "counting a wall"),
            Self::WrongLayer => ("wrong-layer", "reading the wrong layer"),
            Self::MaxNotSum => ("max", "taking the largest in place of the sum"),
            Self::ProductNotSum => ("product", "multiplying in place of adding"),
            Self::WrongBase => ("base-case", "the base case"),
            Self::Arithmetic => ("arithmetic", "slips in adding"),
            Self::MissedHit => ("missed-hit", "overlooking what the memo holds"),
            Self::FalseHit => ("false-hit", "expecting what the memo does not hold yet"),
            Self::MissedPair => ("missed-pair", "leaving out a pair"),
            Self::OwnNumberLeftOut => ("own-number", "leaving out a square's own number"),
            Self::WrongChoice => ("wrong-choice", "choosing a total that is not the best"),
            Self::SumNotBest => ("sum", "adding the totals in place of choosing one"),
            Self::OwnNumberRead => ("number-for-total", "reading a square's own number in place of its total"),
            Self::UnreachableAsZero => ("unreachable-zero", "counting an unreachable square as 0"),
            Self::MissedLoss => ("missed-loss", "overlooking a move to a losing square"),
            Self::MovedToWin => ("moved-to-win", "taking a move to a winning square for a win"),
            Self::MissedCell => ("missed-cell", "leaving out a cell"),
            Self::WrongCell => ("wrong-cell", "reading the wrong cell"),
            Self::WrongItem => ("wrong-item", "taking the wrong item of an input"),
            Self::WrongCase => ("wrong-case", "following the wrong case"),
            Self::MissedTerm => ("missed-term", "leaving out what is added"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    pub correct: bool,
    /// Whether the question is done with: a right pair may leave others to find.
    pub finished: bool,
    pub diagnosis: Option<Diagnosis>,
    pub message: String,
    pub mistaken: Vec<Square>,
    pub missed: Vec<Square>,
}

impl Verdict {
    pub fn right(message: String) -> Self {
        Self { correct: true, finished: true, message, ..Self::default() }
    }

    pub fn wrong(diagnosis: Diagnosis, message: impl Into<String>) -> Self {
        Self { diagnosis: Some(diagnosis), message: message.into(), ..Self::default() }
    }

    /// Wrong, in no way that is known.
    pub fn unexplained() -> Self {
        Self { message: "Try again, or take a hint.".into(), ..Self::default() }
    }
}
