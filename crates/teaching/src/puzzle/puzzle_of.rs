use engine::board::{Board, Size};
use engine::count::Count;
use engine::paths::Base;
use engine::table::Method;
use serde::{Deserialize, Serialize};

/// All that decides an answer, and the steps that lead to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleOf<I> {
    pub board: Board,
    /// The question's own parameters.
    pub inputs: I,
    pub solver: Solver,
}

impl<I> PuzzleOf<I> {
    pub fn size(&self) -> Size {
        self.board.size()
    }
}

/// How a puzzle is worked out. Changing this is no edit of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solver {
    pub method: Method,
    pub base: Base,
    /// Whether a memo shares mirrored entries.
    pub mirror: bool,
    pub modulus: Option<Count>,
}
