//! A number for the learner to bring an answer to.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goal {
    pub number: i64,
    pub measure: Measure,
}

/// One of the numbers that an answer has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    Count,
    /// Of the count, by the modulus.
    Remainder,
    /// Of a best path's numbers.
    Total,
    /// The fewest that reach the target.
    Moves,
    /// A chance, rounded.
    Percent,
    /// A recurrence's answer.
    Value,
}
