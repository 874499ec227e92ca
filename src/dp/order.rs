//! The order in which one board is filled, so that a square comes after all that it reads.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::board::{Leap, Size, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// Row by row. The leap's signs say which way the rows follow, and which way each is filled.
    Rows(Leap),
    /// Along slanting lines, or by columns: each square's place, and the square at each place.
    Listed { places: Arc<[u32]>, squares: Arc<[Square]> },
}

impl Order {
    pub const FORWARD: Self = Self::Rows(Leap::new(1, 1));
    pub const BACKWARD: Self = Self::Rows(Leap::new(-1, -1));

    /// `None` if the leaps could lead back to a square on an endless board. Rows are preferred.
    pub fn for_reads(leaps: &[Leap], size: Size) -> Option<Self> {
        let by_rows = [Self::FORWARD, Self::BACKWARD, Self::Rows(Leap::new(1, -1)), Self::Rows(Leap::new(-1, 1))];
        let by_rows = by_rows.into_iter().find(|order| leaps.iter().all(|&leap| order.has_filled(leap)));
        by_rows.or_else(|| Self::by_lines(leaps, size))
    }

    /// Leaps that cannot loop lie within half a turn, so all are to one side of the outermost, or along it.
    /// The board is filled in lines that run the way of that one.
    fn by_lines(leaps: &[Leap], size: Size) -> Option<Self> {
        let aside_and_along = |line: Leap, down: i64, right: i64| {
            let (line_down, line_right) = (i64::from(line.down), i64::from(line.right));
            (line_down * right - line_right * down, line_down * down + line_right * right)
        };
        let is_outermost =
            |line: &Leap| leaps.iter().all(|leap| aside_and_along(*line, leap.down.into(), leap.right.into()) > (0, 0));
        let line = leaps.iter().copied().find(is_outermost)?;
        let mut squares: Vec<Square> = size.squares().collect();
        squares.sort_unstable_by_key(|square| Reverse(aside_and_along(line, square.row.into(), square.col.into())));
        Some(Self::listed(squares, size))
    }

    fn listed(squares: Vec<Square>, size: Size) -> Self {
        let mut places = vec![0; squares.len()];
        for (&square, place) in squares.iter().zip(0..) {
            places[size.index(square)] = place;
        }
        Self::Listed { places: places.into(), squares: squares.into() }
    }

    /// Whether this goes by rows, and always fills the square a leap away first.
    pub fn has_filled(&self, leap: Leap) -> bool {
        let Self::Rows(way) = self else { return false };
        (i64::from(leap.down) * i64::from(way.down), i64::from(leap.right) * i64::from(way.right)) < (0, 0)
    }

    pub fn reversed(&self, size: Size) -> Self {
        match self {
            Self::Rows(way) => Self::Rows(way.reversed()),
            Self::Listed { squares, .. } => Self::listed(squares.iter().rev().copied().collect(), size),
        }
    }

    /// How many squares are filled before this one.
    pub fn place(&self, square: Square, size: Size) -> u64 {
        match self {
            Self::Rows(way) => {
                let Square { row, col } = flipped(square, *way, size);
                u64::from(row) * u64::from(size.cols) + u64::from(col)
            }
            Self::Listed { places, .. } => places[size.index(square)].into(),
        }
    }

    /// The inverse of [`Order::place`].
    pub fn square_at(&self, place: u64, size: Size) -> Square {
        let cols = u64::from(size.cols);
        match self {
            Self::Rows(way) => flipped(Square::new((place / cols) as u32, (place % cols) as u32), *way, size),
            Self::Listed { squares, .. } => squares[place as usize],
        }
    }
}

/// A square as it is counted from the corner in which the filling begins.
fn flipped(square: Square, way: Leap, size: Size) -> Square {
    let from_start = |at: u32, last: u32, sign: i32| if sign < 0 { last.saturating_sub(at) } else { at };
    let corner = size.corner();
    Square::new(from_start(square.row, corner.row, way.down), from_start(square.col, corner.col, way.right))
}
