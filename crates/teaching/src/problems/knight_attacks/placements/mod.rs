//! In how many ways can pieces stand so that none attack?

mod count;
mod history;
mod inputs;
mod limits;
pub(super) mod most;
mod question;
mod reports;
mod stepper;
mod sweep;

#[cfg(test)]
mod tests;

pub use inputs::PlacementInputs;
pub use question::{FACTS, Placements};
