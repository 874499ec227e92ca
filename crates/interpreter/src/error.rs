//! Why a text has no answer, and where.

use engine::text::abridged;
use serde::{Deserialize, Serialize};

/// A stretch of the text, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Error {
    pub span: Span,
    /// Whole sentences: what is wrong, and what to try.
    pub message: String,
    /// Whether it only ran out of steps, and might have an answer with more.
    pub is_cut_short: bool,
}

pub type Result<T> = std::result::Result<T, Box<Error>>;

const MAX_QUOTED: usize = 48;

impl Span {
    pub const fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    pub fn of(self, text: &str) -> &str {
        &text[self.start..self.end]
    }

    /// The line on which it starts, from 1.
    pub fn line(self, text: &str) -> usize {
        text[..self.start].bytes().filter(|&byte| byte == b'\n').count() + 1
    }

    /// On one line, and short enough for a message.
    pub fn quote(self, text: &str) -> String {
        let mut lines = self.of(text).lines();
        let first = lines.next().unwrap_or_default().to_owned();
        abridged(&if lines.next().is_some() { first + "…" } else { first }, MAX_QUOTED)
    }

    pub fn error(self, message: &str) -> Box<Error> {
        Box::new(Error { span: self, message: message.into(), is_cut_short: false })
    }

    /// The error for valid Python that is outside the supported subset.
    pub fn not_taken(self, what: &str, advice: &str) -> Box<Error> {
        self.error(format!("{what} is Python, but a recurrence does not take it. {advice}").trim_end())
    }
}

/// The text with these stretches replaced. They are in order, and do not overlap.
pub fn spliced(text: &str, edits: &[(Span, String)]) -> String {
    let (mut spliced, mut done) = (String::new(), 0);
    for (span, new) in edits {
        spliced += &text[done..span.start];
        spliced += new;
        done = span.end;
    }
    spliced + &text[done..]
}
