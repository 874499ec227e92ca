//! What a cell holds.

use num_bigint::{BigInt, Sign};
use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize};

use crate::count::{Count, Figure, float_text, log10};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Whole(BigInt),
    /// A finite one, such as a chance.
    Float(f64),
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

    /// Writes the value with every digit, and a boolean as `True` or `False`.
    pub fn in_words(&self) -> String {
        match *self {
            Self::Truth(truth) => if truth { "True" } else { "False" }.into(),
            _ => self.to_string(),
        }
    }

    /// Rounded, if need be. A truth is 0 or 1.
    pub fn as_float(&self) -> f64 {
        match *self {
            Self::Whole(ref number) => number.to_f64().unwrap_or(f64::NAN),
            Self::Float(number) => number,
            Self::Truth(truth) => truth.into(),
            Self::Infinity => f64::INFINITY,
            Self::MinusInfinity => f64::NEG_INFINITY,
        }
    }

    /// Whether two values are equal as in Python, where 1 is True, except that floats may differ by rounding.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let (a, b) = (self.as_float(), other.as_float());
        match (self, other) {
            (Self::Whole(a), Self::Whole(b)) => a == b,
            _ => a == b || a.is_finite() && b.is_finite() && (a - b).abs() <= 1e-9 * a.abs().max(b.abs()),
        }
    }

    /// Whether it says that there is no solution, as `False` and the infinities do.
    pub fn is_no_solution(&self) -> bool {
        matches!(self, Self::Truth(false) | Self::Infinity | Self::MinusInfinity)
    }

    pub fn is_negative(&self) -> bool {
        match self {
            Self::Whole(number) => number.sign() == Sign::Minus,
            Self::Float(number) => number.is_sign_negative(),
            _ => *self == Self::MinusInfinity,
        }
    }

    /// The base 2 logarithm of its [count](Value::count).
    pub fn log2(&self) -> f32 {
        (log10(self.count()) * std::f64::consts::LOG2_10) as f32
    }

    pub fn figure(&self) -> Figure {
        match self {
            Self::Whole(number) if number.sign() == Sign::Minus => Figure::of(number.magnitude()).negated(),
            Self::Whole(number) => Figure::of(number.magnitude()),
            Self::Float(number) => Figure::Float(number.to_bits()),
            Self::Truth(truth) => Figure::Truth(*truth),
            Self::Infinity => Figure::Infinity,
            Self::MinusInfinity => Figure::MinusInfinity,
        }
    }
}

/// Writes every digit.
impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Whole(number) => number.fmt(f),
            Self::Float(number) => f.write_str(&float_text(*number)),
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
            (Value::Float(0.0625), 6, "0.0625"),
            (Value::Float(0.0625), 5, "≈0.06"),
            (Value::Float(0.1 + 0.2), 30, "≈0.3"),
            (Value::Float(-2.0 / 3e9), 30, "≈-6.67e-10"),
            (Value::Truth(true), 1, "T"),
            (Value::MinusInfinity, 2, "-∞"),
            (Value::Infinity, 0, "…"),
        ] {
            assert_eq!(value.figure().marked_within(width), shown);
        }
        assert_eq!(Value::Float(0.1 + 0.2).to_string(), "0.30000000000000004");
    }
}
