//! The questions that are asked on a board, and what a wrong answer shows.

mod cells;
mod coach;
pub mod diagnosis;
pub mod filling;
mod memo;
pub mod nearness;
pub mod progress;
pub mod quiz;
pub mod session;
mod shown;

#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use coach::{AnswerKey, Coach};
use engine::table::Method;

use quiz::{Asked, Quiz};

/// The questions on any table that is small enough to work by hand.
pub fn table_quizzes(coach: Rc<dyn Coach>, method: Method, asked: Asked) -> Vec<Rc<dyn Quiz>> {
    if method == Method::Memo { memo::quizzes(coach.key()) } else { cells::quizzes(coach, asked) }
}
