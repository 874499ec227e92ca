//! Play: the learner moves the pieces by hand.

mod state;
mod view;

pub(crate) use state::{Message, Play};
