//! What the reader makes of a text.

use engine::board::{Square, SquareSet, Weights};
use serde::{Deserialize, Serialize};

/// A board, and how it was understood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub marks: SquareSet,
    /// Reads well after "Read as ".
    pub form: String,
    /// What was taken as a mark, such as `#` or `N, n`; empty when nothing is marked.
    pub marked_by: String,
    /// What was skipped or assumed, in whole sentences.
    pub note: Option<String>,
}

/// A reading, with the ends that the text has and all that is needed to read it another way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    pub reading: Reading,
    pub start: Option<Square>,
    pub target: Option<Square>,
    /// The squares' numbers, if the text is read as numbers and not as marks.
    pub weights: Option<Weights>,
    pub is_triangle: bool,
    /// Each thing that is written on a square, and where.
    pub signs: Vec<(String, SquareSet)>,
    /// Why only a person can say which sign is the mark.
    pub doubt: Option<String>,
    /// Why the text has another reading too.
    pub ambiguity: Option<String>,
}

impl From<Reading> for Found {
    fn from(reading: Reading) -> Self {
        let signs = Vec::new();
        Self {
            reading,
            start: None,
            target: None,
            weights: None,
            is_triangle: false,
            signs,
            doubt: None,
            ambiguity: None,
        }
    }
}

impl Found {
    pub fn has_ends(&self) -> bool {
        self.start.or(self.target).is_some()
    }

    /// Makes `sign` the only sign that marks a square.
    pub fn marked_by(mut self, sign: &str) -> Self {
        if let Some((_, marks)) = self.signs.iter().find(|other| other.0 == sign) {
            self.start.take_if(|square| marks.contains(*square));
            self.target.take_if(|square| marks.contains(*square));
            (self.reading.marks, self.reading.marked_by, self.doubt) = (marks.clone(), sign.into(), None);
        }
        self
    }
}
