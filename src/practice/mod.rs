//! Exercises, the questions asked on them, and what a wrong answer shows.

mod cells;
mod diagnosis;
mod exercise;
mod memo;
mod pairs;
mod session;

pub use diagnosis::{Diagnosis, Verdict};
pub use exercise::exercise;
pub use session::{Attempt, Input, Session};

use crate::board::Square;
use crate::lesson::Frame;
use crate::notation::names::Names;

/// What a learner has entered so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub squares: Vec<Square>,
    pub text: String,
}

/// One question. Nothing that it shows before it is solved gives its answer away.
trait Quiz {
    fn input(&self) -> Input;
    fn prompt(&self, names: Names) -> String;
    /// From the vaguest to the plainest.
    fn hints(&self, names: Names) -> [String; 2];
    fn judge(&mut self, entry: &Entry, names: Names) -> Verdict;
    /// Gives the answer up, and says why it is the answer.
    fn reveal(&mut self, names: Names) -> String;
    fn show(&self, solved: bool, frame: &mut Frame);
}
