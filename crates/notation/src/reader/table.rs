//! The cells of a board, before they have a meaning.

use engine::board::Size;
use engine::count::{counted, grouped};
use engine::text::listed;

use super::cell::Meaning;
use super::divider::{Divider, Side};
use super::error::{ReadError, refuse, unexpected};
use super::reading::Found;
use super::text::{excerpt, is_frame, line_of};

/// Rows stay slices of the text, and are divided when they are read: there may be 16 million cells.
#[derive(Clone, Default)]
pub struct Table<'a> {
    pub text: &'a str,
    pub rows: Vec<&'a str>,
    pub divider: Divider,
    pub meaning: Meaning,
    /// Reads well after "Read as ".
    pub form: &'static str,
    pub skipped: Skipped,
    /// The first thing that could be a margin or a part of the board, and which it is taken for.
    pub ambiguity: Option<&'static str>,
    pub skips_if_unsure: bool,
}

impl<'a> Table<'a> {
    /// Notes that the text has two readings, and says whether this is the one that skips.
    pub fn ask(&mut self, ambiguity: &'static str) -> bool {
        let is_first = self.ambiguity.is_none();
        self.ambiguity.get_or_insert(ambiguity);
        is_first && self.skips_if_unsure
    }

    pub fn drop_column(&mut self, side: Side) {
        for row in &mut self.rows {
            *row = self.divider.peel(row, side).map_or(row, |(_, rest)| rest);
        }
    }

    pub fn cells(&self, row: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.divider.cells(row, self.meaning)
    }

    /// How many of a line's cells are not empty.
    pub fn filled(&self, line: &'a str) -> usize {
        self.cells(line).filter(|cell| !cell.is_empty()).count()
    }

    pub fn widths(&self) -> Vec<usize> {
        self.rows.iter().map(|row| self.divider.width(row)).collect()
    }

    /// Whether rows so wide make a rectangle, or among numbers a triangle. Two alone, of 2 and 3 cells, are a slip.
    pub fn is_whole(&self, widths: &[usize]) -> bool {
        let grows_by = |step| widths.windows(2).all(|pair| pair[0] > 0 && pair[0] + step == pair[1]);
        grows_by(0) || self.meaning == Meaning::Numbers && grows_by(1) && (widths.len() > 2 || widths[0] == 1)
    }

    pub fn size(&self) -> Result<Size, ReadError> {
        let elided = self.rows.iter().filter(|row| self.divider != Divider::Characters && row.contains(".."));
        // pandas has room for only two in a narrow column.
        let is_dots = |cell: &&str| *cell == "..." || *cell == ".." && self.meaning == Meaning::Numbers;
        if let Some(dots) = elided.flat_map(|row| self.cells(row)).find(is_dots) {
            return Err(unexpected(self.text, dots));
        }
        self.size_of(&self.widths())
    }

    /// Refuses rows so wide, unless they are whole.
    pub fn size_of(&self, widths: &[usize]) -> Result<Size, ReadError> {
        let usual = match *widths {
            _ if widths.iter().all(|&width| width == 0) => refuse!("The board has no squares."),
            [.., last] if self.is_whole(widths) => return Ok(Size::new(widths.len() as u32, last as u32)),
            [_, second, third, ..] if second == third => second,
            _ => widths[0],
        };
        let row = widths.iter().position(|&width| width != usual).unwrap_or(0);
        let ordinal = ["first", "second", "third"].get(row);
        let place = ordinal.map_or_else(|| format!("Row {} from the top", row + 1), |nth| format!("The {nth} row"));
        let others = if widths.len() == 2 { "first has" } else { "others have" };
        refuse!("{place} has {} where the {others} {}.", counted(widths[row] as u64, "square"), grouped(usual))
    }

    /// The error for a size or a header that disagrees with the rows, unless the rows have a fault of their own.
    pub fn disagrees_with(&self, line: &str) -> ReadError {
        let (number, line) = (line_of(self.text, line), excerpt(line));
        let refusal = |size| format!("Line {number}, “{line}”, does not agree with the rows, which make {size}.");
        self.size().map_or_else(|fault| fault, |size| ReadError(refusal(size)))
    }
}

/// What the text held besides the board: each kind of thing, and how it begins.
#[derive(Clone, Default)]
pub struct Skipped(Vec<(&'static str, String)>);

impl Skipped {
    pub fn add(&mut self, what: &'static str, text: &str) {
        let text = text.trim_matches(is_frame);
        match self.0.iter_mut().find(|entry| entry.0 == what) {
            Some((_, quoted)) if !quoted.ends_with('…') => *quoted = excerpt(&format!("{quoted} {text}")),
            Some(_) => {}
            None => self.0.push((what, excerpt(text))),
        }
    }

    /// Puts it at the head of a reading's note.
    pub fn explain(&self, mut found: Found) -> Found {
        let name = |(what, text): &(&str, String)| {
            if text.is_empty() { what.to_string() } else { format!("{what} “{text}”") }
        };
        let names: Vec<String> = self.0.iter().map(name).collect();
        let skipped = (!names.is_empty()).then(|| format!("Skipped {}.", listed(&names, "and")));
        found.reading.note = [skipped, found.reading.note].into_iter().flatten().reduce(|all, next| all + " " + &next);
        found
    }
}
