//! Finds the tables in what a program printed. Unlike a board's squares, their cells may be any word.
//!
//! 1. `lists` and `lines` say what each line is, and `cells` divides the rows.
//! 2. `blocks` gathers the rows into tables.
//! 3. `margins` takes the labels off each, and checks its shape.

mod blocks;
mod cells;
mod lines;
mod lists;
mod margins;

use super::error::{ReadError, refuse};
use super::surroundings::without_numpy_types;
use super::table::Skipped;
use super::text::{excerpt, is_written, line_of, normalise};
use super::{NOT_TEXT, printouts};
use cells::Commas;

const MAX_BYTES: usize = 128_000;

/// Reads a program's output as tables, each of rows, each of cells as they are written but for their quotes.
///
/// There is at least one table, and each is a rectangle or a triangle. A cell that was left blank is empty. Titles,
/// labels and an answer are skipped, but a first row or column that could be labels or cells stays.
///
/// ```
/// use knightly_notation::reader::read_tables;
///
/// let tables = read_tables("k=0\n1 W\n0 0\nk=1\n0 W\n1 inf\nAnswer: 1").unwrap();
/// assert_eq!(tables, [[["1", "W"], ["0", "0"]], [["0", "W"], ["1", "inf"]]]);
/// ```
///
/// # Errors
/// The text has no table, or one that is ragged or cut short, or has more than 128,000 bytes.
pub fn read_tables(text: &str) -> Result<Vec<Vec<Vec<String>>>, ReadError> {
    if text.len() > MAX_BYTES {
        refuse!("The text is too large: the limit is 128,000 bytes.");
    }
    if text.contains('\0') {
        refuse!("{NOT_TEXT}");
    }
    let text = normalise(&without_colours(text));
    let bare = bare(&text)?;
    let tables = match Commas::of(&bare) {
        Commas::Divide => read(&bare, Commas::Divide),
        Commas::Group => read(&bare, Commas::Group).or_else(|fault| read(&bare, Commas::Divide).or(Err(fault))),
    }?;
    match tables.iter().map(Vec::len).max() {
        Some(rows) => printouts::check_row_count(&text, rows as u32).map(|()| tables),
        None if is_written(&text) => refuse!("No table was found in “{}”. Print it a row to a line.", excerpt(&text)),
        None => refuse!("There is no table here: the text is empty."),
    }
}

fn read(text: &str, commas: Commas) -> Result<Vec<Vec<Vec<String>>>, ReadError> {
    let blocks = blocks::gather(lists::lines(text, commas)?);
    let table = |block| margins::strip(text, block, blocks.len() > 1);
    blocks.iter().map(table).collect()
}

/// Strips what consoles and languages add to printed output. Lines keep their numbers.
fn bare(text: &str) -> Result<String, ReadError> {
    printouts::check_whole(text)?;
    for (sign, fault) in [
        ("[Array]", "has [Array] in place of a row. Print each table by itself"),
        (" empty item", "has items that were never set. Fill the table before it is used"),
        ("[I@", "has an array's address in place of its items. Print it with Arrays.deepToString"),
        ("[J@", "has an array's address in place of its items. Print it with Arrays.deepToString"),
    ] {
        if let Some(at) = text.find(sign) {
            refuse!("Line {} {fault}.", line_of(text, &text[at..]));
        }
    }
    let (mut lines, mut skipped) = (text.lines().collect::<Vec<_>>(), Skipped::default());
    printouts::drop_margins(&mut lines, &mut skipped);
    let plain = printouts::r_matrix(&lines, &mut skipped).unwrap_or_else(|| lines.join("\n"));
    Ok(["Some(", "Decimal(", "Fraction("].into_iter().fold(without_numpy_types(&plain), |text, it| unwrap(&text, it)))
}

/// `3` for `Some(3)`, and `1/8` for `Fraction(1, 8)`.
fn unwrap(text: &str, call: &str) -> String {
    let mut parts = text.split(call);
    let first = parts.next().unwrap_or("").to_owned();
    parts.fold(first, |plain, part| match part.split_once(')') {
        Some((value, rest)) => plain + &value.replace(", ", "/") + rest,
        None => plain + call + part,
    })
}

/// A terminal's escape sequences, which Node writes round every number.
fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next().unwrap_or("").to_owned();
    parts.fold(first, |plain, part| plain + part.split_once(|c: char| c.is_ascii_alphabetic()).map_or(part, |it| it.1))
}
