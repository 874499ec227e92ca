//! One board, with all that a call may be given.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

/// Row and column.
pub type Square = (usize, usize);
/// Rows down, and columns right.
pub type Leap = (isize, isize);

/// Right and down, in the order of `Rules`.
pub const STEPS: [Leap; 2] = [(0, 1), (1, 0)];
/// A knight's. Those that go down the board come first.
pub const JUMPS: [Leap; 8] = [(1, -2), (1, 2), (2, -1), (2, 1), (-1, 2), (-1, -2), (-2, 1), (-2, -1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cell {
    /// An open square and its number, which is 0 where the question has none.
    Open(i32),
    Wall,
    Knight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
    /// The whole board.
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub enum End {
    Square(Square),
    Edge(Edge),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub rows: usize,
    pub cols: usize,
    /// In row order.
    pub cells: Vec<Cell>,
    pub start: End,
    pub target: End,
    pub moves: u32,
    /// How many are to be placed, if the question says.
    pub pieces: Option<u32>,
    pub leaps: Rc<[Leap]>,
}

impl Cell {
    pub const EMPTY: Self = Self::Open(0);

    pub fn number(self) -> i32 {
        if let Self::Open(number) = self { number } else { 0 }
    }

    pub fn is_marked(self) -> bool {
        !matches!(self, Self::Open(_))
    }
}

impl End {
    pub fn square(self) -> Option<Square> {
        if let Self::Square(square) = self { Some(square) } else { None }
    }

    fn moved(self, to: impl Fn(Square) -> Square) -> Self {
        self.square().map_or(self, |square| Self::Square(to(square)))
    }
}

impl Case {
    /// A board whose start is the top left square, and whose target is the bottom right.
    pub fn new((rows, cols): Square, leaps: &Rc<[Leap]>, mut cell: impl FnMut(Square) -> Cell) -> Self {
        let cells = (0..rows * cols).map(|at| cell((at / cols, at % cols))).collect();
        let (start, target) = (End::Square((0, 0)), End::Square((rows - 1, cols - 1)));
        Self { rows, cols, cells, start, target, moves: 0, pieces: None, leaps: leaps.clone() }
    }

    pub fn area(&self) -> usize {
        self.rows * self.cols
    }

    pub fn index(&self, (row, col): Square) -> usize {
        row * self.cols + col
    }

    pub fn at(&self, square: Square) -> Cell {
        self.cells[self.index(square)]
    }

    pub fn put(&mut self, square: Square, cell: Cell) {
        let at = self.index(square);
        self.cells[at] = cell;
    }

    pub fn is_wall(&self, square: Square) -> bool {
        self.at(square) == Cell::Wall
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let cols = self.cols;
        (0..self.area()).map(move |at| (at / cols, at % cols))
    }

    /// The walls, or the knights.
    pub fn marks(&self) -> Vec<Square> {
        self.squares().filter(|&square| self.at(square).is_marked()).collect()
    }

    pub fn lines(&self) -> std::slice::Chunks<'_, Cell> {
        self.cells.chunks(self.cols)
    }

    /// Whether a square is an open one of that end.
    pub fn is_at(&self, end: End, square @ (row, col): Square) -> bool {
        !self.is_wall(square)
            && match end {
                End::Square(own) => own == square,
                End::Edge(Edge::Top) => row == 0,
                End::Edge(Edge::Bottom) => row == self.rows - 1,
                End::Edge(Edge::Left) => col == 0,
                End::Edge(Edge::Right) => col == self.cols - 1,
                End::Edge(Edge::Any) => true,
            }
    }

    pub fn squares_at(&self, end: End) -> impl Iterator<Item = Square> {
        self.squares().filter(move |&square| self.is_at(end, square))
    }

    pub fn has_walled_end(&self) -> bool {
        [self.start, self.target].into_iter().filter_map(End::square).any(|end| self.is_wall(end))
    }

    /// Onto the board, and not onto a wall.
    pub fn step(&self, (row, col): Square, (down, right): Leap) -> Option<Square> {
        let (row, col) = (row.checked_add_signed(down)?, col.checked_add_signed(right)?);
        Some((row, col)).filter(|&to| row < self.rows && col < self.cols && !self.is_wall(to))
    }

    pub fn onward(&self, square: Square) -> impl Iterator<Item = Square> {
        self.leaps.iter().filter_map(move |&leap| self.step(square, leap))
    }

    pub fn backward(&self, square: Square) -> impl Iterator<Item = Square> {
        self.leaps.iter().filter_map(move |&(down, right)| self.step(square, (-down, -right)))
    }

    /// About how many reads a table makes.
    pub fn work(&self) -> u64 {
        (self.area() * self.leaps.len()) as u64 * u64::from(self.moves.max(1))
    }

    /// What "smallest" means.
    pub fn rank(&self) -> impl Ord + use<> {
        let weight = |cell: &Cell| u64::from(cell.number().unsigned_abs()) + u64::from(cell.is_marked());
        let content: u64 = self.cells.iter().map(weight).sum();
        (self.area(), self.moves, self.pieces, self.rows, content, self.start, self.target)
    }

    pub fn without_walls(&self) -> Self {
        let cells = self.cells.iter().map(|&cell| if cell == Cell::Wall { Cell::EMPTY } else { cell });
        Self { cells: cells.collect(), ..self.clone() }
    }

    /// This board with only these rows and columns. An end on a dropped one moves to the next that is kept.
    pub fn keeping(&self, rows: &[usize], cols: &[usize]) -> Self {
        let place = |at: usize, kept: &[usize]| kept.partition_point(|&other| other < at).min(kept.len() - 1);
        let moved = |(row, col): Square| (place(row, rows), place(col, cols));
        let cut = Self::new((rows.len(), cols.len()), &self.leaps, |(row, col)| self.at((rows[row], cols[col])));
        let (start, target) = (self.start.moved(moved), self.target.moved(moved));
        Self { start, target, moves: self.moves, pieces: self.pieces, ..cut }
    }

    /// Cut down to the squares between its ends, if no path can leave those.
    pub fn cropped(self) -> Self {
        let (End::Square(start), End::Square(target)) = (self.start, self.target) else { return self };
        let is_one_way = |part: fn(&Leap) -> isize| {
            self.leaps.iter().all(|leap| part(leap) >= 0) || self.leaps.iter().all(|leap| part(leap) <= 0)
        };
        if !is_one_way(|leap| leap.0) || !is_one_way(|leap| leap.1) {
            return self;
        }
        let between = |a: usize, b: usize| (a.min(b)..=a.max(b)).collect::<Vec<_>>();
        self.keeping(&between(start.0, target.0), &between(start.1, target.1))
    }

    /// Turned half round, for a solution that works from the other corner.
    pub fn turned(&self) -> Self {
        Self { cells: self.cells.iter().rev().copied().collect(), ..self.clone() }
    }

    pub fn reversed(&self) -> Self {
        Self { start: self.target, target: self.start, ..self.clone() }
    }
}
