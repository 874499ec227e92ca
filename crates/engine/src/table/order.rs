//! The order in which one layer is filled, so that a square comes after all that it reads.

use std::sync::{Arc, OnceLock};

use crate::board::{Leap, Size, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// The leap's signs say which way the rows follow one another, and which way the columns do.
    Rows(Leap),
    Columns(Leap),
    /// Along slanting lines. The squares are sorted only when they are first wanted, and for that one size.
    Lines([Leap; 2], Arc<OnceLock<Sorted>>),
}

/// By index in row order: the square at each place, and each square's place.
#[derive(Debug, PartialEq, Eq)]
pub struct Sorted([Vec<u32>; 2]);

const CORNERS: [Leap; 4] = [Leap::new(1, 1), Leap::new(-1, -1), Leap::new(1, -1), Leap::new(-1, 1)];

impl Order {
    pub const FORWARD: Self = Self::Rows(CORNERS[0]);

    /// `None` if the leaps could lead back to a square on an endless board. The plainest order is preferred.
    ///
    /// Leaps that cannot loop lie within half a turn, so all are to one side of the outermost, or along it. If nothing
    /// else serves, lines that run the way of that one do.
    pub fn for_reads(leaps: &[Leap]) -> Option<Self> {
        let lines = |headings| Self::Lines(headings, Arc::default());
        let mut orders = [CORNERS.map(Self::Rows), CORNERS.map(Self::Columns)].concat();
        for way in CORNERS {
            orders.extend([1, -1].map(|down| lines([way, Leap::new(down, 0)])));
        }
        orders.extend(leaps.iter().map(|line| lines([Leap::new(line.right, -line.down), line.reversed()])));
        orders.into_iter().find(|order| leaps.iter().all(|&leap| order.has_filled(leap)))
    }

    /// By rows or by columns, whichever puts fewer squares between a square and those that it reads, if either serves.
    pub fn narrowest(leaps: &[Leap], size: Size) -> Option<Self> {
        let longest = |along: fn(&Leap) -> i32| leaps.iter().map(|leap| u64::from(along(leap).unsigned_abs())).max();
        let mut orders = [CORNERS.map(Self::Rows), CORNERS.map(Self::Columns)];
        if longest(|leap| leap.right)? * u64::from(size.rows) < longest(|leap| leap.down)? * u64::from(size.cols) {
            orders.reverse();
        }
        orders.into_iter().flatten().find(|order| leaps.iter().all(|&leap| order.has_filled(leap)))
    }

    /// Squares are filled by how far they lie along the first of these, and then along the second.
    pub fn headings(&self) -> [Leap; 2] {
        match *self {
            Self::Rows(way) => [Leap::new(way.down, 0), Leap::new(0, way.right)],
            Self::Columns(way) => [Leap::new(0, way.right), Leap::new(way.down, 0)],
            Self::Lines(headings, _) => headings,
        }
    }

    fn rank(&self, down: i64, right: i64) -> [i64; 2] {
        self.headings().map(|heading| i64::from(heading.down) * down + i64::from(heading.right) * right)
    }

    /// Whether the square a leap away is always filled first.
    pub fn has_filled(&self, leap: Leap) -> bool {
        self.rank(leap.down.into(), leap.right.into()) < [0, 0]
    }

    pub fn reversed(&self) -> Self {
        match self {
            Self::Rows(way) => Self::Rows(way.reversed()),
            Self::Columns(way) => Self::Columns(way.reversed()),
            Self::Lines(headings, _) => Self::Lines(headings.map(Leap::reversed), Arc::default()),
        }
    }

    fn sorted(&self, size: Size) -> Sorted {
        let mut squares: Vec<u32> = (0..size.area() as u32).collect();
        squares.sort_unstable_by_key(|&index| self.rank((index / size.cols).into(), (index % size.cols).into()));
        let mut places = vec![0; squares.len()];
        squares.iter().zip(0..).for_each(|(&index, place)| places[index as usize] = place);
        Sorted([squares, places])
    }

    /// How many squares are filled before this one.
    pub fn place(&self, square: Square, size: Size) -> u64 {
        let nth = |line: u32, length: u32, at: u32| u64::from(line) * u64::from(length) + u64::from(at);
        match self {
            Self::Rows(way) => {
                let Square { row, col } = flipped(square, *way, size);
                nth(row, size.cols, col)
            }
            Self::Columns(way) => {
                let Square { row, col } = flipped(square, *way, size);
                nth(col, size.rows, row)
            }
            Self::Lines(_, sorted) => sorted.get_or_init(|| self.sorted(size)).0[1][size.index(square)].into(),
        }
    }

    /// The inverse of [`Order::place`].
    pub fn square_at(&self, place: u64, size: Size) -> Square {
        let (rows, cols) = (u64::from(size.rows), u64::from(size.cols));
        match self {
            Self::Rows(way) => flipped(Square::new((place / cols) as u32, (place % cols) as u32), *way, size),
            Self::Columns(way) => flipped(Square::new((place % rows) as u32, (place / rows) as u32), *way, size),
            Self::Lines(_, sorted) => {
                size.square(sorted.get_or_init(|| self.sorted(size)).0[0][place as usize] as usize)
            }
        }
    }

    /// What follows "It is filled".
    pub fn in_words(&self, size: Size) -> String {
        let vertical = |way: i32| if way < 0 { "bottom" } else { "top" };
        let horizontal = |way: i32| if way < 0 { "right" } else { "left" };
        match *self {
            Self::Rows(way) | Self::Columns(way) if size.rows == 1 => format!("from the {}", horizontal(way.right)),
            Self::Rows(way) => {
                format!("row by row from the {}, each from the {}", vertical(way.down), horizontal(way.right))
            }
            Self::Columns(way) => {
                format!("column by column from the {}, each from the {}", horizontal(way.right), vertical(way.down))
            }
            Self::Lines([way, _], _) => {
                format!("in slanting lines from the {} {} corner", vertical(way.down), horizontal(way.right))
            }
        }
    }
}

/// A square as it is counted from the corner in which the filling begins.
fn flipped(square: Square, way: Leap, size: Size) -> Square {
    let from_start = |at: u32, last: u32, sign: i32| if sign < 0 { last.saturating_sub(at) } else { at };
    let corner = size.corner();
    Square::new(from_start(square.row, corner.row, way.down), from_start(square.col, corner.col, way.right))
}

/// No path on this board takes more of these leaps: each goes some way along a heading, and the board ends.
pub fn longest_path(leaps: &[Leap], size: Size) -> u64 {
    let mut longest = size.area();
    for (steep, way) in (0..23).flat_map(|power| CORNERS.map(|way| (1i64 << power, way))) {
        for [down, right] in [[steep, 1], [1, steep], [1, 0], [0, 1]] {
            let along =
                |leap: &Leap| down * i64::from(way.down * leap.down) + right * i64::from(way.right * leap.right);
            let span = down as u64 * u64::from(size.corner().row) + right as u64 * u64::from(size.corner().col);
            let least = leaps.iter().map(along).min().and_then(|least| u64::try_from(least).ok());
            longest = longest.min(least.and_then(|least| span.checked_div(least)).unwrap_or(longest));
        }
    }
    longest
}
