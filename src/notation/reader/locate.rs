//! Finds the list that holds a board among the code or prose around it.

use super::cells::Style;
use super::error::{ReadError, refuse};
use super::lexer::{Lexer, Token};
use super::symbol::Symbol;
use super::text::{has, is_space, line_of, offset_of, scan, split, trim};

/// Room for a list inside a call, inside a method, inside a class.
const MAX_DEPTH: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nesting {
    /// A list of lists.
    Nested,
    /// One list that divides its own rows, or several lists with none around them.
    Bare,
}

#[derive(Clone, Copy)]
pub struct Found<'a> {
    /// The text from the opening bracket on.
    pub from: &'a str,
    pub nesting: Nesting,
}

/// What a list with no list inside it holds.
#[derive(Default)]
struct Contents {
    known: usize,
    unknown: usize,
    row_strings: usize,
    has_semicolon: bool,
}

/// The list around the first innermost list that mostly holds squares.
pub fn first_list(text: &str) -> Result<Option<Found<'_>>, ReadError> {
    if scan(text, |byte| matches!(byte, b'[' | b'{' | b'(')).1.is_empty() {
        return Ok(None);
    }
    let mut open: Vec<&str> = Vec::new();
    let mut innermost: Option<Contents> = None;
    // Reading a list of anything else still gives the best account of what is wrong.
    let mut fallback = None;
    let mut previous = Token::LineEnd;
    for (token, word) in Lexer::new(text) {
        match (token, &mut innermost) {
            (Token::Open(_), _) => {
                if open.len() == MAX_DEPTH {
                    refuse!("The brackets on line {} are nested too deeply for a board.", line_of(text, word));
                }
                if let (Token::Open(b'[' | b'{'), Some(&from)) = (previous, open.last()) {
                    fallback.get_or_insert(Found { from, nesting: Nesting::Nested });
                }
                open.push(split(text, offset_of(text, word)).1);
                innermost = Some(Contents::default());
            }
            (Token::Close(_), _) => {
                if let (Some(from), Some(contents)) = (open.pop(), innermost.take())
                    && contents.known > contents.unknown
                    && let Some(found) = board_around(text, from, &contents, &open)?
                {
                    return Ok(Some(found));
                }
            }
            (Token::Semicolon, Some(contents)) => contents.has_semicolon = true,
            (Token::Quoted, Some(contents)) if is_row_string(word) && Style::of(word).is_some() => {
                contents.known += 1;
                contents.row_strings += 1;
            }
            (Token::Word | Token::Quoted, Some(contents)) if Symbol::of(word).is_some() => contents.known += 1,
            (Token::Word | Token::Quoted, Some(contents)) => contents.unknown += 1,
            _ => {}
        }
        if token != Token::LineEnd {
            previous = token;
        }
    }
    let whole = trim(text, is_space);
    let is_one_list = matches!(whole.as_bytes(), [b'[', ..]) && !has(whole, |byte| byte == b'\n');
    Ok(fallback.or(is_one_list.then_some(Found { from: whole, nesting: Nesting::Bare })))
}

fn board_around<'a>(
    text: &str,
    from: &'a str,
    contents: &Contents,
    outer: &[&'a str],
) -> Result<Option<Found<'a>>, ReadError> {
    let is_square = |list: &str| list.as_bytes()[0] == b'[';
    Ok(Some(match *outer {
        // A call such as f(grid, 0, 0).
        _ if from.as_bytes()[0] == b'(' && contents.unknown > 0 => return Ok(None),
        [.., grandparent, parent] if is_square(grandparent) && is_square(parent) => {
            refuse!("The lists on line {} are nested three deep. A board is a list of rows.", line_of(text, from))
        }
        [.., parent] if is_square(parent) || contents.row_strings < 2 && !contents.has_semicolon => {
            Found { from: parent, nesting: Nesting::Nested }
        }
        // A call such as f(0, 1), or a title such as "Maze (1)".
        [] if from.as_bytes()[0] == b'(' && contents.row_strings < 2 && !starts_line(text, from) => return Ok(None),
        _ => Found { from, nesting: Nesting::Bare },
    }))
}

fn starts_line(text: &str, part: &str) -> bool {
    split(text, offset_of(text, part)).0.bytes().rfind(|&byte| byte != b' ').is_none_or(|byte| byte == b'\n')
}

/// Whether a quoted string spells a row, rather than one square.
pub fn is_row_string(quoted: &str) -> bool {
    Symbol::of(quoted).is_none() && quoted.chars().nth(1).is_some() || matches!(quoted, "0." | "1.")
}
