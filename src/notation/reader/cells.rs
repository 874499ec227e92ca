//! Splits one line into cells, and judges how much it looks like a row.

use super::symbol::{Kind, MARKS, Symbol};
use super::text::{has, is_space, offset_of, pieces, split, trim};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Cells end at this byte, and may be empty.
    Delimited(u8),
    Spaced,
    Characters,
}

pub const PIPES: Style = Style::Delimited(b'|');

impl Style {
    /// The first style in which at least half of the line's cells are squares.
    pub fn of(line: &str) -> Option<Self> {
        for delimiter in *b"\t|;," {
            let style = Self::Delimited(delimiter);
            if line.bytes().any(|byte| byte == delimiter) && style.tally(line).is_half_known() {
                return Some(style);
            }
        }
        let bare = trim(line, is_frame);
        let is_one_word = bare.len() > 2 && bare.is_ascii() && Symbol::of(bare).is_some();
        if (is_one_word || has(bare, is_space)) && Self::Spaced.tally(line).is_half_known() {
            return Some(Self::Spaced);
        }
        Self::Characters.tally(line).is_half_known().then_some(Self::Characters)
    }

    pub fn cells(self, line: &str) -> Cells<'_> {
        let line = if self.is_delimited() { line } else { trim(line, is_frame) };
        Cells { style: self, rest: Some(line) }
    }

    pub fn is_delimited(self) -> bool {
        matches!(self, Self::Delimited(_))
    }

    /// Whether the line writes out an open square.
    pub fn spells_open(self, line: &str) -> bool {
        let mut cells = self.cells(line);
        loop {
            while cells.next_among(MARKS).is_some() {}
            let Some(cell) = cells.next() else { return false };
            if Symbol::of(cell).is_some_and(|symbol| !symbol.is_mark() && symbol.kind() != Kind::Blank) {
                return true;
            }
        }
    }

    pub fn tally(self, line: &str) -> Tally {
        let mut tally = Tally::default();
        for cell in self.cells(line) {
            tally.cells += 1;
            match Symbol::of(cell) {
                None => tally.unknown += 1,
                Some(symbol) if symbol.kind() == Kind::Blank => {}
                Some(_) => tally.known += 1,
            }
        }
        tally
    }

    /// The line's first or last cell and the rest of it, if it has several.
    pub fn peel(self, line: &str, last: bool) -> Option<(&str, &str)> {
        let (line, separator) = match self {
            Self::Delimited(delimiter) => (line, delimiter),
            _ => (trim(line, is_frame), b' '),
        };
        let is_separator = |byte| byte == separator;
        let at = if last { line.bytes().rposition(is_separator) } else { line.bytes().position(is_separator) }?;
        let (before, after) = (split(line, at).0, split(line, at + 1).1);
        Some(if last { (unquote(after), before) } else { (unquote(before), after) })
    }
}

/// A line's cells, counted. Blank ones are neither known nor unknown.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub cells: usize,
    pub known: usize,
    pub unknown: usize,
}

impl Tally {
    fn is_half_known(self) -> bool {
        self.known > 0 && self.known >= self.unknown
    }
}

pub struct Cells<'a> {
    style: Style,
    rest: Option<&'a str>,
}

impl Cells<'_> {
    /// Takes the next cell of a character grid if it is one of these symbols: the fast path for large boards.
    #[inline(always)]
    pub fn next_among(&mut self, symbols: u32) -> Option<Symbol> {
        let rest = self.rest.filter(|_| self.style == Style::Characters)?;
        let symbol = Symbol::of_byte(*rest.as_bytes().first()?).filter(|symbol| symbol.bit() & symbols != 0)?;
        self.rest = rest.get(1..);
        Some(symbol)
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest.take()?;
        let end = match self.style {
            Style::Characters => {
                let (cell, after) = split(rest, rest.chars().next()?.len_utf8());
                self.rest = Some(after);
                return Some(cell);
            }
            Style::Spaced => {
                let cell = pieces(rest, |byte| is_space(byte) || byte == b'|').next()?;
                self.rest = Some(split(rest, offset_of(rest, cell) + cell.len()).1);
                return Some(unquote(cell));
            }
            Style::Delimited(delimiter) => rest.bytes().position(|byte| byte == delimiter).unwrap_or(rest.len()),
        };
        self.rest = rest.get(end + 1..);
        Some(unquote(split(rest, end).0))
    }
}

/// What may stand around a row without being part of it.
pub fn is_frame(byte: u8) -> bool {
    is_space(byte) || matches!(byte, b'"' | b'\'' | b'|' | b',' | b';')
}

fn unquote(cell: &str) -> &str {
    trim(cell, |byte| is_space(byte) || matches!(byte, b'"' | b'\''))
}

/// How many squares the text spells, if it spells nothing else.
pub fn squares_in(word: &str) -> Option<usize> {
    if Symbol::of(word).is_some() {
        return Some(1);
    }
    let mut squares = 0;
    for cell in Style::Characters.cells(word) {
        Symbol::of(cell)?;
        squares += 1;
    }
    Some(squares)
}

/// Whether the line has two letters together that do not spell squares.
pub fn has_word(line: &str) -> bool {
    pieces(line, |byte| byte.is_ascii() && !byte.is_ascii_alphabetic())
        .any(|word| word.len() > 1 && squares_in(word).is_none())
}

/// The first line that holds several squares and nothing else.
pub fn stray_row(text: &str) -> Option<&str> {
    pieces(text, |byte| byte == b'\n').find(|line| {
        let tally = Style::of(line).map(|style| style.tally(line)).unwrap_or_default();
        tally.known > 1 && tally.unknown == 0 && has(line, |byte| !matches!(byte, b'-' | b'_' | b'*' | b' '))
    })
}
