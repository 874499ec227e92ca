//! Row and column labels: 0 1 2, a b c, col1 col2, names, or ranks from 8 down to 1.

use super::cell::{Meaning, has_word, squares_in};
use super::divider::{BARS, Divider, SIDES, Side};
use super::error::ReadError;
use super::table::Table;
use super::text::{is_digit, is_frame, offset_of, pieces, split_where, words};
use crate::{digits::digits, names::column_number};

pub const COLUMN_LABELS: &str = "the column labels";
pub const ROW_LABELS: &str = "the row labels";
/// What pandas calls an index that it saved and then read back as a column.
pub const UNNAMED: &str = "Unnamed: 0";
const INDEX_OR_SQUARES: &str = "The first column could number the rows, or be squares.";

/// Labels that count by ones.
#[derive(Clone, Copy, Default)]
pub struct Run {
    count: usize,
    first: u32,
    last: u32,
    has_letters: bool,
}

impl Run {
    /// A line of column labels, which may begin with a name for the row labels.
    fn across(line: &str) -> Option<Self> {
        let mut labels = words(line).peekable();
        labels.next_if(|word| value(word).is_none() && has_word(word));
        labels.try_fold(Self::default(), Self::push).filter(|run| run.count > 0 && run.first <= run.last.min(1))
    }

    /// Row labels in the first or last cell of every row.
    pub fn down(rows: &[&str], divider: Divider, side: Side) -> Option<Self> {
        let run = rows.iter().try_fold(Self::default(), |run, row| run.push(divider.peel(row, side)?.0))?;
        run.has_an_origin().then_some(run)
    }

    /// Cells that count up from 0 or 1, or down to 1.
    pub fn of<'a>(cells: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        cells.into_iter().try_fold(Self::default(), Self::push).filter(Self::has_an_origin)
    }

    fn has_an_origin(&self) -> bool {
        self.count > 0 && (self.first <= 1 && self.first <= self.last || self.last == 1)
    }

    /// Whether these can only be labels. Among marks, 0 1 2 could be squares of which one is wrong.
    pub fn is_unmistakable(self, meaning: Meaning) -> bool {
        self.count > 1 && (self.has_letters || meaning == Meaning::Marks && self.first.max(self.last) > 2)
    }

    fn push(self, word: &str) -> Option<Self> {
        let value = value(word)?;
        let first = if self.count == 0 { value } else { self.first };
        let has_letters = digits(word).is_none();
        let counts_on = value.abs_diff(self.last) == 1 && value.abs_diff(first) as usize == self.count;
        let follows = self.count == 0 || counts_on && has_letters == self.has_letters;
        follows.then_some(Self { count: self.count + 1, first, last: value, has_letters })
    }
}

fn value(word: &str) -> Option<u32> {
    let word = word.trim_matches('*');
    match split_where(word, is_digit) {
        // After Z a sheet goes on with AA.
        (letters, "") if letters.len() == 1 || letters.len() < 4 && !letters.contains(char::is_lowercase) => {
            column_number(letters).map(|col| col + 1)
        }
        // N1 and #1 are squares, -1 is a value, and 01 is a row.
        (name, _) if !name.is_empty() && (squares_in(name).is_some() || !name.starts_with(char::is_alphabetic)) => None,
        (_, number) if number.len() > 1 && number.starts_with('0') => None,
        (_, number) => digits(number),
    }
}

pub fn are_labels(line: &str, meaning: Meaning) -> bool {
    Run::across(line).is_some_and(|run| run.is_unmistakable(meaning))
}

/// Whether a header is blank over a row's first cell, and flush right over each of the others, as pandas and R print it.
/// Its words cannot be counted instead, as a name may have several.
pub fn stands_over_all_but_first(header: &str, row: &str) -> bool {
    let header: Vec<char> = header.trim_end().chars().chain([' ']).collect();
    let mut ends = pieces(row, |c| c == ' ').map(|cell| offset_of(row, cell) + cell.len());
    let is_blank_up_to = |end| header.get(..=end).is_some_and(|start| start.iter().all(|&c| c == ' '));
    header.len() == row.trim_end().len() + 1
        && ends.next().is_some_and(is_blank_up_to)
        && ends.all(|end| matches!(header.get(end - 1..=end), Some(&[last, ' ']) if last != ' '))
}

/// Whether each row begins with letters, and not all of those are squares.
fn has_names_at_left(rows: &[&str], table: &Table<'_>) -> bool {
    let mut firsts = rows.iter().map(|row| table.divider.peel(row, Side::Left).map_or("", |(cell, _)| cell));
    firsts.clone().all(|cell| cell.contains(char::is_alphabetic)) && firsts.any(|cell| !table.meaning.knows(cell))
}

/// Drops a first line such as pandas' `0,1,2`, unless it is a row, and gives it.
pub fn drop_numbered_header<'a>(table: &mut Table<'a>) -> Option<&'a str> {
    let (&line, below) = table.rows.split_first()?;
    let (run, divider, width) = (Run::across(line)?, table.divider, table.divider.width(below.first()?));
    let has_corner = !line.starts_with(is_digit) || run.first == 0 && run.count > 1;
    let has_row_labels = || Run::down(below, divider, Side::Left).is_some() || has_names_at_left(below, table);
    let is_over_labels = run.count + 1 == width && (run.count > 1 || run.first == 0) && has_corner && has_row_labels();
    let is_like_pandas = run.first == 0 && (divider.is_sign() || line.contains("  "));
    let could_be_header = run.count == width && width > 1 && (is_like_pandas || line.contains('|') && run.last > 1);
    let is_header = is_over_labels
        || could_be_header && table.ask("The first line of numbers could be a header, as pandas writes one, or a row.");
    is_header.then(|| table.rows.remove(0)).inspect(|line| table.skipped.add(COLUMN_LABELS, line))
}

/// Drops the row labels, and checks that column labels which count agree with what is left.
pub fn drop_columns<'a>(table: &mut Table<'a>, header: Option<&'a str>) -> Result<(), ReadError> {
    let (divider, meaning, across) = (table.divider, table.meaning, header.and_then(Run::across));
    let width = |table: &Table<'_>| table.rows.first().map_or(0, |row| divider.width(row));
    let is_unnamed = header.is_some_and(|header| header.contains(UNNAMED));
    let names = header.map_or(0, |header| table.filled(header)) - usize::from(is_unnamed && divider == Divider::Spaces);
    for side in SIDES {
        let (run, is_left, width) = (Run::down(&table.rows, divider, side), side == Side::Left, width(table));
        let is_short = is_left && names > 0 && names + 1 == width;
        let has_corner = is_short && header.is_some_and(|header| header.starts_with(is_frame));
        let is_printed = is_left
            && header.zip(table.rows.first()).is_some_and(|(header, row)| stands_over_all_but_first(header, row));
        let is_spare = has_corner || is_printed || across.is_some_and(|across| across.count < width);
        let has_names = || is_left && names > 0 && has_names_at_left(&table.rows, table);
        // pandas numbers its rows from 0, and under a header people number them from 1.
        let could_be_index = |run: Run| {
            let is_like_series = width == 2 && table.rows.iter().all(|row| row.trim().contains("   "));
            let is_like_pandas =
                run.first == 0 && (divider.is_sign() || is_like_series) && (meaning == Meaning::Numbers || width > 2);
            is_left && across.is_none() && (is_short || run.count > 2 && (names == width || is_like_pandas))
        };
        if run
            .is_some_and(|run| is_spare || run.is_unmistakable(meaning) && run.count > 2 || is_short && run.first == 0)
            || has_corner && divider.is_sign() && divider != BARS
            || has_names() && (is_spare || is_short || table.rows.iter().all(|row| has_word(row)))
            || (is_printed || run.is_some_and(could_be_index)) && table.ask(INDEX_OR_SQUARES)
        {
            drop_labels(table, side);
        }
    }
    if is_unnamed
        && Run::down(&table.rows, divider, Side::Left).is_some_and(|run| run.first == 0)
        && table.ask(INDEX_OR_SQUARES)
    {
        drop_labels(table, Side::Left);
    }
    match header.zip(across) {
        Some((header, run)) if run.count != width(table) && run.count > 1 => Err(table.disagrees_with(header)),
        _ => Ok(()),
    }
}

fn drop_labels(table: &mut Table<'_>, side: Side) {
    let labels = table.rows.iter().filter_map(|row| table.divider.peel(row, side));
    labels.for_each(|(label, _)| table.skipped.add(ROW_LABELS, label));
    table.drop_column(side);
}
