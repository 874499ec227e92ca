//! Exact counts, and the shorter forms in which they are shown.

use serde::{Deserialize, Serialize};

pub use crate::binomial::binomial;

/// An exact whole number of any size.
pub type Count = num_bigint::BigUint;

/// The largest whole number that JavaScript holds exactly.
pub const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

/// A count as far as a label needs it: exact while it is small, otherwise its first digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Figure {
    Exact(u64),
    /// `lead` has three digits: 1.23e45 is 123 and 45.
    About {
        lead: u32,
        exponent: u32,
    },
}

/// What else a cell may show. `Figure` can gain no variant, so it carries these in leads that no count has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoCount {
    Negative(u64),
    /// A least total, or a greatest, that no path has.
    Infinity,
    MinusInfinity,
    Winning,
    Losing,
}

const SIGNS: [NoCount; 4] = [NoCount::Infinity, NoCount::MinusInfinity, NoCount::Winning, NoCount::Losing];
const NEGATIVE_LEAD: u32 = 1 << 31;

impl From<NoCount> for Figure {
    fn from(shown: NoCount) -> Self {
        match shown {
            NoCount::Negative(size) => Self::About { lead: NEGATIVE_LEAD | (size >> 32) as u32, exponent: size as u32 },
            sign => Self::About { lead: 0, exponent: SIGNS.iter().take_while(|&&other| other != sign).count() as u32 },
        }
    }
}

impl Figure {
    pub fn signed(number: i64) -> Self {
        u64::try_from(number).map_or_else(|_| NoCount::Negative(number.unsigned_abs()).into(), Self::Exact)
    }

    pub fn no_count(self) -> Option<NoCount> {
        match self {
            Self::About { lead: 0, exponent } => SIGNS.get(exponent as usize).copied(),
            Self::About { lead: lead @ NEGATIVE_LEAD.., exponent } => {
                Some(NoCount::Negative(u64::from(lead - NEGATIVE_LEAD) << 32 | u64::from(exponent)))
            }
            _ => None,
        }
    }

    pub fn of(count: &Count) -> Self {
        u64::try_from(count).map_or_else(|_| Self::about(log10(count)), Self::Exact)
    }

    fn about(log10: f64) -> Self {
        let exponent = log10 as u32;
        match (10f64.powf(log10 - f64::from(exponent) + 2.0) + 0.5) as u32 {
            1000.. => Self::About { lead: 100, exponent: exponent + 1 },
            lead => Self::About { lead, exponent },
        }
    }

    pub fn is_exact(self) -> bool {
        matches!(self, Self::Exact(_)) || self.no_count().is_some()
    }

    /// How many characters [`Figure::marked_within`] needs to show all that is known.
    pub fn width(self) -> usize {
        match self {
            Self::Exact(value) => value.checked_ilog10().unwrap_or(0) as usize + 1,
            Self::About { .. } => self.to_string().chars().count() + usize::from(!self.is_exact()),
        }
    }

    /// As [`Figure::within`], but a rounded form begins with ≈, and where none fits it is an ellipsis.
    pub fn marked_within(self, width: usize) -> String {
        match self {
            _ if self.is_exact() && self.width() <= width => self.to_string(),
            _ => self.within(width.saturating_sub(1)).map_or_else(|| "…".into(), |rounded| format!("≈{rounded}")),
        }
    }

    /// For a label in running text: with its thousands apart, or rounded from a million on.
    pub fn brief(self) -> String {
        match self {
            Self::Exact(value @ ..1_000_000) => grouped(value),
            Self::Exact(value) => Self::about(f64::log10(value as f64)).brief(),
            Self::About { .. } => format!("≈{self}"),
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
        if fullest.len() <= width {
            return Some(fullest);
        }
        if let Some(NoCount::Negative(size)) = self.no_count() {
            return Some(format!("-{}", Self::Exact(size).within(width.checked_sub(1)?)?));
        }
        match self {
            Self::Exact(..1000) | Self::About { lead: 0, .. } => None,
            Self::Exact(value) => Self::about(f64::log10(value as f64)).within(width),
            Self::About { lead, exponent } => {
                let rough = match (lead + 50) / 100 {
                    10 => format!("1e{}", exponent + 1),
                    digit => format!("{digit}e{exponent}"),
                };
                (rough.len() <= width).then_some(rough)
            }
        }
    }
}

impl std::fmt::Display for Figure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self, self.no_count()) {
            (Self::Exact(value), _) => write!(f, "{value}"),
            (_, Some(NoCount::Negative(size))) => write!(f, "-{size}"),
            (Self::About { exponent, .. }, Some(_)) => f.write_str(["∞", "-∞", "W", "L"][*exponent as usize]),
            (Self::About { lead, exponent }, None) => write!(f, "{}.{:02}e{exponent}", lead / 100, lead % 100),
        }
    }
}

/// The logarithm of a count; minus infinity for 0.
pub fn log10(count: &Count) -> f64 {
    let (top, dropped) = top_bits(count);
    f64::log10(top) + dropped as f64 * std::f64::consts::LOG10_2
}

/// `part / whole`, where either may be far past the range of a double. 0 if `whole` is 0.
pub fn ratio(part: &Count, whole: &Count) -> f64 {
    if whole.bits() == 0 {
        return 0.0;
    }
    let ((above, above_dropped), (below, below_dropped)) = (top_bits(part), top_bits(whole));
    let shift = above_dropped - below_dropped;
    let two_to = |exponent: i64| f64::from_bits(((exponent.clamp(-1023, 1023) + 1023) as u64) << 52);
    // In two halves, so that a result near the smallest double does not vanish on the way.
    above / below * two_to(shift / 2) * two_to(shift - shift / 2)
}

fn top_bits(count: &Count) -> (f64, i64) {
    let dropped = count.bits().saturating_sub(64);
    (u64::try_from(&(count >> dropped)).unwrap_or(u64::MAX) as f64, dropped as i64)
}

/// `part / whole` as a decimal of six significant digits, for a part no larger than the whole.
///
/// ```
/// use knightly_engine::count::{Count, decimal};
///
/// assert_eq!(decimal(&Count::from(4u8), &Count::from(64u8)), "0.0625");
/// assert_eq!(decimal(&Count::from(2u8), &Count::from(3_000_000_000u32)), "6.66667e-10");
/// ```
pub fn decimal(part: &Count, whole: &Count) -> String {
    if part.bits() == 0 || part >= whole {
        return u8::from(part.bits() > 0).to_string();
    }
    let places = (log10(whole) - log10(part)) as u32 + 6;
    let digits = ((part * Count::from(10u32).pow(places) + (whole >> 1u64)) / whole).to_string();
    let lead = digits.trim_end_matches('0');
    match (places as usize).checked_sub(digits.len()) {
        None => "1".into(),
        Some(zeros @ ..6) => format!("0.{}{lead}", "0".repeat(zeros)),
        Some(zeros) if lead.len() == 1 => format!("{lead}e-{}", zeros + 1),
        Some(zeros) => format!("{}.{}e-{}", &lead[..1], &lead[1..], zeros + 1),
    }
}

/// Digits in threes, from the right.
pub fn digit_groups(digits: &str) -> impl Iterator<Item = &str> {
    digits.as_bytes().rchunks(3).rev().filter_map(|group| std::str::from_utf8(group).ok())
}

/// A number for running text: 1,998,723.
pub fn grouped(number: impl std::fmt::Display) -> String {
    let text = number.to_string();
    let (sign, digits) = text.split_at(text.starts_with('-').into());
    sign.to_owned() + &digit_groups(digits).collect::<Vec<_>>().join(",")
}

/// "1 move", "2,000 moves".
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}
