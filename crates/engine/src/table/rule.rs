//! The one trait that describes a table.

use super::{Call, Case, Cell, Order, Value};
use crate::board::{Size, Square};

/// A table has rows and columns, and may have layers of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axes {
    pub size: Size,
    pub layers: Layers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layers {
    Single,
    /// Layers from 0 to `last`, shown one at a time.
    Stacked {
        last: u32,
    },
    /// Each square counts in [one layer](Table::layer_of) only, so that all can be shown at once.
    Overlaid {
        last: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
}

/// A run of cells that one coarse step fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Layer,
    Row,
    Column,
    Diagonal,
    /// A row's worth of cells, in an order that follows no rows or columns.
    Batch,
}

impl Line {
    pub fn of(order: &Order, has_layers: bool) -> Self {
        match order {
            _ if has_layers => Self::Layer,
            Order::Rows(_) => Self::Row,
            Order::Columns(_) => Self::Column,
            Order::Lines(..) => Self::Batch,
        }
    }

    /// The number of cells in this line, in a table that has every cell of its box.
    pub fn length(self, size: Size) -> u64 {
        match self {
            Self::Layer => size.area(),
            Self::Column => size.rows.into(),
            Self::Row | Self::Diagonal | Self::Batch => size.cols.into(),
        }
    }
}

/// Cells that read cells. A cell's calls must all be for cells that come before it in the order of filling.
pub trait Table {
    fn axes(&self) -> Axes;

    /// The cells that make up the answer.
    fn roots(&self) -> Vec<Cell>;

    fn case(&self, call: Call) -> Case;

    /// The value of a call that is not [`Case::Recursive`].
    fn leaf(&self, call: Call) -> Value;

    /// The call, from 0, that a recursive cell makes; `None` after its last.
    fn call(&self, cell: Cell, nth: usize) -> Option<Call>;

    /// The value of a recursive cell, from the values of its [inputs](Table::inputs).
    fn value(&self, cell: Cell, inputs: &[Value]) -> Value;

    /// For each input, whether the cell chooses it over the others. A traceback follows those that it chooses.
    fn chosen(&self, cell: Cell, inputs: &[Value]) -> Vec<bool>;

    /// The order in which each layer is filled.
    fn order(&self) -> &Order {
        &Order::FORWARD
    }

    /// What a row or a column is called, if not by its number.
    fn heading(&self, _: Axis, _index: u32) -> Option<String> {
        None
    }

    /// How far back a cell reads at most, if that is known: in layers, or else in the rows or columns of its order. A
    /// single row goes by cells.
    fn reach(&self) -> Option<u32> {
        None
    }

    /// Whether its cells add up counts, and so choose nothing.
    fn is_sum(&self) -> bool {
        false
    }

    /// Whether its cells pick among their reads, and do not use them all.
    fn chooses(&self) -> bool {
        !self.is_sum()
    }

    /// Whether its memo holds the value of such a call.
    fn stores(&self, case: Case) -> bool {
        case == Case::Recursive
    }

    /// Whether a cell is ruled out, and so shows no value.
    fn is_blocked(&self, cell: Cell) -> bool {
        self.case(cell.into()) == Case::Blocked
    }

    /// Whether a value says that there is no solution: a count of 0, or an infinity.
    fn is_void(&self, value: &Value) -> bool {
        matches!(value, Value::Infinity | Value::MinusInfinity) || self.is_sum() && *value == Value::ZERO
    }

    /// Whether a call is made but has no value, as a move that a game does not allow.
    fn is_skipped(&self, _: Call) -> bool {
        false
    }

    /// The cell under which a memo stores this one. Cells that are sure to be equal may share one.
    fn memo_key(&self, cell: Cell) -> Cell {
        cell
    }

    /// The layer in which a square counts, where layers are [overlaid](Layers::Overlaid).
    fn layer_of(&self, _: Square) -> Option<u32> {
        None
    }

    /// The square that holds the answer, if one does by itself.
    fn root(&self) -> Option<Square> {
        if let [only] = self.roots()[..] { Some(only.square) } else { None }
    }

    /// About how many calls a cell makes.
    fn branching(&self) -> usize {
        self.roots().first().map_or(0, |&root| self.calls(root).len())
    }

    fn size(&self) -> Size {
        self.axes().size
    }

    fn has_layers(&self) -> bool {
        self.axes().layers != Layers::Single
    }

    fn is_overlaid(&self) -> bool {
        matches!(self.axes().layers, Layers::Overlaid { .. })
    }

    fn last_layer(&self) -> u32 {
        match self.axes().layers {
            Layers::Single => 0,
            Layers::Stacked { last } | Layers::Overlaid { last } => last,
        }
    }

    /// How many cells it has, blocked ones included. Each is one step.
    fn cells(&self) -> u64 {
        (u64::from(self.last_layer()) + 1) * self.size().area()
    }

    /// How many cells are filled before this one.
    fn place(&self, cell: Cell) -> u64 {
        u64::from(cell.layer) * self.size().area() + self.order().place(cell.square, self.size())
    }

    /// The inverse of [`Table::place`].
    fn cell_at(&self, place: u64) -> Cell {
        let area = self.size().area();
        Cell::new((place / area) as u32, self.order().square_at(place % area, self.size()))
    }

    fn line(&self) -> Line {
        Line::of(self.order(), self.has_layers())
    }

    /// The line, from 0, that fills this place.
    fn line_of(&self, place: u64) -> u64 {
        place / self.line().length(self.size())
    }

    /// How many cells are filled before a line.
    fn line_start(&self, line: u64) -> u64 {
        line * self.line().length(self.size())
    }

    /// The cell that a call asks for, if it is on the table. A table need not have every cell of its box.
    fn cell(&self, call: Call) -> Option<Cell> {
        Some(call.position()).filter(|cell| self.size().contains(cell.square) && cell.layer <= self.last_layer())
    }

    /// The cell that a call asks for, unless it is blocked or outside the table.
    fn subproblem(&self, call: Call) -> Option<Cell> {
        self.cell(call).filter(|_| self.case(call).is_subproblem())
    }

    /// The calls that a cell makes, in order.
    fn calls(&self, cell: Cell) -> Vec<Call> {
        if self.case(cell.into()) != Case::Recursive {
            return Vec::new();
        }
        (0..).map_while(|nth| self.call(cell, nth)).collect()
    }

    /// The calls whose values a cell uses.
    fn inputs(&self, cell: Cell) -> Vec<Call> {
        self.calls(cell).into_iter().filter(|&call| !self.is_skipped(call)).collect()
    }

    /// The subproblems that a cell calls.
    fn reads(&self, cell: Cell) -> Vec<Cell> {
        self.calls(cell).into_iter().filter_map(|call| self.subproblem(call)).collect()
    }
}
