//! What is particular to paths on a board: their words, the browsing of them, their costs, and the usual mistakes.

mod choices;
mod coach;
mod cost;
mod narrator;
mod sheets;
mod stepper;
mod sums;

pub(crate) use coach::PathCoach;
pub use narrator::PathNarrator;
pub(crate) use narrator::{figure, operation};
pub(crate) use sheets::sheets;
pub(crate) use stepper::PathStepper;
