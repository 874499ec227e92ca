//! Numbers, sizes and squares as people type them.

use engine::board::{Size, Square, SquareSet};
use engine::count::Count;

use super::digits::digits;
use super::names::chess_square;

/// Reading and printing a longer number would stall the page.
pub const MAX_DIGITS: usize = 4_000;

/// A whole number, with or without separators between its thousands.
///
/// ```
/// use knightly_notation::fields::count;
///
/// assert_eq!(count(" 1,000 "), Some(1000u32.into()));
/// assert_eq!(count("1,5"), None);
/// assert_eq!(count("1.000"), None);
/// ```
pub fn count(text: &str) -> Option<Count> {
    let text = text.trim();
    // Room for a separator of three bytes between its thousands.
    if text.len() > 2 * MAX_DIGITS {
        return None;
    }
    let groups: Vec<&str> = text.split(|c: char| matches!(c, ',' | '_' | '\'') || c.is_whitespace()).collect();
    let in_thousands = (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    let digits: Vec<u8> = groups.iter().flat_map(|group| group.bytes()).collect();
    if !(groups.len() == 1 || in_thousands) || !(1..=MAX_DIGITS).contains(&digits.len()) {
        return None;
    }
    digits.chunks(9).try_fold(Count::ZERO, |value, chunk| {
        Some(value * 10u32.pow(chunk.len() as u32) + self::digits(std::str::from_utf8(chunk).ok()?)?)
    })
}

/// Reads a number like [`count`], saturating at `u64::MAX`.
pub fn whole(text: &str) -> Option<u64> {
    count(text).map(|count| u64::try_from(&count).unwrap_or(u64::MAX))
}

/// Reads a number like [`whole`], with an optional sign.
pub fn signed(text: &str) -> Option<i64> {
    let text = text.trim();
    let (sign, size) =
        text.strip_prefix(['-', '−', '–']).map_or((1, text.strip_prefix('+').unwrap_or(text)), |size| (-1, size));
    // Whole matrices pass through here.
    let size = digits(size).map(u64::from).or_else(|| whole(size))?;
    Some(sign * size.min(i64::MAX as u64) as i64)
}

/// Reads a number like [`count`], or as judges write a modulus: `1e9+7`, `10^9 + 7`.
pub fn modulus(text: &str) -> Option<Count> {
    let Some((power, rest)) = text.split_once('+') else { return count(text) };
    let power = power.trim();
    let exponent = ["1e", "1E", "10^", "10**"].iter().find_map(|prefix| power.strip_prefix(prefix))?;
    Some(Count::from(10u32).pow(digits(exponent).filter(|&exponent| exponent <= 100)?) + count(rest)?)
}

/// `8`, `6x7`, `8 X 8`, `8×8`, `6 by 7` or `[6, 7]`, rows first. Not `2,100`, which could be one side or two.
pub fn size(text: &str) -> Option<Size> {
    let side = |text| whole(text).map(|side| side.min(u32::MAX.into()) as u32);
    let text = text.trim().to_ascii_lowercase().replace("by", "x");
    let inner = unwrapped(&text);
    let bracketed = inner.len() < text.len();
    let mut sides: Vec<&str> = inner.split(['x', '×', '*', '✕']).collect();
    if sides.len() == 1 && bracketed {
        sides = inner.split(',').collect();
    }
    match sides[..] {
        [both] if !bracketed && pair(both).is_none() => Some(Size::new(side(both)?, side(both)?)),
        [rows, cols] => Some(Size::new(side(rows)?, side(cols)?)),
        _ => None,
    }
}

/// Two numbers: `5,2`, `(5, 2)` or `5 2`.
pub fn pair(text: &str) -> Option<(u32, u32)> {
    let text = unwrapped(text);
    let mut parts: Vec<&str> = text.split([',', ';']).collect();
    if parts.len() == 1 {
        parts = text.split_whitespace().collect();
    }
    let [first, second] = parts[..] else { return None };
    // 1,000 is a thousand, not the pair of 1 and 0.
    if second.len() == 3 && second.starts_with('0') {
        return None;
    }
    Some((digits(first.trim())?, digits(second.trim())?))
}

/// A square of the board, as a [`pair`] or a chess name.
pub fn square(text: &str, size: Size) -> Option<Square> {
    match pair(text) {
        Some((row, col)) => {
            let square = Square::new(row, col);
            size.contains(square).then_some(square)
        }
        None => chess_square(unwrapped(text), size),
    }
}

/// Squares of the board: `1,1 2,3`, `(1, 1), (2, 3)`, `[[1,1],[2,3]]` or `a8 c7`.
///
/// # Errors
/// The first piece of text that is not a square of the board.
pub fn squares(text: &str, size: Size) -> Result<SquareSet, &str> {
    let mut set = SquareSet::new(size);
    for Listed { word, numbered } in listed(text) {
        let square = numbered.or_else(|| chess_square(word, size));
        set.insert(square.filter(|&square| size.contains(square)).ok_or(word)?);
    }
    Ok(set)
}

/// One item of a list of squares.
pub struct Listed<'a> {
    pub word: &'a str,
    /// The square, if the word is a row and a column.
    pub numbered: Option<Square>,
}

pub fn listed(mut rest: &str) -> impl Iterator<Item = Listed<'_>> {
    let is_gap = |c: char| c.is_whitespace() || is_wrapping(c) || c == ',' || c == ';';
    let word_end = move |text: &str| text.find(is_gap).unwrap_or(text.len());
    std::iter::from_fn(move || {
        let text = rest.trim_start_matches(is_gap);
        if text.is_empty() {
            return None;
        }
        let mut end = word_end(text);
        let after_comma = text[end..].trim_start().strip_prefix(',').map(str::trim_start);
        let mut numbered = None;
        if let (Some(row), Some(after)) = (digits(&text[..end]), after_comma) {
            let col = &after[..word_end(after)];
            end = text.len() - after.len() + col.len();
            numbered = digits(col).map(|col| Square::new(row, col));
        }
        rest = &text[end..];
        Some(Listed { word: &text[..end], numbered })
    })
}

/// Whether a list within a list holds more than two items, and so is a row and not a square.
pub fn is_matrix(text: &str) -> bool {
    let (mut opened, mut commas) = (0, 0);
    for byte in text.bytes() {
        match byte {
            b'[' | b'{' | b'(' => (opened, commas) = (opened + 1, 0),
            b']' | b'}' | b')' if opened > 1 && commas > 1 => return true,
            // Until the next bracket opens, commas are those of an outer list.
            b']' | b'}' | b')' => commas = i32::MIN,
            b',' => commas += 1,
            _ => {}
        }
    }
    false
}

fn is_wrapping(c: char) -> bool {
    matches!(c, '(' | ')' | '[' | ']' | '{' | '}' | '"' | '\'')
}

fn unwrapped(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_wrapping(c))
}
