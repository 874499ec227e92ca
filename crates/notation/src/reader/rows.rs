//! Gathers cells into a board, and checks that they make one.

use engine::board::{Size, Square, SquareSet};

use super::cells::{Style, is_frame};
use super::error::{ReadError, refuse};
use super::legend::{Sign, interpret, unknown};
use super::limits::{admits, too_large};
use super::reading::Found;
use super::symbol::{Kind, Symbol};
use super::text::{excerpt, is_space, line_of};

/// With more signs of no fixed meaning, it is a text or a table of numbers.
const MAX_OTHER_SIGNS: u8 = 6;

#[derive(Default)]
pub struct Rows<'a> {
    /// Each square's code, in row order: its symbol's, or for any other sign one past those.
    squares: Vec<u8>,
    widths: Vec<u32>,
    /// The square that the next cell fills.
    next: Square,
    seen: u32,
    met: Vec<Met<'a>>,
    pub other_signs: u8,
}

/// Where a sign first stands.
struct Met<'a> {
    code: u8,
    cell: &'a str,
    square: Square,
}

impl<'a> Rows<'a> {
    pub fn push(&mut self, cell: &'a str) -> Result<(), ReadError> {
        let code = match Symbol::of(cell) {
            Some(symbol) => self.code_of_symbol(symbol, cell),
            None => self.code_of_other(cell)?,
        };
        self.squares.push(code);
        self.next.col += 1;
        Ok(())
    }

    fn code_of_symbol(&mut self, symbol: Symbol, cell: &'a str) -> u8 {
        if self.seen & symbol.bit() == 0 {
            self.seen |= symbol.bit();
            let cell = if cell.starts_with(['0', '1']) { &cell[..1] } else { cell };
            self.met.push(Met { code: symbol.code(), cell, square: self.next });
        }
        symbol.code()
    }

    fn code_of_other(&mut self, cell: &'a str) -> Result<u8, ReadError> {
        let cell = if matches!(cell, "-1." | "-1.0") { "-1" } else { cell };
        if let Some(met) = self.met.iter().find(|met| met.cell == cell) {
            return Ok(met.code);
        }
        let is_sign =
            cell == "-1" || cell.chars().nth(1).is_none() && !cell.starts_with(|c| is_frame(c) || c == '\u{fffd}');
        if !is_sign || self.other_signs == MAX_OTHER_SIGNS {
            let first = self.met.iter().find(|met| is_sign && met.code >= Symbol::CODES);
            return Err(first.map_or_else(|| unknown(excerpt(cell), self.next), |met| unknown(met.cell, met.square)));
        }
        let code = Symbol::CODES + self.other_signs;
        self.other_signs += 1;
        self.met.push(Met { code, cell, square: self.next });
        Ok(code)
    }

    pub fn end_row(&mut self) -> Result<(), ReadError> {
        self.widths.push(self.next.col);
        let size = Size::new(self.next.row + 1, self.next.col);
        self.next = Square::new(size.rows, 0);
        if admits(size) { Ok(()) } else { Err(too_large()) }
    }

    /// How many cells the unfinished row has.
    pub fn pending(&self) -> u32 {
        self.next.col
    }

    pub fn push_line(&mut self, line: &'a str, style: Style) -> Result<(), ReadError> {
        let mut cells = style.cells(line);
        loop {
            while let Some(symbol) = cells.next_among(self.seen) {
                self.squares.push(symbol.code());
                self.next.col += 1;
            }
            let Some(cell) = cells.next() else { return Ok(()) };
            self.push(cell)?;
        }
    }

    /// Refuses a line such as `# #`, which has two squares or three.
    pub fn check_spaces(&self, text: &str, line: &str, style: Style, spells_open: bool) -> Result<(), ReadError> {
        let suspect = match style {
            Style::Delimited(_) => "",
            _ if !spells_open && !self.has(Kind::One) => line,
            Style::Spaced => "",
            Style::Characters => line.trim_matches(is_frame),
        };
        // Every row of a character grid passes through here, and bytes are quicker to search than characters.
        if suspect.bytes().any(|byte| is_space(byte.into())) {
            refuse!("The spaces on line {} could be open squares. Write those as dots.", line_of(text, line));
        }
        Ok(())
    }

    fn has(&self, kind: Kind) -> bool {
        self.met.iter().any(|met| Symbol::of_code(met.code).map(Symbol::kind) == Some(kind))
    }

    /// `skipped` names what the text held besides the board.
    pub fn finish(self, form: &str, skipped: &[&str]) -> Result<Found, ReadError> {
        let size = Size::new(self.next.row, self.common_width()?);
        if size.is_empty() {
            refuse!("The board has no squares.");
        }
        let sign = |met: &Met<'_>| Sign {
            text: met.cell.into(),
            symbol: Symbol::of_code(met.code),
            first: met.square,
            squares: SquareSet::with_byte(size, &self.squares, met.code),
        };
        let found = interpret(self.met.iter().map(sign).collect(), size, form);
        let skipped = skipped.join(" and ");
        Ok(match (skipped.is_empty(), self.has(Kind::Blank)) {
            (true, false) => found,
            (true, true) => found.noting("Read empty cells as open squares."),
            (false, false) => found.noting(&format!("Skipped {skipped}.")),
            (false, true) => found.noting(&format!("Skipped {skipped}, and read empty cells as open squares.")),
        })
    }

    fn common_width(&self) -> Result<u32, ReadError> {
        let usual = match self.widths[..] {
            [_, second, third, ..] if second == third => second,
            [first, ..] => first,
            [] => 0,
        };
        let Some(row) = self.widths.iter().position(|&width| width != usual) else { return Ok(usual) };
        let width = self.widths[row];
        let place = match ["first", "second", "third"].get(row) {
            Some(ordinal) => format!("The {ordinal} row"),
            None => format!("Row {} from the top", row + 1),
        };
        let plural = if width == 1 { "" } else { "s" };
        let others = if self.widths.len() == 2 { "first has" } else { "others have" };
        refuse!("{place} has {width} square{plural} where the {others} {usual}.")
    }
}
