//! The question on screen: its rules, and the boards that it can be asked of.

mod allowed;
mod case;
mod rules;
mod secret;
mod settings;
mod shape;
mod shrinking;

pub use allowed::{Allowed, Walls};
pub use case::{Case, Cell, Edge, End, JUMPS, Leap, STEPS, Square};
pub use rules::{Ends, Rules};
pub use secret::{Hidden, Secret};
pub use settings::{MAX_SIDE, Settings};
pub use shape::Shape;

use engine::count::counted;

use crate::tasks::{Part, Task};

pub struct Question {
    pub task: &'static Task,
    pub rules: Rules,
}

impl Question {
    pub fn allows(&self, allowed: &Allowed, case: &Case) -> bool {
        allowed.contains(case, self.task.solve, &self.rules)
    }

    /// Describes a board, as in "8×8 with 3 moves".
    pub fn board(&self, Case { rows, cols, moves, pieces, .. }: &Case) -> String {
        match pieces {
            Some(pieces) => format!("{rows}×{cols} with {}", counted((*pieces).into(), "piece")),
            None if self.task.has(Part::Moves) => format!("{rows}×{cols} with {}", counted((*moves).into(), "move")),
            None => format!("{rows}×{cols}"),
        }
    }
}
