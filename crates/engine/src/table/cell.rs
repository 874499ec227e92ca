use serde::{Deserialize, Serialize};

use crate::board::Square;

/// A subproblem: a square of one layer.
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

/// The arguments of a call, which may be off the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub layer: u32,
    pub row: i32,
    pub col: i32,
    /// The table's own number for a call that is off it, where the place alone does not say which call that is.
    pub off_table: Option<u32>,
}

impl Call {
    /// Where it points, which need not be on the table.
    pub fn position(self) -> Cell {
        Cell::new(self.layer, Square::new(self.row as u32, self.col as u32))
    }
}

impl From<Cell> for Call {
    fn from(cell: Cell) -> Self {
        Self { layer: cell.layer, row: cell.square.row as i32, col: cell.square.col as i32, off_table: None }
    }
}

/// Which line of the recurrence answers a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// Off the table, or where no solution can pass.
    Outside,
    /// A cell that is ruled out, such as a wall.
    Blocked,
    Base,
    /// The call makes calls of its own.
    Recursive,
}

impl Case {
    /// Whether the call is for a subproblem, which its caller is said to read.
    pub fn is_subproblem(self) -> bool {
        matches!(self, Self::Base | Self::Recursive)
    }
}
