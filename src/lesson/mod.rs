//! What a problem gives the app: its answer, and its frame at any step.
//!
//! Sentences mark their stresses: «this is strong», and ‹this is what the cell reads›.

mod answer;
pub mod code;
mod frame;
mod query;
mod stepper;

pub use answer::{Answer, Detail, Headline, Summary};
pub use frame::{
    CostReport, CostRow, Explanation, Fill, Focus, Frame, Node, NodeState, PairPage, Read, Series, StackEntry, Thumb,
    Timeline, TraceReport,
};
pub use query::{Pace, Query, Window};
pub use stepper::{Stepper, Story};

use crate::dp::Recurrence;
use crate::job::{Meter, Task};
use crate::notation::fields::split;
use crate::settings::Puzzle;

/// A sentence without its marks of stress.
pub fn unmarked(sentence: &str) -> String {
    sentence.chars().filter(|mark| !matches!(mark, '«' | '»' | '‹' | '›')).collect()
}

/// The words of a [`Problem::question`], each run with the name of the setting that follows it.
pub fn question_parts(question: &'static str) -> Vec<(&'static str, Option<&'static str>)> {
    let parts = split(question, |mark| mark == '{' || mark == '}');
    parts.chunks(2).map(|pair| (pair[0], pair.get(1).copied())).collect()
}

/// One of the problems on offer.
pub trait Problem: Sync {
    /// The link that a newcomer first sees.
    fn example(&self) -> &'static str;
    /// The question as a sentence, with `{name}` where a setting is typed.
    fn question(&self, puzzle: &Puzzle) -> &'static str;
    /// The recurrence that counts its paths, if the settings alone decide one.
    fn recurrence(&self, puzzle: &Puzzle) -> Option<Recurrence>;
    fn answer<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Answer>;
    fn headline<'a>(&'a self, puzzle: &'a Puzzle, answer: &'a Answer, meter: &'a Meter) -> Task<'a, Headline>;
    fn lesson<'a>(&'a self, puzzle: &'a Puzzle, meter: &'a Meter) -> Task<'a, Box<dyn Lesson>>;
    fn code(&self, puzzle: &Puzzle) -> code::Source;
}

/// One puzzle, worked far enough that any step of it can be shown quickly.
pub trait Lesson {
    /// The same query always gives the same frame, whatever was asked before.
    fn frame<'a>(&'a self, query: &'a Query, meter: &'a Meter) -> Task<'a, Frame>;
}
