use serde::{Deserialize, Serialize};

use crate::board::{End, Leap, Size, Square, SquareSet};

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
    /// The sum of the cells that it reads.
    Sum,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A board for each number of moves, each reading the one before.
    Layers { moves: u32 },
    /// Layers, in which a square counts only in the first that reaches it.
    Waves { moves: u32 },
    /// One board, filled away from the base square: in row order, or if `backward` in its reverse.
    Grid { backward: bool },
}

/// A cell is the sum of the cells a leap away; the base is 1; the answer is at the root.
#[derive(Clone, Debug)]
pub struct Recurrence {
    pub shape: Shape,
    pub walls: SquareSet,
    /// From a cell to those that it reads, in the order of the calls.
    pub leaps: Vec<Leap>,
    pub base: End,
    pub root: End,
    /// Whether a memo stores (a, b) and (b, a) from the base as one entry.
    pub mirror: bool,
}

impl Recurrence {
    pub fn size(&self) -> Size {
        self.walls.size()
    }

    pub fn is_grid(&self) -> bool {
        matches!(self.shape, Shape::Grid { .. })
    }

    pub fn last_layer(&self) -> u32 {
        match self.shape {
            Shape::Layers { moves } | Shape::Waves { moves } => moves,
            Shape::Grid { .. } => 0,
        }
    }

    /// How many cells the table has, walls and zeros included. Each is one step.
    pub fn cells(&self) -> u64 {
        (u64::from(self.last_layer()) + 1) * self.size().area()
    }

    /// How many cells the table fills before this one.
    pub fn place(&self, cell: Cell) -> u64 {
        let size = self.size();
        let forward = u64::from(cell.layer) * size.area()
            + u64::from(cell.square.row) * u64::from(size.cols)
            + u64::from(cell.square.col);
        self.in_fill_order(forward)
    }

    /// The inverse of [`Recurrence::place`].
    pub fn cell_at(&self, place: u64) -> Cell {
        let (forward, area, cols) = (self.in_fill_order(place), self.size().area(), u64::from(self.size().cols));
        Cell::new((forward / area) as u32, Square::new((forward % area / cols) as u32, (forward % cols) as u32))
    }

    fn in_fill_order(&self, place: u64) -> u64 {
        if self.shape == (Shape::Grid { backward: true }) { self.cells() - 1 - place } else { place }
    }

    /// The cells whose sum is the answer. With any end they are the open squares.
    pub fn roots(&self) -> Vec<Cell> {
        let squares: Vec<Square> = match self.root {
            End::At(square) => Some(square).into_iter().filter(|&square| self.size().contains(square)).collect(),
            End::Any => self.size().squares().filter(|&square| !self.walls.contains(square)).collect(),
        };
        squares.into_iter().map(|square| Cell::new(self.last_layer(), square)).collect()
    }

    /// The call that a sum makes by one leap.
    pub fn call(&self, from: Cell, leap: Leap) -> Call {
        let Call { layer, row, col } = from.into();
        Call { layer: layer.saturating_sub(1), row: row + leap.down, col: col + leap.right }
    }

    /// The cell that a call asks for, if it is on the board.
    pub fn cell(&self, call: Call) -> Option<Cell> {
        let square = Square::new(call.row as u32, call.col as u32);
        self.size().contains(square).then_some(Cell::new(call.layer, square))
    }

    pub fn case(&self, call: Call) -> Case {
        let Some(Cell { layer, square }) = self.cell(call) else { return Case::Outside };
        match self.is_grid() {
            true if self.offset(square).is_none() => Case::Outside,
            _ if self.walls.contains(square) => Case::Wall,
            true if self.base.includes(square) => Case::Base(true),
            false if layer == 0 => Case::Base(self.base.includes(square)),
            _ => Case::Sum,
        }
    }

    /// The cells that a sum reads, less the walls and what is outside.
    pub fn reads(&self, cell: Cell) -> Vec<Cell> {
        if self.case(cell.into()) != Case::Sum {
            return Vec::new();
        }
        let calls = self.leaps.iter().map(|&leap| self.call(cell, leap));
        calls
            .filter(|&call| matches!(self.case(call), Case::Base(_) | Case::Sum))
            .filter_map(|call| self.cell(call))
            .collect()
    }

    /// On a grid, how many rows and columns a square lies on from the base, unless it is behind it.
    pub fn offset(&self, square: Square) -> Option<(u32, u32)> {
        let base = self.base.square()?;
        let (far, near) = if self.shape == (Shape::Grid { backward: true }) { (base, square) } else { (square, base) };
        Some((far.row.checked_sub(near.row)?, far.col.checked_sub(near.col)?))
    }

    /// The inverse of [`Recurrence::offset`].
    pub fn at_offset(&self, rows: u32, cols: u32) -> Square {
        let base = self.base.square().unwrap_or_default();
        if self.shape == (Shape::Grid { backward: true }) {
            Square::new(base.row - rows, base.col - cols)
        } else {
            Square::new(base.row + rows, base.col + cols)
        }
    }

    /// On a grid, the root's offset, if there is a root and it is not behind the base.
    pub fn span(&self) -> Option<(u32, u32)> {
        self.offset(self.root.square().filter(|&root| self.size().contains(root))?)
    }

    /// Whether a binomial coefficient counts the paths.
    pub fn has_formula(&self) -> bool {
        self.is_grid() && self.walls.is_empty() && self.leaps.len() == 2
    }

    /// The same paths, counted from the other end.
    pub fn reversed(&self) -> Self {
        let shape = match self.shape {
            Shape::Grid { backward } => Shape::Grid { backward: !backward },
            layered => layered,
        };
        let leaps = self.leaps.iter().map(|leap| leap.reversed()).collect();
        Self { shape, leaps, base: self.root, root: self.base, ..self.clone() }
    }
}
