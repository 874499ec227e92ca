//! How a square's value is made from those that it reads.

use crate::count::Count;
use crate::table::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Combine {
    Sum,
    Min,
    Max,
    /// A square wins if it can move to one that loses.
    Win,
}

/// What a table of paths comes to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counted {
    /// The paths; for the least or the greatest, the best paths; in a game, the winning moves.
    pub count: Count,
    /// What the squares of a best path add up to, if one is sought and there is one.
    pub total: Option<i64>,
}

impl From<Count> for Counted {
    fn from(count: Count) -> Self {
        Self { count, total: None }
    }
}

impl Combine {
    pub fn seeks_best(self) -> bool {
        matches!(self, Self::Min | Self::Max)
    }

    /// The value of a square that no path reaches, or from which no move wins.
    pub fn none(self) -> Value {
        match self {
            Self::Sum => Value::ZERO,
            Self::Min => Value::Infinity,
            Self::Max => Value::MinusInfinity,
            Self::Win => Value::Truth(false),
        }
    }

    /// The value of the square on which paths begin.
    pub fn base(self, weight: i32) -> Value {
        Value::whole(if self.seeks_best() { weight } else { 1 })
    }

    /// The value of a square of this weight that reads these.
    pub fn of<'a>(self, mut reads: impl Iterator<Item = &'a Value>, weight: i32) -> Value {
        match self {
            Self::Sum => Value::whole(reads.map(Value::count).sum::<Count>()),
            Self::Min | Self::Max => self
                .best(reads.filter_map(Value::small))
                .map_or(self.none(), |best| Value::whole(best + i64::from(weight))),
            Self::Win => Value::Truth(reads.any(|read| *read == Value::Truth(false))),
        }
    }

    pub fn best(self, totals: impl Iterator<Item = i64>) -> Option<i64> {
        if self == Self::Min { totals.min() } else { totals.max() }
    }

    /// For each read, whether it is one that the square chooses over the others. A sum chooses none.
    pub fn chosen<'a>(self, reads: impl Iterator<Item = &'a Value> + Clone) -> Vec<bool> {
        let best = self.best(reads.clone().filter_map(Value::small));
        let is_chosen = |read: &Value| match self {
            Self::Sum => false,
            Self::Min | Self::Max => best.is_some() && read.small() == best,
            Self::Win => *read == Value::Truth(false),
        };
        reads.map(is_chosen).collect()
    }
}
