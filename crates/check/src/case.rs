//! One small board, with all that a call may be given.

/// Row and column.
pub type Square = (usize, usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub rows: usize,
    pub cols: usize,
    /// In row order: 1 for a wall or a knight, or each square's own number.
    pub cells: Vec<u32>,
    pub start: Square,
    pub target: Square,
    pub moves: u32,
}

impl Case {
    /// From corner to corner.
    pub fn filled(rows: usize, cols: usize, mut cell: impl FnMut(Square) -> u32) -> Self {
        let cells = (0..rows * cols).map(|at| cell((at / cols, at % cols))).collect();
        Self { rows, cols, cells, start: (0, 0), target: (rows - 1, cols - 1), moves: 0 }
    }

    pub fn open(rows: usize, cols: usize) -> Self {
        Self::filled(rows, cols, |_| 0)
    }

    pub fn area(&self) -> usize {
        self.rows * self.cols
    }

    pub fn index(&self, (row, col): Square) -> usize {
        row * self.cols + col
    }

    pub fn at(&self, square: Square) -> u32 {
        self.cells[self.index(square)]
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let cols = self.cols;
        (0..self.area()).map(move |at| (at / cols, at % cols))
    }

    pub fn marks(&self) -> Vec<Square> {
        self.squares().filter(|&square| self.at(square) > 0).collect()
    }

    pub fn lines(&self) -> std::slice::Chunks<'_, u32> {
        self.cells.chunks(self.cols)
    }

    pub fn step(&self, (row, col): Square, (down, right): (isize, isize)) -> Option<Square> {
        let (row, col) = (row.checked_add_signed(down)?, col.checked_add_signed(right)?);
        (row < self.rows && col < self.cols).then_some((row, col))
    }

    /// What "smallest" means.
    pub fn rank(&self) -> impl Ord + use<> {
        (self.area(), self.moves, self.rows, self.cells.iter().sum::<u32>(), self.start, self.target)
    }

    /// The board cut off at a square.
    pub fn up_to(&self, (row, col): Square) -> Self {
        Self::filled(row + 1, col + 1, |square| self.at(square))
    }

    /// The board from a square on.
    pub fn onward(&self, (top, left): Square) -> Self {
        Self::filled(self.rows - top, self.cols - left, |(row, col)| self.at((top + row, left + col)))
    }

    /// Turned half round, for a solution that works from the other end.
    pub fn turned(&self) -> Self {
        Self { cells: self.cells.iter().rev().copied().collect(), ..self.clone() }
    }

    pub fn reversed(&self) -> Self {
        Self { start: self.target, target: self.start, ..self.clone() }
    }

    /// Without a row, a column, or both. An end on one of them moves next to it.
    pub fn without(&self, row: Option<usize>, col: Option<usize>) -> Option<Self> {
        let (rows, cols) = (self.rows - usize::from(row.is_some()), self.cols - usize::from(col.is_some()));
        if rows * cols == 0 {
            return None;
        }
        let old = |at: usize, gone: Option<usize>| at + usize::from(gone.is_some_and(|gone| at >= gone));
        let new = |at: usize, gone: Option<usize>| at - usize::from(gone.is_some_and(|gone| at > gone));
        let moved = |(r, c): Square| (new(r, row).min(rows - 1), new(c, col).min(cols - 1));
        let cut = Self::filled(rows, cols, |(r, c)| self.at((old(r, row), old(c, col))));
        Some(Self { start: moved(self.start), target: moved(self.target), moves: self.moves, ..cut })
    }

    /// Each is smaller by one change.
    pub fn simpler(&self) -> Vec<Self> {
        let (rows, cols) = (0..self.rows, 0..self.cols);
        let mut simpler: Vec<Self> = rows.clone().filter_map(|row| self.without(Some(row), None)).collect();
        simpler.extend(cols.filter_map(|col| self.without(None, Some(col))));
        simpler.extend(rows.take(self.cols).filter_map(|both| self.without(Some(both), Some(both))));
        simpler.extend((0..self.moves).map(|moves| Self { moves, ..self.clone() }));
        for (at, &cell) in self.cells.iter().enumerate().filter(|(_, cell)| **cell > 0) {
            for less in [0, cell / 2, cell - 1] {
                let mut case = self.clone();
                case.cells[at] = less;
                simpler.push(case);
            }
        }
        simpler.dedup();
        simpler
    }
}
