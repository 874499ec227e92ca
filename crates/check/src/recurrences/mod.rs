//! Checks against a recurrence: of a learner's code, or of their own recurrence. Inputs take the place of boards.

mod bench;
mod calling;
mod checking;
mod code;
mod problem;
mod shrinking;
mod signatures;
mod slips;
mod starter;
mod stepping;
mod writing;

pub use checking::{brief, check, step};
#[cfg(test)]
pub use problem::Problem;
