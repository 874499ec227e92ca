//! A value as a label shows it.

use serde::{Deserialize, Serialize};

use super::float::rounded;
use super::{Count, float_text, grouped, log10};
use crate::text::abridged;

/// A float of at most so many digits is shown whole, and any other is rounded to so many.
const WHOLE_FLOAT: usize = 6;
const ROUNDED_FLOAT: usize = 3;
const TEXT_BYTES: usize = 15;

/// A value as far as a label needs it: a number is exact while it is small, and otherwise has its first digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Figure {
    Exact(u64),
    /// A negative number of this magnitude.
    Negative(u64),
    /// `lead` has a sign and three digits: 1.23e45 is 123 and 45.
    About {
        lead: i32,
        exponent: u32,
    },
    /// A finite float's bits.
    Float(u64),
    Truth(bool),
    /// Whether a square of a game wins.
    Wins(bool),
    Infinity,
    MinusInfinity,
    /// Anything else that a learner's cell holds, as UTF-8 with zeros after it.
    Text([u8; TEXT_BYTES]),
}

impl Figure {
    pub fn of(count: &Count) -> Self {
        u64::try_from(count).map_or_else(|_| Self::about(log10(count)), Self::Exact)
    }

    pub fn signed(number: i64) -> Self {
        if number < 0 { Self::Negative(number.unsigned_abs()) } else { Self::Exact(number.unsigned_abs()) }
    }

    /// A longer one is cut short, and marked so.
    pub fn text(text: &str) -> Self {
        let (mut bytes, mut cuts) = ([0; TEXT_BYTES], (0..=TEXT_BYTES).rev().map(|letters| abridged(text, letters)));
        let text = cuts.find(|cut| cut.len() <= TEXT_BYTES).unwrap_or_default();
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Self::Text(bytes)
    }

    fn about(log10: f64) -> Self {
        let exponent = log10 as u32;
        match 10f64.powf(log10 - f64::from(exponent) + 2.0).round() as i32 {
            1000.. => Self::About { lead: 100, exponent: exponent + 1 },
            lead => Self::About { lead, exponent },
        }
    }

    pub(crate) fn negated(self) -> Self {
        match self {
            Self::Exact(size) => Self::Negative(size),
            Self::Negative(size) => Self::Exact(size),
            Self::About { lead, exponent } => Self::About { lead: -lead, exponent },
            other => other,
        }
    }

    pub fn is_exact(self) -> bool {
        match self {
            Self::Float(bits) => rounded(f64::from_bits(bits), WHOLE_FLOAT).to_bits() == bits,
            _ => !matches!(self, Self::About { .. }),
        }
    }

    /// How many characters [`Figure::marked_within`] needs to show all that is known.
    pub fn width(self) -> usize {
        match self {
            Self::Exact(value) => value.checked_ilog10().unwrap_or(0) as usize + 1,
            _ => self.to_string().chars().count() + usize::from(!self.is_exact()),
        }
    }

    /// Like [`Figure::within`], but a rounded form begins with ≈, and where none fits it is an ellipsis.
    pub fn marked_within(self, width: usize) -> String {
        if self.is_exact() && self.width() <= width {
            return self.to_string();
        } else if let Self::Text(_) = self {
            return abridged(&self.to_string(), width.saturating_sub(1));
        }
        self.within(width.saturating_sub(1)).map_or_else(|| "…".into(), |rounded| format!("≈{rounded}"))
    }

    /// The figure for running text: with its thousands grouped, or rounded from a million on.
    pub fn brief(self) -> String {
        match self {
            Self::Exact(value @ ..1_000_000) => grouped(value),
            Self::Exact(value) => Self::about((value as f64).log10()).brief(),
            _ => self.marked_within(usize::MAX),
        }
    }

    /// The fullest form that takes at most `width` characters.
    ///
    /// ```
    /// use knightly_engine::count::Figure;
    ///
    /// let figure = Figure::Exact(2_333_606_220);
    /// assert_eq!(figure.within(10).as_deref(), Some("2333606220"));
    /// assert_eq!(figure.within(7).as_deref(), Some("2.33e9"));
    /// assert_eq!(figure.within(3).as_deref(), Some("2e9"));
    /// assert_eq!(figure.within(2), None);
    /// ```
    pub fn within(self, width: usize) -> Option<String> {
        let fullest = self.to_string();
        match self {
            _ if fullest.len() <= width => Some(fullest),
            Self::Negative(_) | Self::About { lead: ..0, .. } => {
                Some(format!("-{}", self.negated().within(width.checked_sub(1)?)?))
            }
            Self::Exact(value @ 1000..) => Self::about((value as f64).log10()).within(width),
            Self::Float(bits) => {
                let shorter = (1..=ROUNDED_FLOAT).rev().map(|digits| float_text(rounded(f64::from_bits(bits), digits)));
                shorter.into_iter().find(|text| text.len() <= width)
            }
            Self::About { lead, exponent } => {
                let rough = match (lead + 50) / 100 {
                    10 => format!("1e{}", exponent + 1),
                    digit => format!("{digit}e{exponent}"),
                };
                (rough.len() <= width).then_some(rough)
            }
            _ => None,
        }
    }
}

impl std::fmt::Display for Figure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::Exact(value) => write!(f, "{value}"),
            Self::Negative(size) => write!(f, "-{size}"),
            Self::About { lead, exponent } => write!(f, "{}.{:02}e{exponent}", lead / 100, lead.abs() % 100),
            Self::Float(bits) if self.is_exact() => f.write_str(&float_text(f64::from_bits(bits))),
            Self::Float(bits) => f.write_str(&float_text(rounded(f64::from_bits(bits), ROUNDED_FLOAT))),
            Self::Truth(truth) => f.write_str(if truth { "T" } else { "F" }),
            Self::Wins(wins) => f.write_str(if wins { "W" } else { "L" }),
            Self::Infinity => f.write_str("∞"),
            Self::MinusInfinity => f.write_str("-∞"),
            Self::Text(bytes) => f.write_str(str::from_utf8(&bytes).unwrap_or_default().trim_end_matches('\0')),
        }
    }
}
