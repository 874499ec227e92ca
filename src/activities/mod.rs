//! What a learner does with a board. Each activity has its own state, messages, `update` and view.

pub(crate) mod briefing;
pub(crate) mod code;
pub(crate) mod explore;
pub(crate) mod play;
pub(crate) mod practice;
