//! What a solution gave, and whether it is the answer.

use std::fmt;

use num_bigint::{BigInt, BigUint};

/// Judges ask for remainders by these.
const MODULI: [u32; 2] = [1_000_000_007, 998_244_353];
const TOLERANCE: f64 = 1e-6;
/// A number of moves this large stands for "never".
const SENTINEL: f64 = 1e6;

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Count(BigUint),
    /// Where only whether there are any was asked.
    Whether(bool),
    Chance(f64),
    /// `None` where the target is out of reach.
    Moves(Option<u32>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Whole(BigInt),
    Real(f64),
    Flag(bool),
    Nothing,
    /// A list, a word, or anything else that is no answer.
    Other,
}

impl Value {
    pub fn read(text: &str) -> Self {
        let text = text.trim().to_ascii_lowercase();
        match text.as_str() {
            "true" | "yes" => Self::Flag(true),
            "false" | "no" => Self::Flag(false),
            "none" | "null" | "undefined" | "impossible" | "unreachable" => Self::Nothing,
            "∞" => Self::Real(f64::INFINITY),
            _ => match (text.strip_suffix('n').unwrap_or(&text).parse(), text.parse()) {
                (Ok(whole), _) => Self::Whole(whole),
                (_, Ok(real)) => Self::Real(real),
                _ => Self::Other,
            },
        }
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Whole(whole) => whole.to_string().parse().ok(),
            Self::Real(real) => Some(*real),
            Self::Flag(flag) => Some(f64::from(*flag)),
            Self::Nothing | Self::Other => None,
        }
    }

    fn is_never(&self) -> bool {
        matches!(self, Self::Nothing | Self::Flag(false))
            || self.number().is_some_and(|it| it == -1.0 || it >= SENTINEL)
    }

    fn is(&self, count: &BigUint) -> bool {
        match self {
            Self::Whole(whole) => *whole == count.clone().into(),
            Self::Real(real) => format!("{:.1}", real + 0.0) == format!("{count}.0"),
            _ => false,
        }
    }
}

/// The parts of a text that may each be a value.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(|letter: char| letter.is_whitespace() || ",;:=|[](){}'\"".contains(letter));
    parts.map(|part| if part.len() > 1 { part.trim_end_matches(['.', '!']) } else { part }).filter(|it| !it.is_empty())
}

impl Answer {
    pub fn accepts(&self, value: &Value) -> bool {
        match self {
            Self::Count(count) => {
                let is_whole = value.number().is_some_and(|it| it.fract() == 0.0) || matches!(value, Value::Whole(_));
                is_whole && (value.is(count) || MODULI.iter().any(|modulus| value.is(&(count % modulus))))
            }
            Self::Whether(flag) => value.number() == Some(f64::from(*flag)),
            Self::Chance(chance) => value.number().is_some_and(|it| (it - chance).abs() <= TOLERANCE),
            Self::Moves(Some(moves)) => Self::Count((*moves).into()).accepts(value),
            Self::Moves(None) => value.is_never(),
        }
    }

    /// Whether a 32-bit integer could not hold it.
    pub fn is_huge(&self) -> bool {
        matches!(self, Self::Count(count) if count.bits() > 31)
    }

    /// Out of reach is infinite.
    pub fn number(&self) -> f64 {
        match self {
            Self::Count(count) => count.to_string().parse().unwrap_or(f64::INFINITY),
            Self::Whether(flag) => f64::from(*flag),
            Self::Chance(chance) => *chance,
            Self::Moves(moves) => moves.map_or(f64::INFINITY, f64::from),
        }
    }

    /// Whether a value is what a wrong solution gave in this answer's place.
    pub fn is_matched(&self, value: &Value, other: f64) -> bool {
        match self {
            Self::Whether(_) => Self::Whether(other > 0.0).accepts(value),
            Self::Moves(_) if other.is_infinite() => value.is_never(),
            _ => value.number().is_some_and(|it| it == other || (it - other).abs() <= TOLERANCE),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => count.fmt(f),
            Self::Whether(flag) => flag.fmt(f),
            Self::Chance(chance) => chance.fmt(f),
            Self::Moves(Some(moves)) => moves.fmt(f),
            Self::Moves(None) => f.write_str("-1"),
        }
    }
}
