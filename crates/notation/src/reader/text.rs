//! One spelling for a text, and the words, numbers and places in it.

use crate::digits::digits;

/// Stands for a line that was taken out, so that the others keep their numbers.
pub const DROPPED: &str = "\u{1}";

/// Undoes what editors and web pages do to line ends, spaces and quotes. Lines keep their numbers.
pub fn normalise(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    loop {
        let (ordinary, special) = split_where(rest, |c| matches!(c, '\r' | '`' | '\u{c}' | '\u{1a}') || !c.is_ascii());
        plain.push_str(ordinary);
        let mut chars = special.chars();
        let Some(first) = chars.next() else { return plain };
        rest = chars.as_str();
        match first {
            // Python's csv module ends a line with \r\r\n on Windows.
            '\r' if rest.starts_with('\n') || rest.starts_with("\r\n") => {}
            '\r' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {}
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => plain.push(' '),
            '`' => {
                if let Some(fenced) = rest.strip_prefix("``") {
                    let (language, after) = split_where(fenced, |c| !c.is_ascii_alphabetic() && c != '+');
                    rest = if after.starts_with(['\r', '\n']) && language.contains(|c| !"xnkoXNKO".contains(c)) {
                        after
                    } else {
                        fenced
                    };
                }
            }
            '‘' | '’' | '‚' => plain.push('\''),
            '“' | '”' | '„' => plain.push('"'),
            '−' | '–' => plain.push('-'),
            '…' => plain.push_str("..."),
            '│' | '┃' | '║' => plain.push('|'),
            '\u{2500}'..='\u{256c}' => plain.push('+'),
            '\u{ff01}'..='\u{ff5e}' => plain.push(char::from((first as u32 - 0xfee0) as u8)),
            _ => plain.push(first),
        }
    }
}

/// Control characters count as spaces.
pub fn is_space(c: char) -> bool {
    c <= ' '
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// What may stand around a row without being part of it.
pub fn is_frame(c: char) -> bool {
    is_space(c) || matches!(c, '"' | '\'' | '|' | ',' | ';')
}

pub fn is_written(line: &str) -> bool {
    line.contains(|c| !is_space(c))
}

pub fn unquote(cell: &str) -> &str {
    cell.trim_matches(|c| is_space(c) || matches!(c, '"' | '\''))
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

/// What stands between the spaces, quotes and dividers of a line.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    pieces(line, is_frame)
}

/// The whole numbers of a line, if it holds some and nothing else.
pub fn numbers_in(line: &str) -> Option<Vec<u32>> {
    let numbers: Option<Vec<u32>> = pieces(line, |c| is_space(c) || matches!(c, ',' | '(' | ')')).map(digits).collect();
    numbers.filter(|numbers| !numbers.is_empty())
}

/// Where `part`, a slice of `text`, begins.
pub fn offset_of(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The line, from 1, on which `part` begins.
pub fn line_of(text: &str, part: &str) -> usize {
    1 + text[..offset_of(text, part)].matches('\n').count()
}

/// As much of the text as a message should quote, on one line.
pub fn excerpt(text: &str) -> String {
    let mut chars = text.trim_matches(is_space).chars().map(|c| if is_space(c) { ' ' } else { c });
    chars.by_ref().take(30).collect::<String>() + chars.next().map_or("", |_| "…")
}
