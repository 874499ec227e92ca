//! What a check comes to, for a page's script and for the app to show.

use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Passed,
    Wrong,
    #[default]
    Error,
    Slow,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Report {
    pub verdict: Verdict,
    /// Whether an error leaves the code neither known to be wrong nor known to be right.
    pub inconclusive: bool,
    pub boards: usize,
    /// The label of the call that was made, and of all that could be.
    pub call: Option<String>,
    pub calls: Vec<String>,
    pub mistake: Option<&'static str>,
    /// Whole sentences, of which the first is the headline.
    pub sentences: Vec<String>,
    /// The contract, in words.
    pub assumed: Option<String>,
    /// A sentence for each other solution that the code holds.
    pub others: Vec<String>,
    /// The setting `language` that the code seems to need.
    pub language: Option<&'static str>,
    pub line: Option<u32>,
    pub smallest: Option<Smallest>,
    /// The code's table for the board on show.
    pub table: Option<Table>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Smallest {
    pub settings: serde_json::Value,
    /// The settings of the board that the code must be called on first, if it fails only after that call.
    pub after: Option<serde_json::Value>,
    /// Empty if it is hidden.
    pub expected: String,
    /// `None` if it gave nothing.
    pub got: Option<String>,
    /// The call, what it gave and what it should have.
    pub caption: String,
    pub table: Option<Table>,
}

/// The code's value for each square, beside ours.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Table {
    pub caption: String,
    /// The code's value for each cell in row order, and ours where that differs. Both are empty if nothing is shown.
    pub cells: Vec<[String; 2]>,
    /// The first that differs.
    pub first: Option<usize>,
}

impl Report {
    pub fn saying(verdict: Verdict, sentences: impl IntoIterator<Item = String>) -> Self {
        Self { verdict, sentences: sentences.into_iter().collect(), ..Self::default() }
    }

    pub fn cannot_tell(sentences: impl IntoIterator<Item = String>) -> Self {
        Self { inconclusive: true, ..Self::saying(Verdict::Error, sentences) }
    }
}
