//! What came of running the code on one board.

use crate::case::Case;
use crate::runner::{Fault, Outcome};
use crate::value::{Answer, Value};

#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    pub answer: Answer,
    pub outcome: Outcome,
    /// As the code wrote it, and as it is understood.
    pub got: String,
    pub value: Value,
}

impl Trial {
    pub fn is_right(&self) -> bool {
        self.answer.accepts(&self.value)
    }

    /// Whether it gave something of the kind that was asked for.
    pub fn has_value(&self) -> bool {
        self.is_right() || self.value.number().is_some()
    }

    /// Whether it was stopped for taking too much, which a large board may be to blame for.
    pub fn was_stopped(&self) -> bool {
        matches!(self.outcome.fault(), Some(Fault::Time | Fault::Depth | Fault::Memory | Fault::Crash))
    }

    /// Whether it ended its batch, and took long to.
    pub fn was_costly(&self) -> bool {
        self.was_stopped() && self.outcome.fault() != Some(Fault::Depth)
    }

    /// Whether the code has no excuse: neither the board's size nor the answer's.
    pub fn is_wrong(&self) -> bool {
        !self.is_right() && !self.was_stopped() && !self.answer.is_huge()
    }
}
