//! The questions that are asked on a board, and what a wrong answer shows.

mod cells;
mod choices;
pub(crate) mod diagnosis;
pub(crate) mod filling;
mod memo;
pub(crate) mod nearness;
pub(crate) mod progress;
pub(crate) mod quiz;
pub(crate) mod session;
mod shown;
mod sums;

#[cfg(test)]
mod tests;

pub use quiz::Entry;

#[allow(deprecated)]
pub use crate::compat::practice::{Attempt, Diagnosis, Input, Session, Verdict, exercise};

use std::rc::Rc;

use crate::dp::model::Model;
use crate::dp::plain_table::PlainTable;
use crate::puzzle::Method;
use quiz::{Asked, Quiz};

/// The questions on any table that is small enough to work by hand.
pub(crate) fn table_quizzes(model: Model, method: Method, asked: Asked) -> Vec<Rc<dyn Quiz>> {
    let table = PlainTable::fill(model);
    if method == Method::Memo { memo::quizzes(table) } else { cells::quizzes(table, asked) }
}
