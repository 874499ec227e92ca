//! Any recurrence: the text is the question, and its table is found by running it.

mod costs;
mod inputs;
mod narrator;
mod problem;
mod question;
mod stepper;

pub(super) use inputs::RecurrenceInputs;
pub(super) use problem::FACTS;
pub(super) use question::Recurrence;
