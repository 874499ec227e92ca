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
    /// The count's remainder by the modulus.
    Remainder,
    /// The sum of the numbers on a best path.
    Total,
    /// The fewest that reach the target.
    Moves,
    /// A chance, rounded.
    Percent,
    /// A recurrence's answer.
    Value,
}
