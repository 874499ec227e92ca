//! The numbers that a judge puts above a board, and those under it.

use engine::board::Size;

use super::cell::Meaning;
use super::divider::Divider;
use super::error::ReadError;
use super::table::Table;
use super::text::{is_digit, is_frame, numbers_in, pieces, words};
use crate::digits::digits;

#[derive(Clone, Default)]
pub struct Stated<'a> {
    numbers: Vec<u32>,
    lines: Vec<&'a str>,
}

/// How many of the first lines could state a size. The last cannot.
pub fn most_lines(lines: &[&str]) -> usize {
    let mut stated = Stated::default();
    lines.iter().take(lines.len().saturating_sub(1)).take_while(|line| stated.push(line)).count()
}

impl<'a> Stated<'a> {
    /// Adds a line such as `3`, `2 3` or `2x3`, and says whether it could.
    fn push(&mut self, line: &'a str) -> bool {
        let bare = line.trim_matches(is_frame);
        let side = |word: &str| digits(word).filter(|_| !word.starts_with('0'));
        let sides = pieces(bare, |c| is_frame(c) || matches!(c, 'x' | 'X' | '×')).take(4);
        let Some(added) = sides.map(side).collect::<Option<Vec<u32>>>() else { return false };
        // A 1 on a line of its own counts the test cases, unless it counts the rows.
        let before = if self.numbers == [1] && added.len() > 1 { &[][..] } else { &self.numbers };
        let most = if line.contains([',', ';']) { 2 } else { 3 };
        let is_bare = bare.starts_with(is_digit) && !line.contains('|');
        let is_size = is_bare && before.len() < 2 && before.len() + added.len() <= most;
        if is_size {
            self.numbers = [before, &added].concat();
            self.lines.push(line);
        }
        is_size && self.lines.len() <= 3
    }

    /// Takes it from the top of the table, and drops the lines of numbers under its rows.
    pub fn take(table: &mut Table<'a>, has_header: bool) -> Self {
        let (widths, most, mut stated) = (table.widths(), most_lines(&table.rows), Self::default());
        for top in 0..most {
            let (line, mut with_it) = (table.rows[top], stated.clone());
            with_it.push(line);
            let below =
                Size::new((widths.len() - top - 1) as u32, widths[top + 1].max(widths[widths.len() - 1]) as u32);
            let agrees = !has_header && with_it.numbers.len() < 3 && with_it.agrees_with(below, table.meaning);
            let usual_width = if top + 1 == most { widths[most] } else { 0 };
            let is_size = match could_be_row(table, top, &widths[top..], usual_width) {
                true if agrees && table.is_whole(&widths[top..]) && stated.numbers != [1] => {
                    top == 0 && table.ask("The first line of numbers could be a size or a row.")
                }
                is_row => !is_row || agrees,
            };
            if !is_size {
                break;
            }
            table.skipped.add("the size", line);
            stated = with_it;
        }
        table.rows.drain(..stated.lines.len());
        stated.drop_numbers_below(table, &widths[stated.lines.len()..]);
        stated
    }

    /// Such as a judge's queries, but only those that cannot be rows, not even ones that are cut short.
    fn drop_numbers_below(&self, table: &mut Table<'a>, widths: &[usize]) {
        let (rows, meaning) = (&table.rows, table.meaning);
        let is_past_the_rows = |&at: &usize| {
            let (line, above) = (rows[at], rows[at - 1]);
            let is_new =
                |digit| line.contains(digit) && !above.contains(digit) && (digit > '1' || !above.contains(is_digit));
            let is_foreign = meaning == Meaning::Marks && ('0'..='9').any(is_new) && words(above).next().is_some();
            let differs = || widths[at] != widths[at - 1] || Divider::of(line, meaning) != Divider::of(above, meaning);
            let is_stated =
                || widths[0] == widths[at - 1] && self.agrees_with(Size::new(at as u32, widths[0] as u32), meaning);
            match self.numbers.first() {
                Some(&count) => count as usize == at && is_stated() && (is_foreign || differs()),
                None => is_foreign && at > 1 && differs() && !rows[0].starts_with([',', ';', '\t']),
            }
        };
        let numbered = rows.iter().rev().take_while(|row| row.len() < 100 && numbers_in(row).is_some()).count();
        if let Some(end) = ((rows.len() - numbered).max(1)..rows.len()).find(is_past_the_rows) {
            table.rows.drain(end..).for_each(|line| table.skipped.add("the numbers below the board", line));
        }
    }

    fn agrees_with(&self, size: Size, meaning: Meaning) -> bool {
        let is = |rows, cols| size == Size::new(rows, cols);
        match self.numbers[..] {
            [] => true,
            // Judges give one row of numbers under its length.
            [side] => is(side, side) || meaning == Meaning::Numbers && is(1, side),
            [1, side] if self.lines.len() > 1 && is(side, side) => true,
            [rows, cols, ..] => is(rows, cols) || size.rows > 1 && is(cols, rows),
        }
    }

    pub fn check(&self, table: &Table<'_>) -> Result<(), ReadError> {
        match self.lines.last() {
            Some(line) if !self.agrees_with(table.size()?, table.meaning) => Err(table.disagrees_with(line)),
            _ => Ok(()),
        }
    }
}

/// Whether a line that could state a size would also pass for the first of the rows, which have these widths.
fn could_be_row(table: &Table<'_>, top: usize, widths: &[usize], usual_width: usize) -> bool {
    let (line, next, is_whole) = (table.rows[top], table.rows[top + 1], table.is_whole(widths));
    let fits = is_whole || widths[0] == usual_width || widths[0] > 1 && widths.get(2) == Some(&widths[0]);
    let has_squares = table.divider.tally(line, table.meaning).unknown == 0 || is_whole && line.contains('\t');
    let next_is_cut_short = matches!(widths, [_, 1 | 2]) && words(line).count() == 3 && !next.contains(['.', '#']);
    next_is_cut_short || fits && has_squares && (next.contains(is_digit) || table.divider.is_sign())
}
