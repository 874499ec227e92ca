//! What a cell holds.

use num_bigint::{BigInt, Sign};

use crate::count::{Count, Figure, log10};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Whole(BigInt),
    /// From 0 to 1.
    Chance(f64),
    Truth(bool),
    Infinity,
    MinusInfinity,
}

impl Value {
    pub const ZERO: Self = Self::Whole(BigInt::ZERO);

    pub fn whole(number: impl Into<BigInt>) -> Self {
        Self::Whole(number.into())
    }

    /// A whole number's size. Any other value counts nothing.
    pub fn count(&self) -> &Count {
        static NOTHING: Count = Count::ZERO;
        if let Self::Whole(number) = self { number.magnitude() } else { &NOTHING }
    }

    /// A whole number that fits a machine word.
    pub fn small(&self) -> Option<i64> {
        if let Self::Whole(number) = self { number.try_into().ok() } else { None }
    }

    /// The base 2 logarithm of its [count](Value::count).
    pub fn log2(&self) -> f32 {
        (log10(self.count()) * std::f64::consts::LOG2_10) as f32
    }

    pub fn figure(&self) -> Figure {
        match self {
            Self::Whole(number) if number.sign() == Sign::Minus => Figure::of(number.magnitude()).negated(),
            Self::Whole(number) => Figure::of(number.magnitude()),
            Self::Chance(chance) => Figure::Chance((chance * 1000.0).round() as u16),
            Self::Truth(truth) => Figure::Truth(*truth),
            Self::Infinity => Figure::Infinity,
            Self::MinusInfinity => Figure::MinusInfinity,
        }
    }
}

/// With every digit.
impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Whole(number) => number.fmt(f),
            Self::Chance(chance) => chance.fmt(f),
            _ => self.figure().fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_shown_exactly_or_marked_as_rounded() {
        let huge = BigInt::from(-1_234) * BigInt::from(10).pow(30);
        for (value, width, shown) in [
            (Value::whole(-7), 2, "-7"),
            (Value::whole(-1_260_000), 7, "≈-1e6"),
            (Value::Whole(huge.clone()), 9, "≈-1.23e33"),
            (Value::Whole(huge), 6, "≈-1e33"),
            (Value::Chance(0.0625), 9, "≈0.063"),
            (Value::Truth(true), 1, "T"),
            (Value::MinusInfinity, 2, "-∞"),
            (Value::Infinity, 0, "…"),
        ] {
            assert_eq!(value.figure().marked_within(width), shown);
        }
        assert_eq!(Value::Chance(0.0625).to_string(), "0.0625");
    }
}
