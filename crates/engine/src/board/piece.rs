use serde::{Deserialize, Serialize};

/// One move, as a change of row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leap {
    pub down: i32,
    pub right: i32,
}

impl Leap {
    pub const fn new(down: i32, right: i32) -> Self {
        Self { down, right }
    }

    pub const fn reversed(self) -> Self {
        Self::new(-self.down, -self.right)
    }

    pub const fn changes_colour(self) -> bool {
        (self.down + self.right) % 2 != 0
    }
}

/// A piece that jumps. Every piece can jump back the way it came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Piece {
    King,
    /// `short` squares one way and `long` squares the other.
    Leaper {
        short: u16,
        long: u16,
    },
}

impl Piece {
    pub const KNIGHT: Self = Self::Leaper { short: 1, long: 2 };

    pub fn leaper(a: u16, b: u16) -> Self {
        Self::Leaper { short: a.min(b), long: a.max(b) }
    }

    /// The distinct jumps. Links number their steps by this order, so it never changes.
    ///
    /// ```
    /// use knightly_engine::board::Piece;
    ///
    /// assert_eq!(Piece::KNIGHT.leaps().len(), 8);
    /// assert_eq!(Piece::leaper(2, 2).leaps().len(), 4);
    /// ```
    pub fn leaps(self) -> Vec<Leap> {
        let all = match self {
            Self::King => [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)],
            Self::Leaper { short, long } => {
                let (a, b) = (i32::from(short), i32::from(long));
                [(a, b), (-a, b), (b, a), (b, -a), (a, -b), (-a, -b), (-b, a), (-b, -a)]
            }
        };
        let mut leaps = Vec::new();
        for (down, right) in all {
            let leap = Leap::new(down, right);
            if !leaps.contains(&leap) {
                leaps.push(leap);
            }
        }
        leaps
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::King => "king",
            Self::KNIGHT => "knight",
            Self::Leaper { .. } => "leaper",
        }
    }
}
