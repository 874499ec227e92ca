//! A learner's code, with the texts that it has replaced.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

const MAX_VERSIONS: usize = 10;
const MAX_VERSION_BYTES: usize = 260_000;
/// Taking away fewer letters than this only mends a slip.
const SLIP: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Draft {
    /// The draft's question and language: `paths python`.
    pub subject: String,
    /// The teacher's question that it answers, if any.
    pub prompt: String,
    pub text: String,
    /// The latest last.
    pub earlier: Vec<Version>,
    /// Whether an exercise has adopted this first-format draft, which is then only offered to the others.
    #[serde(default)]
    pub is_claimed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Version {
    pub at: u64,
    pub text: String,
}

impl Draft {
    /// Keeps the text before, if any of it goes. A key that is held down makes one version, as the first holds the rest.
    pub fn write(&mut self, text: String, now: u64) {
        let before = std::mem::replace(&mut self.text, text);
        self.keep(Version { at: now, text: before });
    }

    pub(super) fn keep(&mut self, version: Version) {
        let texts = self.earlier.iter().map(|other| &other.text).chain([&self.text]);
        if texts.into_iter().any(|text| lost_letters(&version.text, text) == 0) {
            return;
        }
        self.earlier.retain(|other| differs(&other.text, &version.text));
        self.earlier.insert(self.earlier.partition_point(|other| other.at <= version.at), version);
        while self.earlier.len() > MAX_VERSIONS
            || self.earlier.iter().map(|version| version.text.len()).sum::<usize>() > MAX_VERSION_BYTES
        {
            // Not the oldest: many small edits must not push out a whole solution.
            let older = 0..(self.earlier.len() - 1).max(1);
            self.earlier.remove(older.min_by_key(|&at| self.bytes_found_only_in(at)).unwrap_or(0));
        }
    }

    fn bytes_found_only_in(&self, at: usize) -> usize {
        let others = self.earlier.iter().enumerate().filter(|other| other.0 != at).map(|other| &other.1.text);
        let lines: HashSet<&str> = others.chain([&self.text]).flat_map(|text| text.lines()).collect();
        self.earlier[at].text.lines().filter(|line| !lines.contains(line)).map(str::len).sum()
    }
}

/// Whether `old` has something worth offering that `new` lacks.
pub(crate) fn differs(old: &str, new: &str) -> bool {
    lost_letters(old, new) >= SLIP.min(letters(old.as_bytes())).max(1)
}

/// Counts the letters of `old` between the beginning and the end that it shares with `new`.
fn lost_letters(old: &str, new: &str) -> usize {
    let same = |(a, b): &(&u8, &u8)| a == b;
    let start = old.as_bytes().iter().zip(new.as_bytes()).take_while(same).count();
    let (old, new) = (&old.as_bytes()[start..], &new.as_bytes()[start..]);
    let end = old.iter().rev().zip(new.iter().rev()).take_while(same).count();
    letters(&old[..old.len() - end])
}

fn letters(bytes: &[u8]) -> usize {
    bytes.iter().filter(|byte| !byte.is_ascii_whitespace()).count()
}
