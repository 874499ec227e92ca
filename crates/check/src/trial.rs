//! What came of running the code on one board.

use crate::answer::{Answer, Given};
use crate::question::Case;
use crate::runner::{Fault, Outcome};

#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    /// Exactly, and in the contract's form.
    pub answer: Answer,
    pub expected: Answer,
    pub outcome: Outcome,
    pub given: Given,
}

impl Trial {
    pub fn is_right(&self) -> bool {
        self.expected.accepts(&self.given.value)
    }

    /// Whether it gave something of the kind that was asked for.
    pub fn has_value(&self) -> bool {
        self.is_right() || self.given.value.number().is_some_and(|number| !number.is_nan())
    }

    pub fn was_stopped(&self) -> bool {
        self.outcome.was_stopped()
    }

    /// Whether it ended its batch, and took long to.
    pub fn was_costly(&self) -> bool {
        self.was_stopped() && self.outcome.fault() != Some(Fault::Depth)
    }

    pub fn is_wrong(&self) -> bool {
        !self.is_right() && !self.was_stopped()
    }
}
