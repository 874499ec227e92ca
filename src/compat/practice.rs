use super::puzzle::{ProblemKind, Puzzle};
use crate::practice::Session;
use crate::practice::quiz::Asked;
use crate::problems;
use crate::puzzle::Level;

/// The first random board that fits the level.
#[deprecated(note = "use `knightly::solve`, with `seed` and `level`")]
pub fn exercise(problem: ProblemKind, level: Level, seed: u64) -> Puzzle {
    (&problems::exercise::exercise(problem.into(), level, seed)).into()
}

impl Session {
    /// # Errors
    /// Why this puzzle is not one to work by hand.
    #[deprecated(note = "use the `knightly-board` element, with `mode=\"practice\"`")]
    pub fn new(puzzle: &Puzzle) -> Result<Self, String> {
        problems::exercise::session(&puzzle.into(), Asked::ByPlace)
    }
}
