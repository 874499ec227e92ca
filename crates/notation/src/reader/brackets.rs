//! The tokens and brackets that list literals share across languages.

use super::cell::Meaning;
use super::error::{ReadError, check_rows, refuse};
use super::text::{is_digit, is_space, is_written, line_of, offset_of, split_where};

/// Room for a list inside a call, inside a method, inside a class.
const MAX_DEPTH: usize = 16;
/// Bounds the look-ahead, which keeps reading linear.
const MAX_LOOK: usize = 32;

/// Brackets, commas, semicolons, line ends, strings in their quotes, and words with their subscripts, such as
/// `a[2][3]` and `[]int`. Spaces and comments are dropped.
pub fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        // Most tokens of a large board are one of these.
        let is_short = matches!(rest.as_bytes(), [b',', ..] | [b'0'..=b'9', b',', ..]);
        while !is_short && let Some(length) = gap_length(rest) {
            rest = &rest[length..];
        }
        let token;
        (token, rest) = rest.split_at(if is_short { 1 } else { token_length(rest)? });
        Some(token)
    })
}

/// What [`tokens`] drops, but for spaces.
pub fn comments(text: &str) -> impl Iterator<Item = &str> {
    let (mut from, code) = (0, if text.contains(['#', '%', '/']) || text.contains("--") { text } else { &text[..0] });
    tokens(code).filter_map(move |token| {
        let gap = &text[from..offset_of(text, token)];
        from += gap.len() + token.len();
        is_written(gap).then_some(gap)
    })
}

/// Whether the token is a word or a string.
pub fn is_item(token: &str) -> bool {
    !matches!(token, "," | ";" | "\n")
}

fn gap_length(text: &str) -> Option<usize> {
    match text.as_bytes() {
        [b'/', b'*', ..] => Some(text[2..].find("*/").map_or(text.len(), |at| at + 4)),
        [b'#', ..] if is_wall(&text[1..]) => None,
        [b'#' | b'%', ..] | [b'/', b'/', ..] | [b'-', b'-', b' ', ..] => Some(text.find('\n').unwrap_or(text.len())),
        [first, ..] => (is_space(char::from(*first)) && *first != b'\n').then_some(1),
        [] => None,
    }
}

/// Whether the # before this text is a square: whether only squares follow, up to the end of an item or a row.
fn is_wall(after: &str) -> bool {
    let is_square = |c| is_digit(c) || matches!(c, ' ' | '#' | '.' | '-');
    let (squares, rest) = split_where(after.get(..8 * MAX_LOOK).unwrap_or(after), |c| !is_square(c));
    rest.starts_with([';', ']', '}', ')']) || rest.starts_with(',') && squares.trim().is_empty() || rest.is_empty()
}

fn token_length(text: &str) -> Option<usize> {
    let ends_word = |c| is_space(c) || matches!(c, '[' | ']' | '(' | ')' | '{' | '}' | ',' | ';' | '"');
    let word_end = |from: usize| from + split_where(&text[from..], ends_word).0.len();
    Some(match char::from(*text.as_bytes().first()?) {
        // A quote that runs into a bracket or a line end wraps the whole list.
        quote @ ('"' | '\'') => match split_where(&text[1..], |c| c == quote || matches!(c, '\n' | '[' | '{')) {
            (inner, after) if after.starts_with(quote) => inner.len() + 2,
            _ => 1,
        },
        '[' => Some(subscripts_end(text, 0))
            .filter(|&end| text[end..].starts_with(char::is_alphabetic))
            .map_or(1, word_end),
        first if first.is_ascii_alphabetic() && !text.starts_with("vec!") => subscripts_end(text, word_end(0)),
        _ => word_end(0).max(1),
    })
}

fn subscripts_end(text: &str, mut end: usize) -> usize {
    let is_index = |byte: &u8| byte.is_ascii_alphanumeric() || b" ,_+-".contains(byte);
    for _ in 0..MAX_DEPTH {
        let [b'[', rest @ ..] = &text.as_bytes()[end..] else { break };
        let length = rest.iter().take(MAX_LOOK).take_while(|byte| is_index(byte)).count();
        end += if rest.get(length) == Some(&b']') { length + 2 } else { break };
    }
    end
}

/// A pair of brackets and what they hold. All are slices of the text.
#[derive(Default)]
pub struct Group<'a> {
    /// The text since the previous group, or else since the enclosing bracket.
    pub before: &'a str,
    /// Either is empty if the text lacks it, and they may not match.
    pub opening: &'a str,
    pub closing: &'a str,
    pub inner: Vec<Group<'a>>,
    /// The text after the last group inside, or else after the opening bracket.
    pub tail: &'a str,
}

/// The outermost groups. Broken ones are given too, as prose may have them.
pub fn groups(text: &str, meaning: Meaning) -> Result<Vec<Group<'_>>, ReadError> {
    let (mut outermost, mut open, mut from) = (Vec::new(), Vec::<Group<'_>>::new(), 0);
    let brackets = tokens(text).filter(|token| matches!(*token, "[" | "]" | "{" | "}" | "(" | ")"));
    for (count, bracket) in brackets.chain(std::iter::repeat_n(&text[text.len()..], MAX_DEPTH)).enumerate() {
        let between = &text[from..offset_of(text, bracket)];
        from += between.len() + bracket.len();
        check_rows(count / 2, meaning)?;
        let unopened = || matches!(bracket, "]" | "}").then(|| Group { opening: &between[..0], ..Group::default() });
        if matches!(bracket, "[" | "{" | "(") {
            open.push(Group { before: between, opening: bracket, ..Group::default() });
        } else if let Some(group) = open.pop().or_else(unopened) {
            let siblings = open.last_mut().map_or(&mut outermost, |outer| &mut outer.inner);
            siblings.push(Group { tail: between, closing: bracket, ..group });
        }
        if open.len() > MAX_DEPTH {
            refuse!("The brackets on line {} are nested too deeply for a board.", line_of(text, bracket));
        }
    }
    Ok(outermost)
}
