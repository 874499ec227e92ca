//! Floats as text.

/// Writes a float as Python does, with the fewest digits that tell it from every other.
///
/// ```
/// use knightly_engine::count::float_text;
///
/// assert_eq!([2.0, 0.0625, 1e-5, -1.5e16].map(float_text), ["2.0", "0.0625", "1e-05", "-1.5e+16"]);
/// ```
pub fn float_text(number: f64) -> String {
    let scientific = format!("{number:e}").to_ascii_lowercase();
    let Some((digits, exponent)) = scientific.split_once('e') else { return scientific };
    match exponent.parse().unwrap_or(0i32) {
        -4..16 if number.fract() == 0.0 => format!("{number}.0"),
        -4..16 => number.to_string(),
        exponent => format!("{digits}e{exponent:+03}"),
    }
}

/// Rounds a number to `digits` significant digits.
pub(super) fn rounded(number: f64, digits: usize) -> f64 {
    format!("{number:.*e}", digits - 1).parse().ok().filter(|it: &f64| it.is_finite()).unwrap_or(number)
}
