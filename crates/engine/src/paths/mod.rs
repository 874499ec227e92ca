//! Paths on a board: one kind of [`Table`](crate::table::Table), with kernels that fill it fast.

mod answer;
mod checkpoints;
mod combine;
mod costs;
mod filled;
mod flow;
mod greedy;
mod kernels;
pub mod limits;
mod model;
mod plain;
mod reach;
mod through;
mod transfer;

#[cfg(test)]
mod tests;

pub use answer::{Best, answer, best};
pub use combine::{Combine, Counted};
pub use costs::calls;
pub use filled::FilledPaths;
pub use flow::Precision;
pub use greedy::{Greedy, greedy};
pub use model::{Base, PathModel, Plan, Steps, Trip};
pub use plain::PlainPaths;
pub use reach::Reach;
pub use through::{can_count_through, through};
