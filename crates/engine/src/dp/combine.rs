//! What a cell holds, and how it is made from the cells that it reads.

use crate::count::{Count, Figure, NoCount};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Value {
    /// The paths; for the least or the greatest, the best paths; in a game, the winning moves.
    pub count: Count,
    /// What the squares of a best path add up to. 0 where there is none, or none is sought.
    pub total: i64,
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
pub enum Combine {
    Sum,
    Min,
    Max,
    /// A cell wins if it can move to one that loses.
    Win,
}

impl Combine {
    /// The value of the square on which paths begin.
    pub fn base(self, weight: i32) -> Value {
        match self {
            Self::Sum => Value::counting(1u32.into()),
            Self::Min | Self::Max => Value { count: 1u32.into(), total: weight.into() },
            Self::Win => Value::default(),
        }
    }

    /// The value of a square of this weight that reads these.
    pub fn of(self, reads: &[Value], weight: i32) -> Value {
        let count = self.shares(reads).into_iter().sum();
        Value { count, total: self.best(reads).map_or(0, |best| best + i64::from(weight)) }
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

    fn best(self, reads: &[Value]) -> Option<i64> {
        let totals = reads.iter().filter(|read| !read.is_none()).map(|read| read.total);
        match self {
            Self::Min => totals.min(),
            Self::Max => totals.max(),
            Self::Sum | Self::Win => None,
        }
    }

    pub fn seeks_best(self) -> bool {
        matches!(self, Self::Min | Self::Max)
    }

    /// What a cell shows.
    pub fn figure(self, value: &Value) -> Figure {
        match (self, value.is_none()) {
            (Self::Sum, _) => Figure::of(&value.count),
            (Self::Min | Self::Max, false) => Figure::signed(value.total),
            (Self::Min, true) => NoCount::Infinity.into(),
            (Self::Max, true) => NoCount::MinusInfinity.into(),
            (Self::Win, false) => NoCount::Winning.into(),
            (Self::Win, true) => NoCount::Losing.into(),
        }
    }

    /// The same with every digit.
    pub fn written(self, value: &Value) -> String {
        if self == Self::Sum { value.count.to_string() } else { self.figure(value).to_string() }
    }

    /// For each read, whether it is one that the cell chooses over the others. A sum chooses none.
    pub fn chosen(self, reads: &[Value]) -> Vec<bool> {
        self.shares(reads).iter().map(|share| self != Self::Sum && share.bits() > 0).collect()
    }

    /// The reads as the terms of a formula, each as `write` gives it.
    pub fn terms(self, reads: &[Value], write: &dyn Fn(&Value) -> String) -> Vec<String> {
        let mark = |(read, won)| if won { format!("⟦{}⟧", write(read)) } else { format!("‹{}›", write(read)) };
        reads.iter().zip(self.chosen(reads)).map(mark).collect()
    }

    /// The right side of a cell's formula.
    pub fn formula(self, terms: &[String], weight: i32) -> String {
        let list = terms.join(", ");
        match self {
            Self::Sum => terms.join(" + "),
            Self::Win => format!("any L in ({list})?"),
            _ if terms.len() == 1 => format!("⟨{weight}⟩ + {list}"),
            Self::Min => format!("⟨{weight}⟩ + min({list})"),
            Self::Max => format!("⟨{weight}⟩ + max({list})"),
        }
    }

    /// What a cell does with the numbers that it reads, and what it then has.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Sum => ("adds up", "sum"),
            Self::Min => ("adds its own number to the least of", "total"),
            Self::Max => ("adds its own number to the greatest of", "total"),
            Self::Win => ("looks for a losing square among", "verdict"),
        }
    }
}
