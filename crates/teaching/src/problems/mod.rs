//! The questions on offer. Each owns its inputs and its facts, and no code outside this folder asks which one it has.

pub mod classic;
pub mod examples;
pub mod exercise;
pub mod facts;
mod grid_paths;
mod knight_attacks;
mod knight_walks;
mod own_code;
mod puzzle;
mod question;
mod recurrences;
pub mod registry;
pub mod solving;
pub mod words;

#[cfg(test)]
mod tests;

pub use puzzle::{Puzzle, Setup};
pub use question::Question;
pub use recurrences::{Sketch, hints};
pub use registry::QuestionId;
