//! What a teacher asks with a board, in any activity: the prompt, a prediction, a goal, and Reveal.

mod state;
mod view;

pub(crate) use state::{Briefing, Message};
