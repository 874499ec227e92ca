//! Exact counts.

/// An exact whole number of any size.
pub type Count = num_bigint::BigUint;

/// The largest whole number that JavaScript holds exactly.
pub const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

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
    format!("{} {}", grouped(number), crate::text::plural(noun, number == 1))
}
