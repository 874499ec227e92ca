//! The short way in, for programs.

mod answer;
mod functions;

pub use answer::{Answer, Best, Detail, Solution, Solved};
#[cfg(target_arch = "wasm32")]
pub(crate) use functions::{any_attack, count};
pub use functions::{grid_traveler, knightly_number, knights_attack, solution, solve};
