//! Plain text handling. Every search goes through a byte test, so the wasm holds one copy of each loop.

pub type ByteTest = fn(u8) -> bool;

/// Splits before the first byte that passes, or at the end. The test must not pick the middle of a character.
#[inline(never)]
pub fn split_where(text: &str, test: ByteTest) -> (&str, &str) {
    scan(text, test)
}

/// [`split_where`] with the test compiled in, for the few loops that pass over a whole board.
#[inline(always)]
pub fn scan(text: &str, test: impl Fn(u8) -> bool) -> (&str, &str) {
    split(text, text.bytes().position(test).unwrap_or(text.len()))
}

#[inline(never)]
pub fn split(text: &str, at: usize) -> (&str, &str) {
    text.split_at_checked(at).unwrap_or((text, ""))
}

#[inline(never)]
pub fn has(text: &str, test: ByteTest) -> bool {
    !split_where(text, test).1.is_empty()
}

/// Drops the bytes that pass from both ends.
#[inline(never)]
pub fn trim(text: &str, test: ByteTest) -> &str {
    let end = text.bytes().rposition(|byte| !test(byte)).map_or(0, |last| last + 1);
    let text = split(text, end).0;
    split(text, text.bytes().position(|byte| !test(byte)).unwrap_or(0)).1
}

pub fn is_space(byte: u8) -> bool {
    byte <= b' '
}

pub fn is_digit(byte: u8) -> bool {
    byte.is_ascii_digit()
}

/// The non-empty pieces between separators.
pub struct Pieces<'a> {
    rest: &'a str,
    is_separator: ByteTest,
}

pub fn pieces(text: &str, is_separator: ByteTest) -> Pieces<'_> {
    Pieces { rest: text, is_separator }
}

impl<'a> Iterator for Pieces<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        let start = self.rest.bytes().position(|byte| !(self.is_separator)(byte))?;
        let piece;
        (piece, self.rest) = split_where(split(self.rest, start).1, self.is_separator);
        Some(piece)
    }
}

/// A whole number, if that is all the text holds.
#[inline(never)]
pub fn number(text: &str) -> Option<u32> {
    if text.is_empty() || text.len() > 9 || has(text, |byte| !is_digit(byte)) {
        return None;
    }
    Some(text.bytes().fold(0, |value, digit| value * 10 + u32::from(digit - b'0')))
}

/// Where `part`, a slice of `text`, begins.
pub fn offset_of(text: &str, part: &str) -> usize {
    part.as_ptr().addr().wrapping_sub(text.as_ptr().addr())
}

/// The line, from 1, on which `part` begins.
#[inline(never)]
pub fn line_of(text: &str, part: &str) -> usize {
    1 + text.bytes().take(offset_of(text, part)).filter(|&byte| byte == b'\n').count()
}

/// As much of the text as a message should quote.
pub fn excerpt(text: &str) -> &str {
    let text = trim(text, is_space);
    split(text, text.char_indices().nth(30).map_or(text.len(), |(at, _)| at)).0
}
