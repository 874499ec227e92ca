//! Paths as a table: which squares a square reads, in what order they are filled, and how their values combine.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Combine, Reach};
use crate::board::{End, Leap, Square, SquareSet, Weights};
use crate::job::Meter;
use crate::table::{Axes, Call, Case, Cell, Layers, Order, Table, Value};

/// Which end holds the base case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Base {
    #[default]
    Start,
    Target,
}

/// Which cells there are, and their order.
#[derive(Clone)]
pub enum Plan {
    /// A board for each number of moves, each reading the one before, and each filled in row order.
    Layers { moves: u32 },
    /// Layers, in which a square counts only in the first that reaches it.
    Waves { moves: u32, reach: Rc<Reach> },
    /// One board, whose cells read one another.
    Board(Order),
}

#[derive(Clone)]
pub struct PathModel {
    pub plan: Plan,
    pub walls: SquareSet,
    /// The leaps from a cell to those that it reads, in the order of the calls.
    pub leaps: Vec<Leap>,
    pub base: End,
    /// Which end of the paths the base is.
    pub filled_from: Base,
    /// Where the answer is.
    pub root: End,
    pub combine: Combine,
    /// What each square adds to a total, if not 1.
    pub weights: Option<Weights>,
    /// Whether a memo stores (a, b) and (b, a) from the base as one entry. See [`PathModel::can_mirror`].
    pub mirror: bool,
}

/// Paths as the traveller sees them, whichever end the table is filled from.
pub struct Trip {
    pub walls: SquareSet,
    pub strides: Vec<Leap>,
    pub start: End,
    pub target: End,
}

impl Trip {
    /// The table that counts those of exactly this many moves.
    pub fn in_layers(self, moves: u32, base: Base) -> PathModel {
        self.counted(Plan::Layers { moves }, base)
    }

    /// The table that counts those of any length. `None` if the strides could loop.
    pub fn on_one_board(self, base: Base) -> Option<PathModel> {
        let model = self.counted(Plan::Board(Order::FORWARD), base);
        Some(PathModel { plan: Plan::Board(Order::for_reads(&model.leaps)?), ..model })
    }

    fn counted(self, plan: Plan, base: Base) -> PathModel {
        let Self { walls, strides, start, target } = self;
        // Links number their steps by the order of the calls, which for a piece that can jump back is its own.
        let leaps = if base == Base::Target || is_symmetric(&strides) { strides } else { reversed(&strides) };
        let filled_from = base;
        let (base, root) = if base == Base::Start { (start, target) } else { (target, start) };
        PathModel { plan, walls, leaps, base, filled_from, root, combine: Combine::Sum, weights: None, mirror: false }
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

impl PathModel {
    pub fn weight(&self, square: Square) -> i32 {
        Weights::at(self.weights.as_ref(), square)
    }

    /// Whether paths begin on a square. A game has no base: it ends where no move is left.
    pub fn is_base(&self, square: Square) -> bool {
        self.combine != Combine::Win && self.base.includes(square, self.size())
    }

    /// The path of no steps, where a square that reads others is on a base edge, so that paths may also begin on it.
    pub fn beginning(&self, cell: Cell) -> Option<Value> {
        let begins = !self.has_layers() && self.is_base(cell.square) && self.case(cell.into()) == Case::Recursive;
        begins.then(|| self.combine.base(0))
    }

    /// The walls that a cell would read if they were open.
    pub fn walls_near(&self, cell: Cell) -> Vec<Cell> {
        let calls = self.leaps.iter().map(|&leap| self.leap(cell, leap));
        calls.filter(|&call| self.case(call) == Case::Blocked).filter_map(|call| self.cell(call)).collect()
    }

    /// What a recursive cell [reads](Table::reads), without making a list of it.
    pub(super) fn open_leaps(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.leaps.iter().filter_map(move |&leap| self.subproblem(self.leap(cell, leap)))
    }

    /// The call that a cell makes by one leap.
    pub fn leap(&self, from: Cell, leap: Leap) -> Call {
        let call @ Call { layer, row, col, .. } = from.into();
        Call {
            layer: layer.saturating_sub(1),
            row: row.saturating_add(leap.down),
            col: col.saturating_add(leap.right),
            ..call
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

    /// How far each square is from the base, by the moves whose reverse the cells read.
    pub async fn reach(&self, most_moves: u32, meter: &Meter) -> Rc<Reach> {
        match &self.plan {
            Plan::Waves { reach, .. } => reach.clone(),
            _ => Reach::spread(&self.walls, &reversed(&self.leaps), self.base, most_moves, meter).await.into(),
        }
    }

    /// A model of the same paths, filled from the other end.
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

    /// The inverse of [`PathModel::offset`].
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
        if self.has_layers() || self.combine != Combine::Sum || !between_squares {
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

impl Table for PathModel {
    fn axes(&self) -> Axes {
        let layers = match self.plan {
            Plan::Board(_) => Layers::Single,
            Plan::Layers { moves } => Layers::Stacked { last: moves },
            Plan::Waves { moves, .. } => Layers::Overlaid { last: moves },
        };
        Axes { size: self.walls.size(), layers }
    }

    /// The roots in row order. Where the end is an edge or any square, walls are left out.
    fn roots(&self) -> Vec<Cell> {
        let is_root = |square: &Square| self.root.square().is_some() || !self.walls.contains(*square);
        let squares = self.root.squares(self.size()).into_iter().filter(is_root);
        squares.map(|square| Cell::new(self.last_layer(), square)).collect()
    }

    fn case(&self, call: Call) -> Case {
        let Some(Cell { layer, square }) = self.cell(call) else { return Case::Outside };
        match self.plan {
            Plan::Board(_) if self.is_past_base(square) => Case::Outside,
            _ if self.walls.contains(square) => Case::Blocked,
            Plan::Board(_) if self.is_base(square) && !self.is_base_read_along() => Case::Base,
            Plan::Layers { .. } | Plan::Waves { .. } if layer == 0 => Case::Base,
            _ => Case::Recursive,
        }
    }

    fn leaf(&self, call: Call) -> Value {
        match self.subproblem(call) {
            Some(Cell { square, .. }) if self.is_base(square) => self.combine.base(self.weight(square)),
            _ => self.combine.none(),
        }
    }

    fn call(&self, cell: Cell, nth: usize) -> Option<Call> {
        Some(self.leap(cell, *self.leaps.get(nth)?))
    }

    fn reach(&self) -> Option<u32> {
        let longest = |along: fn(&Leap) -> i32| self.leaps.iter().map(|leap| along(leap).unsigned_abs()).max();
        match self.plan {
            Plan::Layers { .. } => Some(1),
            Plan::Board(Order::Rows(_)) if self.size().rows > 1 => longest(|leap| leap.down),
            Plan::Board(_) if self.size().rows == 1 => longest(|leap| leap.right),
            Plan::Board(Order::Columns(_)) => longest(|leap| leap.right),
            Plan::Board(_) | Plan::Waves { .. } => None,
        }
    }

    fn value(&self, cell: Cell, inputs: &[Value]) -> Value {
        if self.is_overlaid() && self.layer_of(cell.square) != Some(cell.layer) {
            return self.combine.none();
        }
        self.combine.of(inputs.iter().chain(&self.beginning(cell)), self.weight(cell.square))
    }

    fn chosen(&self, cell: Cell, inputs: &[Value]) -> Vec<bool> {
        let mut chosen = self.combine.chosen(inputs.iter().chain(&self.beginning(cell)));
        chosen.truncate(inputs.len());
        chosen
    }

    fn order(&self) -> &Order {
        if let Plan::Board(order) = &self.plan { order } else { &Order::FORWARD }
    }

    fn is_sum(&self) -> bool {
        self.combine == Combine::Sum
    }

    fn is_blocked(&self, cell: Cell) -> bool {
        self.walls.contains(cell.square)
    }

    /// A wall has no paths, and no best total; but it is neither winning nor losing.
    fn is_skipped(&self, call: Call) -> bool {
        self.combine == Combine::Win && !self.case(call).is_subproblem()
    }

    /// Mirrored cells use the one whose longer offset runs the way the root's does, which is sure to be on the board.
    fn memo_key(&self, cell: Cell) -> Cell {
        if self.mirror
            && let Some(((rows, cols), (root_rows, root_cols))) = self.offset(cell.square).zip(self.span())
            && rows <= root_rows
            && cols <= root_cols
            && (rows > cols) != (root_rows > root_cols)
        {
            return Cell { square: self.at_offset(cols, rows), ..cell };
        }
        cell
    }

    fn layer_of(&self, square: Square) -> Option<u32> {
        let Plan::Waves { moves, reach } = &self.plan else { return None };
        reach.distance(square).filter(|distance| distance <= moves)
    }

    fn root(&self) -> Option<Square> {
        self.root.square()
    }

    fn branching(&self) -> usize {
        self.leaps.len()
    }
}
