//! Any recurrence: the text is the question, and its table is found by running it. The classics are such texts.

mod coach;
mod costs;
mod game;
mod hints;
mod inputs;
mod narrator;
mod problem;
mod question;
mod sketch;
mod stepper;
mod wording;

pub use hints::hints;
pub(super) use inputs::RecurrenceInputs;
pub(super) use problem::{facts, in_order};
pub(super) use question::Recurrence;
pub use sketch::Sketch;
