//! Checks against a recurrence: of a learner's code, or of their own recurrence. Inputs take the place of boards.

mod calling;
mod checking;
mod code;
mod problem;
mod shrinking;
mod starter;
mod writing;

pub use checking::{brief, check};
#[cfg(test)]
pub use problem::Problem;
