//! What a cell holds, and how it is made from the cells that it reads.

use crate::count::Count;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Value {
    /// The paths; for the least or the greatest, the best paths; in a game, the winning moves.
    pub count: Count,
    /// What the squares of a best path add up to. 0 where there is none, or none is sought.
    pub total: u64,
}

impl Value {
    pub fn counting(count: Count) -> Self {
        Self { count, total: 0 }
    }

    pub fn is_none(&self) -> bool {
        self.count.bits() == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(test), expect(dead_code, reason = "every question on offer sums"))]
pub(crate) enum Combine {
    Sum,
    Min,
    Max,
    /// A cell wins if it can move to one that loses.
    Win,
}

impl Combine {
    /// The value of the square on which paths begin. A game ends there, and is lost by whoever is to move.
    pub fn base(self, weight: u32) -> Value {
        match self {
            Self::Sum => Value::counting(1u32.into()),
            Self::Min | Self::Max => Value { count: 1u32.into(), total: weight.into() },
            Self::Win => Value::default(),
        }
    }

    /// The value of a square of this weight that reads these.
    pub fn of(self, reads: &[Value], weight: u32) -> Value {
        let count = self.shares(reads).into_iter().sum();
        Value { count, total: self.best(reads).map_or(0, |best| best + u64::from(weight)) }
    }

    /// How much of a cell's count comes from each that it reads. A traceback follows those that are not 0.
    pub fn shares(self, reads: &[Value]) -> Vec<Count> {
        let best = self.best(reads);
        let share = |read: &Value| match self {
            Self::Win => u32::from(read.is_none()).into(),
            Self::Min | Self::Max if Some(read.total) != best => Count::ZERO,
            Self::Sum | Self::Min | Self::Max => read.count.clone(),
        };
        reads.iter().map(share).collect()
    }

    fn best(self, reads: &[Value]) -> Option<u64> {
        let totals = reads.iter().filter(|read| !read.is_none()).map(|read| read.total);
        match self {
            Self::Min => totals.min(),
            Self::Max => totals.max(),
            Self::Sum | Self::Win => None,
        }
    }

    /// The number that is written in a cell. A square that no path reaches has no best total.
    pub fn number(self, value: Value) -> Option<Count> {
        match self {
            Self::Sum | Self::Win => Some(value.count),
            Self::Min | Self::Max => (!value.is_none()).then(|| value.total.into()),
        }
    }

    /// The right side of a cell's formula.
    pub fn formula(self, terms: &[String], weight: u32) -> String {
        match self {
            Self::Sum => terms.join(" + "),
            Self::Min => format!("min({}) + {weight}", terms.join(", ")),
            Self::Max => format!("max({}) + {weight}", terms.join(", ")),
            Self::Win => format!("zeros({})", terms.join(", ")),
        }
    }

    /// What a cell does with the numbers that it reads, and what it then has.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Sum => ("adds up", "sum"),
            Self::Min => ("takes the least of", "total"),
            Self::Max => ("takes the greatest of", "total"),
            Self::Win => ("counts the losses among", "count"),
        }
    }
}
