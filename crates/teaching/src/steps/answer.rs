//! What a question comes to.

use classics::Drawing;
use engine::board::Square;
use engine::count::{Count, Figure};
use engine::table::{Method, Value};
use recurrence::Span;
use serde::{Deserialize, Serialize};

use super::Found;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// Walks, paths, best paths, winning first moves, attacking pairs, knights to remove, or placements.
    pub count: Count,
    /// The calls that the memo or the recursion makes, if it is the method.
    pub calls: Option<Count>,
    pub residue: Option<Count>,
    pub finding: Finding,
    pub rounded: Rounded,
}

/// Which counts would take too long to find in full. Only their first digits hold, so they are shown only as figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rounded {
    /// Whether the count is rounded, which only a count of best paths ever is.
    pub count: bool,
    pub calls: bool,
}

/// What a question finds besides its count.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    #[default]
    None,
    /// The fewest moves, if any reach the target.
    Shortest(Option<u32>),
    Survival {
        out_of: Count,
        probability: f64,
    },
    Best {
        /// `None` if there is no path.
        total: Option<i64>,
        /// The first best path, from start to target.
        path: Vec<Square>,
    },
    /// Whether the first player wins.
    Winner(bool),
    /// The first thousand pairs, in the order of the scan.
    Pairs(Vec<[Square; 2]>),
    Removals(Vec<Square>),
    /// A recurrence's answer, the cells that it needs, and its traceback's labels unless that is too long to follow.
    Solved {
        value: Value,
        cells: u64,
        solution: Option<Vec<String>>,
    },
    Mistake(Mistake),
    /// There is no question, but only code to step through.
    Unasked,
}

/// Why a recurrence has no answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub line: usize,
    pub span: Span,
    pub message: String,
    /// Whether the text fills a table itself, or is otherwise a program and no recurrence.
    pub is_a_program: bool,
}

pub fn looks_like_javascript(text: &str) -> bool {
    !text.contains("def ") && ["function ", "=> "].iter().any(|sign| text.contains(sign))
}

impl Mistake {
    pub fn new(error: recurrence::Error, text: &str) -> Self {
        let signs = ["] = ", "]=", "] += ", "] |= ", ".append(", "class "];
        let mut lines = text.lines().filter_map(|line| line.split('#').next());
        let is_a_program = looks_like_javascript(text)
            || lines.any(|line| signs.iter().any(|sign| line.replace("==", "").contains(sign)));
        Self { line: error.span.line(text), span: error.span, message: error.message, is_a_program }
    }
}

impl std::fmt::Display for Mistake {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Line {}: {}", self.line, self.message)
    }
}

impl Answer {
    pub fn new(count: Count, finding: Finding) -> Self {
        Self { count, finding, ..Self::default() }
    }

    /// Whether there is one, and not only a reason why not.
    pub fn exists(&self) -> bool {
        !matches!(self.finding, Finding::Mistake(_) | Finding::Unasked)
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        if let Finding::Mistake(mistake) = &self.finding { Some(mistake) } else { None }
    }
}

/// The answer in words: `before`, the count, `out_of` if it is a fraction, `after`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Headline {
    pub before: String,
    /// Whether the words are whole without it.
    pub omits_count: bool,
    pub out_of: Option<String>,
    pub after: String,
    pub remarks: Vec<String>,
    /// A classic's solution.
    pub drawing: Drawing,
}

/// An answer, ready to show. Printing a long count is itself long work, so it is done with it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub answer: Answer,
    /// A best total's; or else the count's, or with a modulus its remainder's.
    pub digits: String,
    pub headline: Headline,
    /// The calls of the memo and of the recursion, if they were needed or cheap.
    pub calls: Option<[Figure; 2]>,
    /// The shape of the table, for a recurrence that has an answer.
    pub found: Option<Found>,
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
