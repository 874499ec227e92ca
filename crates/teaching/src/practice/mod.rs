//! The questions that are asked on a board, and what a wrong answer shows.

mod cells;
mod choices;
pub mod diagnosis;
pub mod filling;
mod memo;
pub mod nearness;
pub mod progress;
pub mod quiz;
pub mod session;
mod shown;
mod sums;

#[cfg(test)]
mod tests;

pub use quiz::Entry;

use std::rc::Rc;

use crate::puzzle::Method;
use engine::dp::model::Model;
use engine::dp::plain_table::PlainTable;
use quiz::{Asked, Quiz};

/// The questions on any table that is small enough to work by hand.
pub fn table_quizzes(model: Model, method: Method, asked: Asked) -> Vec<Rc<dyn Quiz>> {
    let table = PlainTable::fill(model);
    if method == Method::Memo { memo::quizzes(table) } else { cells::quizzes(table, asked) }
}
