//! Finds the list that holds a board among the code or prose around it.

use super::cells::Style;
use super::error::{ReadError, refuse};
use super::lexer::{Lexer, Token};
use super::symbol::Symbol;
use super::text::{is_space, line_of, offset_of};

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
pub struct Located<'a> {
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
pub fn first_list(text: &str) -> Result<Option<Located<'_>>, ReadError> {
    if !['[', '{', '('].iter().any(|&bracket| text.contains(bracket)) {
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
                if let (Token::Open('[' | '{'), Some(&from)) = (previous, open.last()) {
                    fallback.get_or_insert(Located { from, nesting: Nesting::Nested });
                }
                open.push(&text[offset_of(text, word)..]);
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
    let whole = text.trim_matches(is_space);
    let is_one_list = whole.starts_with('[') && !whole.contains('\n');
    if fallback.is_none() && is_one_list {
        return Ok(Some(Located { from: whole, nesting: Nesting::Bare }));
    }
    Ok(fallback)
}

fn board_around<'a>(
    text: &str,
    from: &'a str,
    contents: &Contents,
    outer: &[&'a str],
) -> Result<Option<Located<'a>>, ReadError> {
    let is_square = |list: &str| list.starts_with('[');
    Ok(Some(match *outer {
        // A call such as f(grid, 0, 0).
        _ if from.starts_with('(') && contents.unknown > 0 => return Ok(None),
        [.., grandparent, parent] if is_square(grandparent) && is_square(parent) => {
            refuse!("The lists on line {} are nested three deep. A board is a list of rows.", line_of(text, from))
        }
        [.., parent] if is_square(parent) || contents.row_strings < 2 && !contents.has_semicolon => {
            Located { from: parent, nesting: Nesting::Nested }
        }
        // A call such as f(0, 1), or a title such as "Maze (1)".
        [] if from.starts_with('(') && contents.row_strings < 2 && !starts_line(text, from) => return Ok(None),
        _ => Located { from, nesting: Nesting::Bare },
    }))
}

fn starts_line(text: &str, part: &str) -> bool {
    let before = text[..offset_of(text, part)].trim_end_matches(' ');
    before.is_empty() || before.ends_with('\n')
}

/// Whether a quoted string spells a row, rather than one square.
pub fn is_row_string(quoted: &str) -> bool {
    Symbol::of(quoted).is_none() && quoted.chars().nth(1).is_some() || matches!(quoted, "0." | "1.")
}
