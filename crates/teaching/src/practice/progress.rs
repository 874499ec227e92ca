//! How far a run has come. This is stored in the browser, so a field is only ever added, with a default.

use serde::{Deserialize, Serialize};

use super::diagnosis::Diagnosis;

/// Through a run of questions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Progress {
    /// The current question's index, from 0; past the last once the run is over.
    pub question: usize,
    pub is_over: bool,
    /// Rows and columns.
    pub picked: Vec<[u32; 2]>,
    pub typed: String,
    /// Whether that entry was checked, and found wrong.
    pub is_refused: bool,
    pub hints: usize,
    pub found: Vec<[[u32; 2]; 2]>,
    pub solved: Option<Solved>,
    pub score: Score,
}

/// Through a whole table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TableProgress {
    /// The cells as typed, in the order of filling, up to the last that is not empty.
    pub cells: Vec<String>,
    pub at: usize,
    pub is_checked: bool,
    pub is_over: bool,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Solved {
    Right,
    Shown,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Score {
    /// How often the run was begun again.
    pub round: u32,
    /// Whether this question has had a wrong answer or help.
    pub stumbled: bool,
    pub unaided: usize,
    pub wrong_tries: u32,
    /// Pairs that Show me gave away.
    pub shown: usize,
    pub mistakes: Vec<Diagnosis>,
    /// Whether the solution was opened, or printed, before the end.
    pub saw_key: bool,
}

impl Score {
    /// What a summary must add if the learner had seen the answers. A round ends only once all have been shown.
    pub fn caveat(&self) -> Option<&'static str> {
        if self.round > 0 {
            Some("This was a repeat, so you had seen the answers.")
        } else {
            self.saw_key.then_some("The solution was opened before the end.")
        }
    }
}
