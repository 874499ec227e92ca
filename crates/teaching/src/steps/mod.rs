//! What a question gives the app: its answer, and its frame at any step.
//!
//! Sentences mark their stresses: «this is strong», ‹this is what the cell reads›, ⟦this is the read that wins⟧, and
//! ⟨this is a square's own number⟩.

pub mod answer;
pub mod code;
pub mod frame;
pub mod panels;
pub mod query;
pub mod sheets;
pub mod stepper;

#[cfg(test)]
mod tests;

pub use answer::{Answer, Best, Detail, Headline, Solution};
pub use frame::{
    CostReport, CostRow, Explanation, Fill, Focus, Node, NodeState, PairPage, Read, Series, StackEntry, Thumb,
    Timeline, TraceReport,
};
pub use query::{Pace, Window};
pub use query::{TABLE_WORK, TRACE_WORK, lesson_work};
pub use stepper::Stepper;

/// A sentence without its marks of stress.
pub fn unmarked(sentence: &str) -> String {
    sentence.chars().filter(|mark| !matches!(mark, '«' | '»' | '‹' | '›' | '⟦' | '⟧' | '⟨' | '⟩')).collect()
}

/// The words of a question's sentence, each run with the name of the setting that follows it.
pub fn question_parts(question: &'static str) -> Vec<(&'static str, Option<&'static str>)> {
    let parts: Vec<&str> = question.split(['{', '}']).collect();
    parts.chunks(2).map(|pair| (pair[0], pair.get(1).copied())).collect()
}
