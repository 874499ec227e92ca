//! The question on screen: its rules, and the boards that it can be asked of.

mod allowed;
mod case;
mod rules;
mod secret;
mod settings;
mod shrinking;

pub use allowed::{Allowed, Shape, Walls};
pub use case::{Case, Cell, Edge, End, Leap, Square};
pub use rules::{Ends, Rules};
pub use secret::Secret;
pub use settings::{MAX_SIDE, Settings};

use crate::tasks::Task;

pub struct Question {
    pub task: &'static Task,
    pub rules: Rules,
}
