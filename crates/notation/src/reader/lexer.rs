//! The tokens that list literals share across languages. Comments are dropped.

use super::text::{is_space, split_where};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    Open(char),
    /// Holds the opening bracket that it matches.
    Close(char),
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
const MAX_SUBSCRIPTS_LENGTH: usize = 32;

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
        (taken, self.rest) = self.rest.split_at(bytes);
        taken
    }

    fn subscript_length(&self, after_name: bool) -> Option<usize> {
        let mut first_end = None;
        let mut inside = false;
        for (at, c) in self.rest.char_indices().take(MAX_SUBSCRIPTS_LENGTH) {
            match c {
                '[' if !inside => inside = true,
                ']' if inside && after_name => return Some(at + 1),
                ']' if inside => {
                    inside = false;
                    first_end.get_or_insert(at + 1);
                }
                _ if !inside => return if c.is_ascii_alphabetic() { first_end } else { None },
                ',' | ' ' if after_name => {}
                _ if c.is_ascii_alphanumeric() => {}
                _ => break,
            }
        }
        None
    }

    /// A quote that runs into a bracket or a line end is an apostrophe, or wraps the whole list.
    fn quoted_length(&self, quote: char) -> Option<usize> {
        let (inner, after) = split_where(&self.rest[1..], |c| c == quote || matches!(c, '\n' | '[' | '{'));
        after.starts_with(quote).then_some(inner.len())
    }

    fn comment_length(&self) -> Option<usize> {
        let text = self.rest;
        match text.as_bytes() {
            [b'/', b'*', ..] => Some(text[2..].find("*/").map_or(text.len(), |at| at + 4)),
            // A bare # may also be a wall.
            [b'#', b',' | b']' | b'}' | b')', ..] | [b'#', b' ', b'#' | b'.' | b']', ..] => None,
            [b'#' | b'%', ..] | [b'/', b'/', ..] | [b'-', b'-', b' ', ..] => {
                Some(text.find('\n').unwrap_or(text.len()))
            }
            _ => None,
        }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = (Token, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let after_name = std::mem::take(&mut self.after_name);
            let first = self.rest.chars().next()?;
            let (token, length) = match first {
                '[' => self.subscript_length(after_name).map_or((Token::Open(first), 1), |n| (Token::Subscript, n)),
                '(' | '{' => (Token::Open(first), 1),
                ']' => (Token::Close('['), 1),
                '}' => (Token::Close('{'), 1),
                ')' => (Token::Close('('), 1),
                ',' => (Token::Comma, 1),
                ';' => (Token::Semicolon, 1),
                '\n' => (Token::LineEnd, 1),
                '"' | '\'' if after_name => (Token::Word, 1),
                '"' | '\'' => match self.quoted_length(first) {
                    Some(length) => return Some((Token::Quoted, &self.take(length + 2)[1..=length])),
                    None => (Token::Word, 1),
                },
                _ if is_space(first) => {
                    self.take(1);
                    continue;
                }
                _ => match self.comment_length() {
                    Some(length) => {
                        self.take(length);
                        continue;
                    }
                    None => (Token::Word, split_where(self.rest, ends_word).0.len()),
                },
            };
            let text = self.take(length);
            self.after_name = token == Token::Subscript || text.ends_with(|c: char| c.is_ascii_alphanumeric());
            return Some((token, text));
        }
    }
}

fn ends_word(c: char) -> bool {
    is_space(c) || matches!(c, '[' | ']' | '(' | ')' | '{' | '}' | ',' | ';' | '"' | '\'')
}
