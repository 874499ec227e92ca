//! Splits one line into cells, and judges how much it looks like a row.

use super::symbol::{Kind, MARKS, Symbol};
use super::text::{is_space, pieces, split_where};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Cells end at this character, and may be empty.
    Delimited(char),
    Spaced,
    Characters,
}

/// In the order in which they are tried.
pub const DELIMITERS: [char; 4] = ['\t', '|', ';', ','];

pub const PIPES: Style = Style::Delimited('|');

/// The end of a line at which a cell stands.
#[derive(Clone, Copy)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];
}

impl Style {
    /// The first style in which at least half of the line's cells are squares.
    pub fn of(line: &str) -> Option<Self> {
        for delimiter in DELIMITERS {
            let style = Self::Delimited(delimiter);
            if line.contains(delimiter) && style.tally(line).is_half_known() {
                return Some(style);
            }
        }
        let bare = line.trim_matches(is_frame);
        let is_one_word = bare.len() > 2 && bare.is_ascii() && Symbol::of(bare).is_some();
        if (is_one_word || bare.contains(is_space)) && Self::Spaced.tally(line).is_half_known() {
            return Some(Self::Spaced);
        }
        Self::Characters.tally(line).is_half_known().then_some(Self::Characters)
    }

    pub fn cells(self, line: &str) -> Cells<'_> {
        let line = if self.is_delimited() { line } else { line.trim_matches(is_frame) };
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
    pub fn peel(self, line: &str, side: Side) -> Option<(&str, &str)> {
        let (line, separator) = match self {
            Self::Delimited(delimiter) => (line, delimiter),
            _ => (line.trim_matches(is_frame), ' '),
        };
        match side {
            Side::Left => line.split_once(separator).map(|(cell, rest)| (unquote(cell), rest)),
            Side::Right => line.rsplit_once(separator).map(|(rest, cell)| (unquote(cell), rest)),
        }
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
    pub fn next_among(&mut self, symbols: u32) -> Option<Symbol> {
        if self.style != Style::Characters {
            return None;
        }
        let rest = self.rest?;
        let symbol = Symbol::of_byte(*rest.as_bytes().first()?)?;
        if symbol.bit() & symbols == 0 {
            return None;
        }
        self.rest = rest.get(1..);
        Some(symbol)
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest.take()?;
        match self.style {
            Style::Characters => {
                let (cell, after) = rest.split_at(rest.chars().next()?.len_utf8());
                self.rest = Some(after);
                Some(cell)
            }
            Style::Spaced => {
                let is_gap = |c| is_space(c) || c == '|';
                let (cell, after) = split_where(rest.trim_start_matches(is_gap), is_gap);
                self.rest = Some(after);
                if cell.is_empty() { None } else { Some(unquote(cell)) }
            }
            Style::Delimited(delimiter) => {
                let (cell, after) = split_where(rest, |c| c == delimiter);
                self.rest = after.strip_prefix(delimiter);
                Some(unquote(cell))
            }
        }
    }
}

/// What may stand around a row without being part of it.
pub fn is_frame(c: char) -> bool {
    is_space(c) || matches!(c, '"' | '\'' | '|' | ',' | ';')
}

fn unquote(cell: &str) -> &str {
    cell.trim_matches(|c| is_space(c) || matches!(c, '"' | '\''))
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
    pieces(line, |c| c.is_ascii() && !c.is_ascii_alphabetic()).any(|word| word.len() > 1 && squares_in(word).is_none())
}

/// The first line that holds several squares and nothing else.
pub fn stray_row(text: &str) -> Option<&str> {
    text.lines().find(|line| {
        let tally = Style::of(line).map(|style| style.tally(line)).unwrap_or_default();
        tally.known > 1 && tally.unknown == 0 && line.contains(|c| !matches!(c, '-' | '_' | '*' | ' '))
    })
}
