//! Words and numbers in a text, and their places in it.

use crate::digits::digits;

/// Control characters count as spaces.
pub fn is_space(c: char) -> bool {
    c <= ' '
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// Splits before the first character that passes, or at the end. `test` must judge all non-ASCII characters alike.
///
/// Whole boards pass through here, and `str::find` would be slower: it decodes every character.
pub fn split_where(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.bytes().position(|byte| test(byte.into())).unwrap_or(text.len()))
}

/// The non-empty pieces between separators.
pub fn pieces(text: &str, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|piece| !piece.is_empty())
}

/// A whole number of up to nine digits, if that is all the text holds.
pub fn number(text: &str) -> Option<u32> {
    if text.len() <= 9 { digits(text) } else { None }
}

/// Where `part`, a slice of `text`, begins.
pub fn offset_of(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The line, from 1, on which `part` begins.
pub fn line_of(text: &str, part: &str) -> usize {
    1 + text[..offset_of(text, part)].matches('\n').count()
}

/// As much of the text as a message should quote.
pub fn excerpt(text: &str) -> &str {
    let text = text.trim_matches(is_space);
    text.char_indices().nth(30).map_or(text, |(end, _)| &text[..end])
}

/// Stands for a line that was taken out, so that the others keep their numbers.
pub const DROPPED: &str = "\u{1}";

/// The whole numbers of a line, if it holds some and nothing else.
pub fn numbers_in(line: &str) -> Option<Vec<u32>> {
    let numbers: Option<Vec<u32>> = pieces(line, |c| is_space(c) || matches!(c, ',' | '(' | ')')).map(number).collect();
    numbers.filter(|numbers| !numbers.is_empty())
}
