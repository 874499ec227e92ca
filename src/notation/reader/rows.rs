//! Gathers cells into a board, and checks that they make one.

use super::cells::{Style, is_frame};
use super::error::{ReadError, refuse};
use super::limits::{admits, too_large};
use super::reading::Reading;
use super::symbol::{Kind, Symbol};
use super::text::{excerpt, is_digit, is_space, line_of};
use crate::board::{Size, Square, SquareSet};

#[derive(Default)]
pub struct Rows<'a> {
    /// 1 for a mark and 0 for an open square, in row order.
    squares: Vec<u8>,
    widths: Vec<u32>,
    /// The square that the next cell fills.
    next: Square,
    seen: u32,
    /// The first open square that is spelt out.
    first_open: Option<(Kind, &'a str)>,
    first_mark: Option<(Kind, &'a str)>,
    first_blank: Option<Square>,
    marked_by: String,
}

impl<'a> Rows<'a> {
    pub fn push(&mut self, cell: &'a str) -> Result<(), ReadError> {
        let Some(symbol) = Symbol::of(cell) else { return Err(unknown(cell, self.next)) };
        if self.seen & symbol.bit() == 0 {
            self.meet(symbol, cell)?;
        }
        self.squares.push(symbol.is_mark().into());
        self.next.col += 1;
        Ok(())
    }

    fn meet(&mut self, symbol: Symbol, cell: &'a str) -> Result<(), ReadError> {
        self.seen |= symbol.bit();
        if symbol.kind() == Kind::Blank {
            self.first_blank = Some(self.next);
            return Ok(());
        }
        let cell = excerpt(cell);
        let first = if symbol.is_mark() { &mut self.first_mark } else { &mut self.first_open };
        let (kind, earlier) = *first.get_or_insert((symbol.kind(), cell));
        if kind != symbol.kind() {
            let meaning = if symbol.is_mark() { "marks" } else { "open squares" };
            refuse!(
                "The {cell} on square {} may not mean the same as the {earlier} before it. Write all {meaning} one way.",
                self.next
            );
        }
        if symbol.is_mark() {
            if !self.marked_by.is_empty() {
                self.marked_by.push_str(", ");
            }
            self.marked_by.push_str(if cell.starts_with('1') { "1" } else { cell });
        }
        Ok(())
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
                self.squares.push(symbol.is_mark().into());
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
            _ if !spells_open && !matches!(self.first_mark, Some((Kind::One, _))) => line,
            Style::Spaced => "",
            Style::Characters => line.trim_matches(is_frame),
        };
        // Every row of a character grid passes through here, and bytes are quicker to search than characters.
        if suspect.bytes().any(|byte| is_space(byte.into())) {
            refuse!("The spaces on line {} could be open squares. Write those as dots.", line_of(text, line));
        }
        Ok(())
    }

    /// `skipped` names what the text held besides the board.
    pub fn finish(self, form: &str, skipped: &[&str]) -> Result<Reading, ReadError> {
        let size = Size::new(self.next.row, self.common_width()?);
        if size.is_empty() {
            refuse!("The board has no squares.");
        }
        let mut note = String::new();
        if !skipped.is_empty() {
            note = format!("Skipped {}", skipped.join(" and "));
        }
        if let Some(blank) = self.first_blank {
            if let Some((kind, open)) = self.first_open
                && kind != Kind::Zero
            {
                refuse!("Square {blank} is empty, so {open} could be a mark. Write all open squares one way.");
            }
            note.push_str(if note.is_empty() { "Read" } else { ", and read" });
            note.push_str(" empty cells as open squares");
        }
        let note = if note.is_empty() { None } else { Some(note + ".") };
        let marks = SquareSet::from_bytes(size, &self.squares).unwrap_or_default();
        Ok(Reading { marks, form: form.into(), marked_by: self.marked_by, note })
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

pub const CUT_SHORT: &str = "The ... stands for missing squares. Print the whole board";

fn unknown(cell: &str, square: Square) -> ReadError {
    if cell == "..." {
        return ReadError(format!("{CUT_SHORT}: it breaks off at square {square}."));
    }
    let advice = match cell {
        "S" | "T" | "E" | "G" => "Make it open, and set the start and target afterwards",
        _ if cell.contains(is_digit) => "Give 0 or 1 for every square, not counts or coordinates",
        _ => "Write marks as 1, # or N, and open squares as 0 or a dot",
    };
    ReadError(format!("The {} on square {square} is neither a mark nor an open square. {advice}.", excerpt(cell)))
}
