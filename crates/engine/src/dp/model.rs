//! A table, described: which cells a cell reads, in what order they are filled, and how their values combine.

use super::Base;
use super::combine::{Combine, Value};
use super::order::Order;
use super::{Call, Case, Cell, Reach};
use crate::board::end::End;
use crate::board::weights::Weights;
use crate::board::{Leap, Size, Square, SquareSet};
use crate::job::Meter;

/// Which cells there are, and their order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    /// A board for each number of moves, each reading the one before, and each filled in row order.
    Layers { moves: u32 },
    /// Layers, in which a square counts only in the first that reaches it.
    Waves { moves: u32 },
    /// One board, whose cells read one another.
    Board(Order),
}

#[derive(Clone, Debug)]
pub struct Model {
    pub plan: Plan,
    pub walls: SquareSet,
    /// From a cell to those that it reads, in the order of the calls.
    pub leaps: Vec<Leap>,
    pub base: End,
    /// Which end of the paths the base is.
    pub filled_from: Base,
    /// Where the answer is.
    pub root: End,
    pub combine: Combine,
    /// What each square adds to a total, if not 1.
    pub weights: Option<Weights>,
    /// Whether a memo stores (a, b) and (b, a) from the base as one entry. See [`Model::can_mirror`].
    pub mirror: bool,
}

/// Paths as the traveller sees them, whichever end the table is filled from.
pub struct Paths {
    pub walls: SquareSet,
    pub strides: Vec<Leap>,
    pub start: End,
    pub target: End,
}

impl Paths {
    /// The table that counts those of exactly this many moves.
    pub fn in_layers(self, moves: u32, base: Base) -> Model {
        self.counted(Plan::Layers { moves }, base)
    }

    /// The table that counts those of any length. `None` if the strides could loop.
    pub fn on_one_board(self, base: Base) -> Option<Model> {
        let model = self.counted(Plan::Board(Order::FORWARD), base);
        Some(Model { plan: Plan::Board(Order::for_reads(&model.leaps)?), ..model })
    }

    fn counted(self, plan: Plan, base: Base) -> Model {
        let Self { walls, strides, start, target } = self;
        // Links number their steps by the order of the calls, which for a piece that can jump back is its own.
        let leaps = if base == Base::Target || is_symmetric(&strides) { strides } else { reversed(&strides) };
        let filled_from = base;
        let (base, root) = if base == Base::Start { (start, target) } else { (target, start) };
        Model { plan, walls, leaps, base, filled_from, root, combine: Combine::Sum, weights: None, mirror: false }
    }
}

/// Whether each leap can be taken back by another.
pub(super) fn is_symmetric(leaps: &[Leap]) -> bool {
    let times = |wanted: Leap| leaps.iter().filter(|&&leap| leap == wanted).count();
    leaps.iter().all(|&leap| times(leap) == times(leap.reversed()))
}

fn reversed(leaps: &[Leap]) -> Vec<Leap> {
    leaps.iter().map(|leap| leap.reversed()).collect()
}

impl Model {
    pub fn size(&self) -> Size {
        self.walls.size()
    }

    pub fn is_one_board(&self) -> bool {
        matches!(self.plan, Plan::Board(_))
    }

    pub fn is_waves(&self) -> bool {
        matches!(self.plan, Plan::Waves { .. })
    }

    pub fn last_layer(&self) -> u32 {
        match self.plan {
            Plan::Layers { moves } | Plan::Waves { moves } => moves,
            Plan::Board(_) => 0,
        }
    }

    /// How many cells the table has, walls and zeros included. Each is one step.
    pub fn cells(&self) -> u64 {
        (u64::from(self.last_layer()) + 1) * self.size().area()
    }

    pub fn order(&self) -> &Order {
        match &self.plan {
            Plan::Board(order) => order,
            Plan::Layers { .. } | Plan::Waves { .. } => &Order::FORWARD,
        }
    }

    /// How many cells the table fills before this one.
    pub fn place(&self, cell: Cell) -> u64 {
        u64::from(cell.layer) * self.size().area() + self.order().place(cell.square, self.size())
    }

    /// The inverse of [`Model::place`].
    pub fn cell_at(&self, place: u64) -> Cell {
        let area = self.size().area();
        Cell::new((place / area) as u32, self.order().square_at(place % area, self.size()))
    }

    pub fn weight(&self, square: Square) -> i32 {
        Weights::at(self.weights.as_ref(), square)
    }

    /// The cells that make up the answer, in row order. Of an edge, or any square, they are the open ones.
    pub fn roots(&self) -> Vec<Cell> {
        let is_root = |square: &Square| self.root.square().is_some() || !self.walls.contains(*square);
        self.root
            .squares(self.size())
            .into_iter()
            .filter(is_root)
            .map(|square| Cell::new(self.last_layer(), square))
            .collect()
    }

    /// Whether paths begin on a square. A game has no base: it ends where no move is left.
    pub fn is_base(&self, square: Square) -> bool {
        self.combine != Combine::Win && self.base.includes(square, self.size())
    }

    /// Whether a cell that reads others is on a base edge, so that a path may also begin on it.
    pub fn also_begins(&self, cell: Cell) -> bool {
        self.is_one_board() && self.is_base(cell.square) && self.case(cell.into()) == Case::Sum
    }

    /// All that a cell combines: a path that begins on it, if one may, and then the values that it reads.
    pub fn inputs(&self, cell: Cell, mut reads: Vec<Value>) -> Vec<Value> {
        if self.also_begins(cell) {
            reads.insert(0, self.combine.base(0));
        }
        reads
    }

    /// How the roots make the answer: a game has no best among them, so its winning moves add up.
    pub fn combine_roots(&self) -> Combine {
        if self.combine == Combine::Win { Combine::Sum } else { self.combine }
    }

    /// The call that a cell makes by one leap.
    pub fn call(&self, from: Cell, leap: Leap) -> Call {
        let Call { layer, row, col } = from.into();
        Call { layer: layer.saturating_sub(1), row: row.saturating_add(leap.down), col: col.saturating_add(leap.right) }
    }

    /// The cell that a call asks for, if it is on the board.
    pub fn cell(&self, call: Call) -> Option<Cell> {
        let square = Square::new(call.row as u32, call.col as u32);
        self.size().contains(square).then_some(Cell::new(call.layer, square))
    }

    pub fn case(&self, call: Call) -> Case {
        let Some(Cell { layer, square }) = self.cell(call) else { return Case::Outside };
        match self.plan {
            Plan::Board(_) if self.is_past_base(square) => Case::Outside,
            _ if self.walls.contains(square) => Case::Wall,
            Plan::Board(_) if self.is_base(square) && !self.is_base_read_along() => Case::Base(true),
            Plan::Layers { .. } | Plan::Waves { .. } if layer == 0 => Case::Base(self.is_base(square)),
            _ => Case::Sum,
        }
    }

    fn is_base_read_along(&self) -> bool {
        matches!(self.base, End::Edge(edge) if !self.leaps.iter().all(|&leap| edge.is_left_by(leap)))
    }

    /// Whether no leap goes back towards the base's row, or its column.
    fn is_past_base(&self, square: Square) -> bool {
        let Some(base) = self.base.square() else { return self.base == End::Any && self.combine != Combine::Win };
        let (mut to_row, mut to_col) = (square.row == base.row, square.col == base.col);
        for leap in &self.leaps {
            to_row |= leap.down.cmp(&0) == base.row.cmp(&square.row);
            to_col |= leap.right.cmp(&0) == base.col.cmp(&square.col);
        }
        !(to_row && to_col) && self.combine != Combine::Win
    }

    /// The cells that a cell reads, less the walls and what is outside.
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

    /// How far each square is from the base, by the moves whose reverse the cells read.
    pub async fn reach(&self, most_moves: u32, meter: &Meter) -> Reach {
        Reach::spread(&self.walls, &reversed(&self.leaps), self.base, most_moves, meter).await
    }

    /// The same paths, from the other end.
    pub fn reversed(&self) -> Self {
        let plan = match &self.plan {
            Plan::Board(order) => Plan::Board(order.reversed()),
            layered => layered.clone(),
        };
        let filled_from = if self.filled_from == Base::Start { Base::Target } else { Base::Start };
        Self { plan, leaps: reversed(&self.leaps), filled_from, base: self.root, root: self.base, ..self.clone() }
    }

    /// Which way the rows follow, and which way each is filled. Only for a table that goes by rows.
    pub fn way(&self) -> Option<Leap> {
        match self.order() {
            Order::Rows(way) => Some(*way),
            Order::Columns(_) | Order::Lines(..) => None,
        }
    }

    /// How many rows and columns a square lies on from the base, unless it is behind it.
    pub fn offset(&self, square: Square) -> Option<(u32, u32)> {
        let (base, way) = (self.base.square()?, self.way()?);
        let beyond = |at: u32, from: u32, sign: i32| if sign < 0 { from.checked_sub(at) } else { at.checked_sub(from) };
        Some((beyond(square.row, base.row, way.down)?, beyond(square.col, base.col, way.right)?))
    }

    /// The inverse of [`Model::offset`].
    pub fn at_offset(&self, rows: u32, cols: u32) -> Square {
        let (base, way) = (self.base.square().unwrap_or_default(), self.way().unwrap_or(Leap::new(1, 1)));
        let along = |from: u32, by: u32, sign: i32| if sign < 0 { from - by } else { from + by };
        Square::new(along(base.row, rows, way.down), along(base.col, cols, way.right))
    }

    /// The root's offset, if there is a root and it is not behind the base.
    pub fn span(&self) -> Option<(u32, u32)> {
        self.offset(self.root.square().filter(|&root| self.size().contains(root))?)
    }

    /// The leaps, if this counts paths between two squares by single steps along rows, columns and perhaps the
    /// diagonal between them. Most shortcuts hold only there.
    pub fn single_steps(&self) -> Option<Steps> {
        let Leap { down, right } = self.way()?.reversed();
        let steps = [Leap::new(down, 0), Leap::new(0, right), Leap::new(down, right)];
        let has_just =
            |count: usize| self.leaps.len() == count && steps[..count].iter().all(|step| self.leaps.contains(step));
        let between_squares = self.base.square().and(self.root.square()).is_some();
        if !self.is_one_board() || self.combine != Combine::Sum || !between_squares {
            None
        } else if has_just(2) {
            Some(Steps::Straight)
        } else {
            has_just(3).then_some(Steps::WithDiagonal)
        }
    }

    /// Whether a binomial coefficient counts the paths.
    pub fn has_formula(&self) -> bool {
        self.walls.is_empty() && self.single_steps() == Some(Steps::Straight)
    }

    /// Whether the cells at (a, b) and (b, a) from the base are sure to be equal.
    pub fn can_mirror(&self) -> bool {
        self.walls.is_empty() && self.single_steps().is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steps {
    Straight,
    WithDiagonal,
}
