//! `Recurrence`, and what was run on one.

use crate::board::{Leap, Size, Square, SquareSet};
use crate::compat::board::End;
use crate::count::Count;
use crate::dp::combine::Combine;
use crate::dp::model::{Model, Plan};
use crate::dp::order::Order;
use crate::dp::{self, Call, Case, Cell, Costs, Slice, Trace};
use crate::job::Meter;
use crate::puzzle::{Base, Method};

#[deprecated(note = "use `knightly::solve`")]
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
#[deprecated(note = "use `knightly::solve`")]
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

impl From<&Recurrence> for Model {
    fn from(recurrence: &Recurrence) -> Self {
        let Recurrence { shape, walls, mut leaps, base, root, mirror } = recurrence.clone();
        let plan = match shape {
            Shape::Layers { moves } => Plan::Layers { moves },
            Shape::Waves { moves } => Plan::Waves { moves },
            Shape::Grid { backward: false } => Plan::Board(order(Order::FORWARD, &mut leaps)),
            Shape::Grid { backward: true } => Plan::Board(order(Order::BACKWARD, &mut leaps)),
        };
        let filled_from = if shape == (Shape::Grid { backward: true }) { Base::Target } else { Base::Start };
        let (base, root) = (base.into(), root.into());
        let model =
            Self { plan, walls, leaps, base, filled_from, root, combine: Combine::Sum, weights: None, mirror: false };
        Self { mirror: mirror && model.can_mirror(), ..model }
    }
}

/// The stated order if it suits the leaps, or else one that does. Leaps that could loop have none, so then those
/// that go against the stated order are left out.
fn order(stated: Order, leaps: &mut Vec<Leap>) -> Order {
    if leaps.iter().any(|&leap| !stated.has_filled(leap))
        && let Some(other) = Order::for_reads(leaps)
    {
        return other;
    }
    leaps.retain(|&leap| stated.has_filled(leap));
    stated
}

impl From<Model> for Recurrence {
    fn from(Model { plan, walls, leaps, base, root, mirror, .. }: Model) -> Self {
        let shape = match plan {
            Plan::Layers { moves } => Shape::Layers { moves },
            Plan::Waves { moves } => Shape::Waves { moves },
            Plan::Board(order) => Shape::Grid { backward: order == Order::BACKWARD },
        };
        Self { shape, walls, leaps, base: base.into(), root: root.into(), mirror }
    }
}

impl Recurrence {
    fn model(&self) -> Model {
        self.into()
    }

    pub fn size(&self) -> Size {
        self.walls.size()
    }

    pub fn is_grid(&self) -> bool {
        self.model().is_one_board()
    }

    pub fn last_layer(&self) -> u32 {
        self.model().last_layer()
    }

    /// How many cells the table has, walls and zeros included. Each is one step.
    pub fn cells(&self) -> u64 {
        self.model().cells()
    }

    /// How many cells the table fills before this one.
    pub fn place(&self, cell: Cell) -> u64 {
        self.model().place(cell)
    }

    /// The inverse of [`Recurrence::place`].
    pub fn cell_at(&self, place: u64) -> Cell {
        self.model().cell_at(place)
    }

    /// The cells whose sum is the answer. With any end they are the open squares.
    pub fn roots(&self) -> Vec<Cell> {
        self.model().roots()
    }

    /// The call that a sum makes by one leap.
    pub fn call(&self, from: Cell, leap: Leap) -> Call {
        self.model().call(from, leap)
    }

    /// The cell that a call asks for, if it is on the board.
    pub fn cell(&self, call: Call) -> Option<Cell> {
        self.model().cell(call)
    }

    pub fn case(&self, call: Call) -> Case {
        self.model().case(call)
    }

    /// The cells that a sum reads, less the walls and what is outside.
    pub fn reads(&self, cell: Cell) -> Vec<Cell> {
        self.model().reads(cell)
    }

    /// On a grid, how many rows and columns a square lies on from the base, unless it is behind it.
    pub fn offset(&self, square: Square) -> Option<(u32, u32)> {
        self.model().offset(square)
    }

    /// The inverse of [`Recurrence::offset`].
    pub fn at_offset(&self, rows: u32, cols: u32) -> Square {
        self.model().at_offset(rows, cols)
    }

    /// On a grid, the root's offset, if there is a root and it is not behind the base.
    pub fn span(&self) -> Option<(u32, u32)> {
        self.model().span()
    }

    /// Whether a binomial coefficient counts the paths.
    pub fn has_formula(&self) -> bool {
        self.model().has_formula()
    }

    /// The same paths, counted from the other end.
    pub fn reversed(&self) -> Self {
        Self { mirror: self.mirror, ..self.model().reversed().into() }
    }
}

/// Any cell of a large table, from a few of its layers.
#[deprecated(note = "use `knightly::solve`")]
pub struct Table {
    pub recurrence: Recurrence,
    table: dp::table::Table,
}

impl Table {
    /// `None` if the table would take more than [`dp::TABLE_BYTES`].
    pub async fn build(recurrence: Recurrence, meter: &Meter) -> Option<Self> {
        Some(Self { table: dp::table::Table::build(recurrence.model(), meter).await?, recurrence })
    }

    pub async fn value(&self, cell: Cell, meter: &Meter) -> Count {
        self.table.value(cell, meter).await.count
    }

    /// One board of the table, for a heat map.
    pub async fn slice(&self, layer: u32, meter: &Meter) -> Slice<'_> {
        self.table.slice(layer, meter).await
    }
}

impl Trace {
    /// `None` if the table has more than [`dp::MAX_TRACE_CELLS`] or the steps are past a safe integer.
    #[deprecated(note = "use `knightly::solve`, with `method`")]
    pub async fn build(recurrence: Recurrence, memo: bool, meter: &Meter) -> Option<Self> {
        Self::of(recurrence.model(), if memo { Method::Memo } else { Method::Recursion }, meter).await
    }
}

/// The sum of the recurrence's roots.
#[deprecated(note = "use `knightly::solve`")]
pub async fn count(recurrence: &Recurrence, meter: &Meter) -> Count {
    dp::answer::answer(&recurrence.model(), meter).await.count
}

#[deprecated(note = "use `knightly::solve`, with `method`")]
pub async fn costs(recurrence: &Recurrence, meter: &Meter) -> Costs {
    dp::costs::costs(&recurrence.model(), meter).await
}

/// Path `number`, from 1, in the order in which the recursion finds them, from root to base.
#[deprecated(note = "use the element's `path` setting")]
pub async fn nth_path(table: &Table, number: &Count, meter: &Meter) -> Vec<Square> {
    dp::paths::nth_path(&table.table, number, meter).await
}

/// For each square in row order, how many paths stand on it at least once.
#[deprecated(note = "use the element's `overlay` setting")]
pub async fn through(recurrence: &Recurrence, meter: &Meter) -> Option<Vec<Count>> {
    dp::paths::through(&recurrence.model(), meter).await
}

pub mod plain {
    //! The table exactly as the lesson fills it.

    use super::{Cell, Count, Recurrence};
    use crate::dp::plain_table;

    #[deprecated(note = "use `knightly::solve`")]
    pub struct PlainTable {
        pub recurrence: Recurrence,
        table: plain_table::PlainTable,
    }

    impl PlainTable {
        pub fn fill(recurrence: Recurrence) -> Self {
            Self { table: plain_table::PlainTable::fill(recurrence.model()), recurrence }
        }

        pub fn value(&self, cell: Cell) -> &Count {
            &self.table.value(cell).count
        }

        pub fn answer(&self) -> Count {
            self.sum(&self.recurrence.roots())
        }

        pub fn sum(&self, cells: &[Cell]) -> Count {
            cells.iter().map(|&cell| self.value(cell)).sum()
        }
    }
}
