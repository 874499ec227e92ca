//! One question of a run, and the ways in which it is answered.

use engine::board::Square;
use notation::labels::Names;

use super::diagnosis::Verdict;
use crate::steps::Frame;

/// How a question is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Squares,
    Number,
    HitOrCompute,
    Pairs,
    WinOrLose,
    TrueOrFalse,
}

impl Input {
    /// The two buttons that answer it, if it is answered so.
    pub fn predictions(self) -> Option<[Prediction; 2]> {
        match self {
            Self::HitOrCompute => Some([Prediction::Hit, Prediction::Compute]),
            Self::WinOrLose => Some([Prediction::Winning, Prediction::Losing]),
            Self::TrueOrFalse => Some([Prediction::True, Prediction::False]),
            Self::Squares | Self::Number | Self::Pairs => None,
        }
    }
}

/// What a learner has entered so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub squares: Vec<Square>,
    pub text: String,
}

/// Which cells of a table are asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    /// By their places in the table. A seed's questions are these for good.
    ByPlace,
    /// Where there is a choice, those on which different mistakes give different numbers.
    Telling,
}

/// What a learner expects of a call, or of a cell that is one of two things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prediction {
    Hit,
    Compute,
    Winning,
    Losing,
    True,
    False,
}

impl Prediction {
    /// The prediction's word in an entry and in `knightly-answer`.
    pub fn word(self) -> &'static str {
        match self {
            Self::Hit => "hit",
            Self::Compute => "compute",
            Self::Winning => "winning",
            Self::Losing => "losing",
            Self::True => "true",
            Self::False => "false",
        }
    }

    pub fn label(self) -> &'static str {
        ["Hit", "Compute", "Winning", "Losing", "True", "False"][self as usize]
    }
}

/// The pairs that are known so far, where an answer is given a pair at a time.
pub type Found = Vec<[Square; 2]>;

/// Nothing that a question shows before it is solved gives its answer away.
pub trait Quiz {
    fn input(&self) -> Input;
    /// Whether its number may be below 0.
    fn is_signed(&self) -> bool {
        false
    }

    /// What to type, if this is no number that it could take.
    fn remedy(&self, _text: &str) -> Option<&'static str> {
        None
    }

    fn prompt(&self, names: Names) -> String;
    /// Two hints, the vaguer first.
    fn hints(&self, found: &Found, names: Names) -> [String; 2];
    /// How many hints can be given before help tells the board's own answer, if it ever does.
    fn hints_short_of_the_answer(&self) -> Option<usize> {
        None
    }

    /// Whether it has the board's own answer on show.
    fn shows_answer(&self) -> bool {
        false
    }

    fn judge(&self, entry: &Entry, found: &mut Found, names: Names) -> Verdict;
    /// Gives the answer up, and says why it is the answer.
    fn reveal(&self, found: &mut Found, names: Names) -> String;
    fn show(&self, found: &Found, solved: bool, frame: &mut Frame);
}
