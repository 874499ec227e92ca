use std::fmt;

use serde::{Deserialize, Serialize};

use super::Leap;

/// A square, counted from 0 from the top left. Squares sort in row order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square {
    pub row: u32,
    pub col: u32,
}

impl Square {
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// Whether this square has the colour of the top left one.
    pub const fn is_light(self) -> bool {
        (self.row ^ self.col) & 1 == 0
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// The size of a board, in squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub rows: u32,
    pub cols: u32,
}

impl Size {
    /// The longest side of any board.
    pub const MAX_SIDE: u32 = 1_000_000;

    pub const fn new(rows: u32, cols: u32) -> Self {
        Self { rows, cols }
    }

    pub const fn area(self) -> u64 {
        self.rows as u64 * self.cols as u64
    }

    pub const fn is_empty(self) -> bool {
        self.area() == 0
    }

    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.col < self.cols
    }

    /// The bottom right square.
    pub const fn corner(self) -> Square {
        Square::new(self.rows.saturating_sub(1), self.cols.saturating_sub(1))
    }

    /// The square of the board that is nearest to `square`.
    pub fn nearest(self, square: Square) -> Square {
        let corner = self.corner();
        Square::new(square.row.min(corner.row), square.col.min(corner.col))
    }

    /// Where a leap lands, unless it leaves the board.
    ///
    /// ```
    /// use knightly_engine::board::{Leap, Size, Square};
    ///
    /// let board = Size::new(8, 8);
    /// assert_eq!(board.leap(Square::new(0, 0), Leap::new(1, 2)), Some(Square::new(1, 2)));
    /// assert_eq!(board.leap(Square::new(0, 0), Leap::new(-1, 2)), None);
    /// ```
    #[inline]
    pub fn leap(self, from: Square, leap: Leap) -> Option<Square> {
        let to = Square::new(from.row.checked_add_signed(leap.down)?, from.col.checked_add_signed(leap.right)?);
        self.contains(to).then_some(to)
    }

    /// A square's place in row order, on a board small enough to hold in memory.
    #[inline]
    pub const fn index(self, square: Square) -> usize {
        square.row as usize * self.cols as usize + square.col as usize
    }

    /// The inverse of [`Size::index`].
    #[inline]
    pub const fn square(self, index: usize) -> Square {
        Square::new((index / self.cols as usize) as u32, (index % self.cols as usize) as u32)
    }

    /// Every square, in row order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Square::new(row, col)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}
