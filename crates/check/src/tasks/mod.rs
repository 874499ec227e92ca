//! The questions that can be checked, each as a `Task`.

mod attacks;
mod common_slips;
mod dealer;
mod diagnosis;
mod grid;
mod grid_slips;
mod knight;
mod knight_moves;
mod knight_slips;
mod slip;
mod task;

pub use dealer::Tier;
pub use slip::Slip;
pub use task::{Holds, Part, Task, View};

pub static TASKS: &[&Task] = &[
    &grid::PATHS,
    &grid::CHEAPEST,
    &grid::RICHEST,
    &grid::GAME,
    &knight::WALKS,
    &knight::SHORTEST,
    &knight::SURVIVAL,
    &attacks::PAIRS,
    &attacks::REMOVALS,
    &attacks::PLACEMENTS,
];

pub fn named(name: &str) -> Option<&'static Task> {
    TASKS.iter().copied().find(|task| task.name == name)
}
