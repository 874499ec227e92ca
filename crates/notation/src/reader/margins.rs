//! What may stand above or below the rows of a grid: titles, borders and a size.

use engine::board::Size;

use super::cells::{PIPES, Side, Style, has_word, is_frame, squares_in};
use super::text::{is_digit, is_space, number, pieces};

/// Whether the line is a border, or the rule under a Markdown header.
pub fn is_rule(line: &str, style: Style) -> bool {
    if line.contains(|c| !is_space(c) && !matches!(c, '-' | '+' | '=' | ':' | '|')) {
        return false;
    }
    // Dashes alone may be open squares.
    let long_dash = style == PIPES && line.contains("--");
    long_dash || line.len() > 2 && line.contains(['+', '=', ':'])
}

/// Whether the line has words, and fewer squares than other things.
pub fn is_prose(line: &str, style: Style) -> bool {
    has_word(line) && {
        let tally = style.tally(line);
        tally.known <= tally.unknown
    }
}

/// What the rows of a grid look like.
#[derive(Clone, Copy)]
pub struct RowPattern {
    pub style: Style,
    pub width: usize,
    /// Whether open squares are written out, so that blank cells may be padding.
    pub spells_open: bool,
    /// Whether most are left blank, so that none is.
    pub is_sparse: bool,
}

impl RowPattern {
    pub fn is_blank(self, line: &str) -> bool {
        let could_be_open_row =
            self.style.is_delimited() && !self.spells_open && self.style.peel(line, Side::Left).is_some();
        !could_be_open_row && line.trim_matches(is_frame).is_empty()
    }

    /// Whether the line is surely no row, not even a mistyped one. `inner` is its neighbour on the board's side.
    pub fn is_title(self, line: &str, inner: &str) -> bool {
        let words = pieces(line, |c| is_frame(c) || matches!(c, ':' | '=' | '(' | ')' | '/'));
        let hides_row = words.filter_map(squares_in).sum::<usize>() >= self.width;
        if !is_prose(line, self.style) || hides_row {
            return false;
        }
        let tally = self.style.tally(line);
        if tally.cells != self.width || line.contains([':', '=']) {
            return true;
        }
        match self.style {
            Style::Characters if self.is_blank(inner) && tally.known * 2 < tally.cells => true,
            Style::Characters => line.trim_matches(is_frame).contains(is_space),
            // A comment or a Markdown heading.
            Style::Spaced if tally.known == 1 && tally.unknown > 1 => line.starts_with("# "),
            _ if tally.known > 0 => false,
            _ if tally.unknown < tally.cells => self.spells_open,
            // Two named columns are likely to hold coordinates.
            _ => self.width != 2 || self.style == Style::Spaced,
        }
    }

    /// Whether the line would pass for a row.
    pub fn fits(self, line: &str) -> bool {
        let tally = self.style.tally(line);
        tally.cells == self.width && tally.unknown == 0
    }
}

/// The numbers that a judge puts above a board.
#[derive(Default)]
pub struct StatedSize<'a> {
    numbers: Vec<u32>,
    lines: u32,
    /// The last line that gave some.
    pub line: Option<&'a str>,
}

impl<'a> StatedSize<'a> {
    /// Takes a line such as `3`, `2 3` or `2x3`, and says whether it was one.
    pub fn take(&mut self, line: &'a str) -> bool {
        let bare = line.trim_matches(is_frame);
        if !bare.starts_with(is_digit) || !bare.ends_with(is_digit) {
            return false;
        }
        let mut numbers = self.numbers.clone();
        for word in pieces(line, |c| is_frame(c) || matches!(c, 'x' | 'X' | '×')) {
            match number(word) {
                Some(value) if numbers.len() < 4 && !word.starts_with('0') => numbers.push(value),
                _ => return false,
            }
        }
        // A 1 on a line of its own counts the test cases, unless it counts the rows.
        if self.numbers == [1] && numbers.len() > 2 {
            numbers.remove(0);
        }
        self.numbers = numbers;
        self.lines += 1;
        self.line = Some(line);
        true
    }

    pub fn agrees_with(&self, size: Size) -> bool {
        let is = |rows, cols| size == Size::new(rows, cols);
        match self.numbers[..] {
            [] => true,
            [side] => is(side, side),
            [1, side] if self.lines > 1 && is(side, side) => true,
            [rows, cols] | [rows, cols, _] => is(rows, cols) || size.rows > 1 && is(cols, rows),
            _ => false,
        }
    }
}
