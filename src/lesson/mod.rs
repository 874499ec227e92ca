//! What a question gives the app: its answer, and its frame at any step.
//!
//! Sentences mark their stresses: «this is strong», and ‹this is what the cell reads›.

mod answer;
pub mod code;
mod frame;
mod query;
pub(crate) mod sheets;
pub(crate) mod stepper;

#[cfg(test)]
mod tests;

pub use answer::{Answer, Detail, Headline, Summary};
pub use frame::{
    CostReport, CostRow, Explanation, Fill, Focus, Frame, Node, NodeState, PairPage, Read, Series, StackEntry, Thumb,
    Timeline, TraceReport,
};
pub use query::{Pace, Query, Window};
pub(crate) use query::{TABLE_WORK, TRACE_WORK, lesson_work};
pub use stepper::Stepper;

#[allow(deprecated)]
pub use crate::compat::lesson::{Problem, Story};

use crate::job::{Meter, Task};

/// A sentence without its marks of stress.
pub fn unmarked(sentence: &str) -> String {
    sentence.chars().filter(|mark| !matches!(mark, '«' | '»' | '‹' | '›')).collect()
}

/// The words of a question's sentence, each run with the name of the setting that follows it.
pub fn question_parts(question: &'static str) -> Vec<(&'static str, Option<&'static str>)> {
    let parts: Vec<&str> = question.split(['{', '}']).collect();
    parts.chunks(2).map(|pair| (pair[0], pair.get(1).copied())).collect()
}

/// One puzzle, worked far enough that any step of it can be shown quickly.
pub trait Lesson {
    /// The same query always gives the same frame, whatever was asked before.
    fn frame<'a>(&'a self, query: &'a Query, meter: &'a Meter) -> Task<'a, Frame>;
}
