use serde::{Deserialize, Serialize};

use crate::puzzle::Method;
use engine::board::Square;
use engine::count::{Count, Figure};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// Walks, paths, attacking pairs or knights to remove.
    pub count: Count,
    /// The calls that the memo or the recursion makes, if it is the method.
    pub calls: Option<Count>,
    pub residue: Option<Count>,
    pub detail: Detail,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Detail {
    #[default]
    None,
    /// The fewest moves, if any reach the target.
    Shortest(Option<u32>),
    Survival {
        out_of: Count,
        probability: f64,
    },
    /// The first thousand pairs, in the order of the scan.
    Pairs(Vec<[Square; 2]>),
    Removals(Vec<Square>),
}

impl Answer {
    pub fn new(count: Count, detail: Detail) -> Self {
        Self { count, detail, ..Self::default() }
    }
}

/// All that is found. It dereferences to its [`Answer`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution {
    pub answer: Answer,
    /// For `min` and `max`, whose count is of the best paths.
    pub best: Option<Best>,
    /// For `game`, whose count is of the winning first moves: whether the first player wins.
    pub wins: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Best {
    /// `None` if there is no path.
    pub total: Option<i64>,
    /// The first best path, from start to target.
    pub path: Vec<Square>,
}

impl From<Answer> for Solution {
    fn from(answer: Answer) -> Self {
        Self { answer, best: None, wins: None }
    }
}

impl From<Solution> for Answer {
    fn from(solution: Solution) -> Self {
        solution.answer
    }
}

impl std::ops::Deref for Solution {
    type Target = Answer;

    fn deref(&self) -> &Answer {
        &self.answer
    }
}

/// The answer in words: `before`, the count, `out_of` if it is a fraction, `after`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Headline {
    pub before: String,
    pub out_of: Option<String>,
    pub after: String,
    pub remarks: Vec<String>,
}

/// An answer, ready to show. Printing a long count is itself long work, so it is done with it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub answer: Solution,
    /// A best total's; or else the count's, or with a modulus its remainder's.
    pub digits: String,
    pub headline: Headline,
    /// The calls of the memo and of the recursion, if they were needed or cheap.
    pub calls: Option<[Figure; 2]>,
}

impl Summary {
    /// The answer as bare digits; a fraction as both its numbers.
    pub fn number(&self) -> String {
        self.headline.out_of.as_ref().map_or_else(|| self.digits.clone(), |all| format!("{}/{all}", self.digits))
    }

    pub fn calls_of(&self, method: Method) -> Option<Figure> {
        let [memo, recursion] = self.calls?;
        match method {
            Method::Table => None,
            Method::Memo => Some(memo),
            Method::Recursion => Some(recursion),
        }
    }
}
