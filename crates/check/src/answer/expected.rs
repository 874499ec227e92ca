//! The right answer, in the form that a contract asks for.

use std::fmt;

use num_bigint::{BigInt, Sign};

use super::Value;

/// The bits of a whole number that a float holds exactly.
const FLOAT_BITS: u64 = 53;
/// The relative error allowed in an answer: far more than float sums lose, far less than any real mistake.
const ROUNDING: f64 = 1e-12;
/// A number this large stands for "never".
const SENTINEL: f64 = 1e6;

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Whole(BigInt),
    /// A whole number that a float may have rounded.
    About(BigInt),
    Whether(bool),
    /// A probability, and the number of decimals that must be right.
    Chance(f64, i32),
    /// The target is out of reach.
    Never(Never),
}

/// How "out of reach" is said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Never {
    MinusOne,
    Infinity,
    /// For a question that asks for the greatest. Either infinity is accepted for either.
    MinusInfinity,
    /// Either of those, nothing, or a huge number.
    AnyWay,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    Exact,
    /// Exact as far as a float can be.
    Rounded,
    Modulo(BigInt),
    /// The answer says only whether there are any.
    Whether,
    /// A chance, to so many decimals.
    Decimals(i32),
}

impl Answer {
    pub fn count(count: impl Into<BigInt>) -> Self {
        Self::Whole(count.into())
    }

    pub fn if_reached(number: Option<impl Into<BigInt>>) -> Self {
        number.map_or(Self::Never(Never::AnyWay), Self::count)
    }

    pub fn in_form(&self, form: &Form, never: Never) -> Self {
        match (self, form) {
            (Self::Never(_), _) => Self::Never(never),
            (Self::Whole(whole), Form::Rounded) if whole.bits() > FLOAT_BITS => Self::About(whole.clone()),
            (Self::Whole(whole), Form::Modulo(modulus)) => Self::Whole(whole % modulus),
            (Self::Whole(whole), Form::Whether) => Self::Whether(whole.sign() == Sign::Plus),
            (Self::Chance(chance, _), Form::Decimals(decimals)) => Self::Chance(*chance, *decimals),
            _ => self.clone(),
        }
    }

    pub fn accepts(&self, value: &Value) -> bool {
        let is = |test: &dyn Fn(f64) -> bool| value.number().is_some_and(test);
        match self {
            _ if *value == Value::Denial => self.number() == 0.0 || matches!(self, Self::Never(_)),
            Self::Whole(whole) => value.whole().as_ref() == Some(whole),
            Self::About(whole) => {
                value.whole().as_ref() == Some(whole) || is(&|it| (it / self.number() - 1.0).abs() <= ROUNDING)
            }
            Self::Whether(flag) => is(&|it| it == f64::from(*flag)),
            Self::Chance(chance, decimals) => is(&|it| (it - chance).abs() <= 10f64.powi(-decimals)),
            Self::Never(Never::MinusOne) => is(&|it| it == -1.0),
            Self::Never(Never::Infinity | Never::MinusInfinity) => is(&f64::is_infinite),
            Self::Never(Never::AnyWay) => {
                matches!(value, Value::Nothing | Value::Flag(false)) || is(&|it| it == -1.0 || it.abs() >= SENTINEL)
            }
        }
    }

    /// Out of reach is infinite.
    pub fn number(&self) -> f64 {
        match self {
            Self::Whole(whole) | Self::About(whole) => {
                whole.to_string().parse::<f64>().map_or(f64::MAX, |it| it.min(f64::MAX))
            }
            Self::Whether(flag) => f64::from(*flag),
            Self::Chance(chance, _) => *chance,
            Self::Never(_) => f64::INFINITY,
        }
    }

    /// Whether a value is what a wrong solution gave in this answer's place.
    pub fn is_matched(&self, value: &Value, other: f64) -> bool {
        match self {
            Self::Whether(_) => Self::Whether(other > 0.0).accepts(value),
            _ if other.is_infinite() => Self::Never(Never::AnyWay).accepts(value),
            _ => Self::Chance(other, 6).accepts(value),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(whole) | Self::About(whole) => whole.fmt(f),
            Self::Whether(flag) => flag.fmt(f),
            Self::Chance(chance, _) => chance.fmt(f),
            Self::Never(Never::Infinity) => f.write_str("infinity"),
            Self::Never(Never::MinusInfinity) => f.write_str("-infinity"),
            Self::Never(_) => f.write_str("-1"),
        }
    }
}
