//! What is particular to paths on a board: their words, the browsing of them, their costs, and the usual mistakes.

mod coach;
mod cost;
mod feedback;
mod mistakes;
mod narrator;
mod sheets;
mod stepper;

#[cfg(test)]
mod tests;

pub(crate) use coach::PathCoach;
pub use narrator::PathNarrator;
pub(crate) use narrator::{figure, operation};
pub(crate) use sheets::sheets;
pub(crate) use stepper::PathStepper;
