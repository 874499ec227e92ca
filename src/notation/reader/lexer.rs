//! The tokens that list literals share across languages. Comments are dropped.

use super::text::{is_space, split, split_where};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    Open(u8),
    /// Holds the opening bracket that it matches.
    Close(u8),
    Comma,
    Semicolon,
    LineEnd,
    /// Its text comes without the quotes.
    Quoted,
    /// Brackets that give a size or an index, as in `int[2]` and `[]int`.
    Subscript,
    Word,
}

/// Bounds the look-ahead, which keeps reading linear.
const LONGEST_SUBSCRIPTS: usize = 32;

#[derive(Clone)]
pub struct Lexer<'a> {
    pub rest: &'a str,
    /// Whether a name or its subscript ends just before `rest`.
    after_name: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, after_name: false }
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let taken;
        (taken, self.rest) = split(self.rest, bytes);
        taken
    }

    fn subscript_length(&self, after_name: bool) -> Option<usize> {
        let mut first_end = None;
        let mut inside = false;
        for (at, byte) in self.rest.bytes().take(LONGEST_SUBSCRIPTS).enumerate() {
            match byte {
                b'[' if !inside => inside = true,
                b']' if inside && after_name => return Some(at + 1),
                b']' if inside => {
                    inside = false;
                    first_end.get_or_insert(at + 1);
                }
                _ if !inside => return first_end.filter(|_| byte.is_ascii_alphabetic()),
                b',' | b' ' if after_name => {}
                _ if byte.is_ascii_alphanumeric() => {}
                _ => break,
            }
        }
        None
    }

    /// A quote that runs into a bracket or a line end is an apostrophe, or wraps the whole list.
    fn quoted_length(&self, quote: u8) -> Option<usize> {
        let inner = &self.rest.as_bytes()[1..];
        let end = inner.iter().position(|&byte| byte == quote || matches!(byte, b'\n' | b'[' | b'{'))?;
        (inner[end] == quote).then_some(end)
    }

    fn comment_length(&self) -> Option<usize> {
        match self.rest.as_bytes() {
            [b'/', b'*', body @ ..] => {
                return Some(body.windows(2).position(|pair| pair == b"*/").map_or(self.rest.len(), |at| at + 4));
            }
            // A bare # may also be a wall.
            [b'#', b',' | b']' | b'}' | b')', ..] | [b'#', b' ', b'#' | b'.' | b']', ..] => return None,
            [b'#' | b'%', ..] | [b'/', b'/', ..] | [b'-', b'-', b' ', ..] => {}
            _ => return None,
        }
        Some(split_where(self.rest, |byte| byte == b'\n').0.len())
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = (Token, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let after_name = std::mem::take(&mut self.after_name);
            let first = *self.rest.as_bytes().first()?;
            let (token, length) = match first {
                b'[' => self.subscript_length(after_name).map_or((Token::Open(first), 1), |n| (Token::Subscript, n)),
                b'(' | b'{' => (Token::Open(first), 1),
                b']' => (Token::Close(b'['), 1),
                b'}' => (Token::Close(b'{'), 1),
                b')' => (Token::Close(b'('), 1),
                b',' => (Token::Comma, 1),
                b';' => (Token::Semicolon, 1),
                b'\n' => (Token::LineEnd, 1),
                b'"' | b'\'' => match self.quoted_length(first).filter(|_| !after_name) {
                    Some(length) => return Some((Token::Quoted, self.take(length + 2).get(1..=length).unwrap_or(""))),
                    None => (Token::Word, 1),
                },
                _ => match self.comment_length().or(is_space(first).then_some(1)) {
                    Some(length) => {
                        self.take(length);
                        continue;
                    }
                    None => (Token::Word, split_where(self.rest, ends_word).0.len()),
                },
            };
            let text = self.take(length);
            self.after_name =
                token == Token::Subscript || text.bytes().last().is_some_and(|b| b.is_ascii_alphanumeric());
            return Some((token, text));
        }
    }
}

fn ends_word(byte: u8) -> bool {
    is_space(byte) || matches!(byte, b'[' | b']' | b'(' | b')' | b'{' | b'}' | b',' | b';' | b'"' | b'\'')
}
