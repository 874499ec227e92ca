//! How far a run has come. This is stored in the browser, so a field is only ever added, with a default.

use serde::{Deserialize, Serialize};

use super::diagnosis::Diagnosis;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Progress {
    /// From 0; past the last once the run is over.
    pub question: usize,
    pub over: bool,
    /// Rows and columns.
    pub picked: Vec<[u32; 2]>,
    pub typed: String,
    /// Whether that entry was checked, and found wrong. Of code, whether it was edited at all.
    pub refused: bool,
    pub hints: usize,
    pub found: Vec<[[u32; 2]; 2]>,
    pub solved: Option<Solved>,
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

impl Progress {
    /// Of two tabs on one exercise, the one that has come further is kept. Neither forgets that the key was seen.
    pub fn merge(&mut self, other: Self) {
        let saw_key = self.score.round == other.score.round && (self.score.saw_key || other.score.saw_key);
        if other.reached() >= self.reached() {
            *self = other;
        }
        self.score.saw_key |= saw_key;
    }

    fn reached(&self) -> impl Ord {
        (self.score.round, self.question, self.solved.is_some(), self.found.len(), self.hints, self.score.wrong_tries)
    }
}
