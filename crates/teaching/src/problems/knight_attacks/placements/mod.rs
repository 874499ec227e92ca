//! In how many ways can pieces stand so that none attack?

mod count;
mod frontiers;
mod history;
mod lesson;
mod limits;
mod most;
mod question;
mod reports;
mod room;
mod steps;

#[cfg(test)]
mod tests;

pub(super) use most::{free_squares, is_quick_for_each_square, most_further};
pub use question::Placements;
