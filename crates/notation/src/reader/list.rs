//! Boards written as list literals.

use super::cells::{Style, stray_row};
use super::error::{ReadError, refuse, second_board};
use super::legend::CUT_SHORT;
use super::lexer::{Lexer, Token};
use super::locate::{Located, Nesting, first_list, is_row_string};
use super::reading::Found;
use super::rows::Rows;
use super::text::{excerpt, is_digit, is_space, line_of, number, offset_of, pieces};

/// Names under which a list of pairs holds coordinates.
const COORDINATE_NAMES: &str = "marks walls knights obstacles blocked coords coordinates positions points squares";

pub fn read(text: &str, found: Located<'_>) -> Result<Found, ReadError> {
    let mut list = List { text, lexer: Lexer::new(found.from), rows: Rows::default(), seen: Seen::default() };
    match found.nesting {
        Nesting::Nested => list.read_nested()?,
        Nesting::Bare => list.read_bare()?,
    }
    let List { lexer, rows, seen, .. } = list;
    let before = &text[..offset_of(text, found.from)];
    let after = lexer.rest;
    check_after(text, after)?;
    if let Some(row) = stray_row(before).or_else(|| stray_row(after)) {
        return Err(second_board(text, row));
    }
    let has_other_lines = |side: &str| side.trim_matches(is_space).contains('\n');
    let skipped: &[&str] =
        if has_other_lines(before) || has_other_lines(after) { &["the text around the list"] } else { &[] };
    let form = match found.nesting {
        _ if seen.row_strings => "a list of rows",
        Nesting::Nested => "a nested list",
        Nesting::Bare => "a matrix",
    };
    let board = rows.finish(form, skipped)?;
    let size = board.reading.marks.size();
    let line = line_of(text, found.from);

    let outer = &found.from[..1];
    let is_wrapped = found.nesting == Nesting::Nested && outer != "(";
    let could_be_reshaped =
        before.contains(is_digit) || after.contains(is_digit) || seen.wrapped_line || seen.quoted_cell;
    if size.rows == 1 && size.cols > 1 && !is_wrapped && !seen.row_strings && could_be_reshaped {
        refuse!("The list on line {line} does not show where its rows end. Put each row in brackets of its own.");
    }
    let tuples = seen.tuple && (is_wrapped || found.nesting == Nesting::Bare);
    if size.cols == 2 && !seen.row_strings && !seen.quoted_cell && (tuples || names_coordinates(before)) {
        refuse!(
            "The pairs on line {line} could be coordinates. If they are rows, give them as [[0, 1], [1, 0]] alone."
        );
    }
    if let Some([rows, cols]) = declared_size(before)
        // A C string needs room for its terminator.
        && (rows != size.rows || cols != size.cols && !seen.row_strings)
    {
        refuse!("The list on line {line} is declared as {rows}×{cols}, but its rows make {size}.");
    }
    if found.nesting == Nesting::Bare {
        for side in [before, after] {
            if let Some(other) = side.lines().find(|line| line.trim_start_matches(is_space).starts_with(outer)) {
                return Err(unexpected(text, other));
            }
        }
    }
    Ok(board)
}

/// What the rows were made of, for the checks that need the whole board.
#[derive(Default)]
struct Seen {
    row_strings: bool,
    quoted_cell: bool,
    tuple: bool,
    wrapped_line: bool,
}

struct List<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    rows: Rows<'a>,
    seen: Seen,
}

impl<'a> List<'a> {
    fn next(&mut self, opening: &str) -> Result<(Token, &'a str), ReadError> {
        match self.lexer.next() {
            Some(token) => Ok(token),
            None => refuse!("The {opening} on line {} is never closed.", line_of(self.text, opening)),
        }
    }

    fn read_nested(&mut self) -> Result<(), ReadError> {
        let (_, opening) = self.next("")?;
        // Words may only lead up to a row, as `vec!` and `new int[]` do.
        let (mut may_lead, mut leader) = (true, None);
        loop {
            let (token, word) = self.next(opening)?;
            match token {
                Token::Open(bracket) => {
                    self.seen.tuple |= bracket == '(' && leader.is_none();
                    self.read_row(word, Nesting::Nested)?;
                    (may_lead, leader) = (false, None);
                }
                Token::Word | Token::Subscript if may_lead && could_lead(word) => leader = Some(word),
                Token::Comma | Token::Semicolon if leader.is_none() => may_lead = true,
                Token::LineEnd if leader.is_none() => {}
                Token::Close(bracket) if leader.is_none() && opening.starts_with(bracket) => return Ok(()),
                _ => return Err(unexpected(self.text, leader.unwrap_or(word))),
            }
        }
    }

    fn read_bare(&mut self) -> Result<(), ReadError> {
        let (_, mut opening) = self.next("")?;
        self.seen.tuple = opening == "(";
        let mut divides_itself = self.read_row(opening, Nesting::Bare)? > 1;
        loop {
            let mut ahead = self.lexer.clone();
            let is_gap = |token| matches!(token, Token::Comma | Token::LineEnd);
            let is_separated = ahead.clone().next().is_some_and(|(token, _)| is_gap(token));
            let Some((Token::Open(_), word)) = ahead.find(|&(token, _)| !is_gap(token)) else { return Ok(()) };
            (self.lexer, opening) = (ahead, word);
            divides_itself |= self.read_row(opening, Nesting::Bare)? > 1;
            if divides_itself || !is_separated {
                return Err(second_board(self.text, opening));
            }
        }
    }

    /// Reads up to the closing bracket, and says how many rows that made.
    fn read_row(&mut self, opening: &str, nesting: Nesting) -> Result<usize, ReadError> {
        let (mut rows, mut semicolons) = (0, 0);
        let mut after_item = false;
        loop {
            let (token, word) = self.next(opening)?;
            let mut ends_row = false;
            match token {
                Token::Quoted if is_row_string(word) && self.rows.pending() == 0 => {
                    if nesting == Nesting::Nested && rows > 0 {
                        return Err(unexpected(self.text, word));
                    }
                    self.read_row_string(word)?;
                    ends_row = true;
                }
                Token::Quoted | Token::Word => {
                    self.seen.quoted_cell |= token == Token::Quoted;
                    self.rows.push(word)?;
                }
                Token::Comma if after_item => {}
                // OCaml puts one after every square, and MATLAB after every row.
                Token::Semicolon if nesting == Nesting::Nested && self.rows.pending() == semicolons + 1 => {
                    semicolons += 1;
                }
                Token::Semicolon | Token::LineEnd if nesting == Nesting::Bare => {
                    ends_row = after_item;
                    self.seen.wrapped_line |= !after_item && self.rows.pending() > 0;
                }
                Token::LineEnd => continue,
                Token::Close(bracket) if opening.starts_with(bracket) => ends_row = true,
                _ => return Err(unexpected(self.text, word)),
            }
            after_item = matches!(token, Token::Quoted | Token::Word);
            let is_closed = matches!(token, Token::Close(_));
            if ends_row && (self.rows.pending() > 0 || is_closed && rows == 0) {
                self.rows.end_row()?;
                rows += 1;
            }
            if is_closed {
                return Ok(rows);
            }
        }
    }

    fn read_row_string(&mut self, row: &'a str) -> Result<(), ReadError> {
        self.seen.row_strings = true;
        let style = Style::of(row).unwrap_or(Style::Characters);
        self.rows.push_line(row, style)?;
        self.rows.check_spaces(self.text, row, style, style.spells_open(row))
    }
}

fn could_lead(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphabetic() || c == '&' || c == '[') && !word.ends_with([':', '='])
}

fn unexpected(text: &str, word: &str) -> ReadError {
    let line = line_of(text, word);
    ReadError(if word == "..." {
        format!("{CUT_SHORT}: it breaks off on line {line}.")
    } else {
        format!("The “{}” on line {line} does not belong in a board. Write out every row in full.", excerpt(word))
    })
}

/// Refuses code that goes on to change the list, and a second list.
fn check_after(text: &str, after: &str) -> Result<(), ReadError> {
    let mut is_attached = true;
    let mut after_index = false;
    for (token, word) in Lexer::new(after) {
        let is_operation = word.starts_with(['*', '+']) || word.starts_with('.') && word != ".";
        match (token, word) {
            (Token::Close(_), _) => continue,
            (Token::Word, _) if is_attached && is_operation => return Err(unexpected(text, word)),
            (Token::Open('['), _) if is_attached => return Err(unexpected(text, word)),
            (Token::Word, "'") if offset_of(after, word) == 0 && !text.contains(',') => {
                return Err(unexpected(text, word));
            }
            (Token::Word, "=" | "=0" | "=1") if after_index => {
                refuse!("Line {} changes the board. Give the board as it ends up.", line_of(text, word))
            }
            _ => {}
        }
        is_attached = false;
        after_index = token == Token::Subscript;
    }
    match first_list(after) {
        Ok(None) => Ok(()),
        Ok(Some(other)) => Err(second_board(text, other.from)),
        Err(_) => Err(second_board(text, after.trim_matches(is_space))),
    }
}

fn names_coordinates(before: &str) -> bool {
    let name = pieces(before, |c| !c.is_ascii_alphabetic()).last().unwrap_or("");
    COORDINATE_NAMES.split(' ').any(|known| known.eq_ignore_ascii_case(name))
}

/// The size in a declaration such as `int a[2][3] =`.
fn declared_size(before: &str) -> Option<[u32; 2]> {
    let mut sides = [None; 2];
    for (token, word) in Lexer::new(before) {
        match token {
            Token::Subscript => sides = [sides[1], number(word.trim_matches(|c: char| !c.is_ascii_alphanumeric()))],
            Token::Semicolon => sides = [None; 2],
            _ => {}
        }
    }
    Some([sides[0]?, sides[1]?])
}
