use serde::{Deserialize, Serialize};

use crate::board::Square;

/// A subproblem: a square, and for walks a number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    pub layer: u32,
    pub square: Square,
}

impl Cell {
    pub const fn new(layer: u32, square: Square) -> Self {
        Self { layer, square }
    }
}

/// The arguments of a call, which may be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub layer: u32,
    pub row: i32,
    pub col: i32,
}

impl From<Cell> for Call {
    fn from(cell: Cell) -> Self {
        Self { layer: cell.layer, row: cell.square.row as i32, col: cell.square.col as i32 }
    }
}

/// Which line of the recurrence answers a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// Off the board, or on a grid past the base square's row or column: 0.
    Outside,
    /// 0.
    Wall,
    /// 1 if true, otherwise 0.
    Base(bool),
    /// It combines the cells that it reads.
    Sum,
}
