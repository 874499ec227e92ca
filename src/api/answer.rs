//! An answer, in the types that programs are given.

use engine::board::Square;
use engine::count::Count;
use engine::table::Value;
use serde::{Deserialize, Serialize};
use teaching::steps::{self, Finding};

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

/// All that is found. It dereferences to its [`Answer`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution {
    pub answer: Answer,
    /// The best paths' details, for `min` and `max`, whose count is of those paths.
    pub best: Option<Best>,
    /// For `game`, whose count is of the winning first moves: whether the first player wins.
    pub wins: Option<bool>,
    /// A recurrence's result. Its count is the size of its value if that is a whole number, and otherwise 0.
    pub recurrence: Option<Solved>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solved {
    /// The last line's.
    pub value: Value,
    /// How many different calls it needs.
    pub cells: u64,
    /// The labels along the traceback, in the order of the input. `None` if that is too long to follow.
    pub solution: Option<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Best {
    /// `None` if there is no path.
    pub total: Option<i64>,
    /// The first best path, from start to target.
    pub path: Vec<Square>,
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

impl From<steps::Answer> for Solution {
    fn from(steps::Answer { count, calls, residue, finding, .. }: steps::Answer) -> Self {
        let mut solution = Self { answer: Answer { count, calls, residue, detail: Detail::None }, ..Self::default() };
        let detail = &mut solution.answer.detail;
        match finding {
            Finding::None | Finding::Mistake(_) | Finding::Unasked => {}
            Finding::Solved { value, cells, solution: labels } => {
                solution.recurrence = Some(Solved { value, cells, solution: labels })
            }
            Finding::Shortest(moves) => *detail = Detail::Shortest(moves),
            Finding::Survival { out_of, probability } => *detail = Detail::Survival { out_of, probability },
            Finding::Pairs(pairs) => *detail = Detail::Pairs(pairs),
            Finding::Removals(knights) => *detail = Detail::Removals(knights),
            Finding::Best { total, path } => solution.best = Some(Best { total, path }),
            Finding::Winner(wins) => solution.wins = Some(wins),
        }
        solution
    }
}
