//! Reads a board from text in whatever form it comes, and refuses where it would have to guess.
//!
//! Marks and numbers take the same three steps, and a text that fails in one is refused for that:
//!
//! 1. `text`, `surroundings` and `printouts` leave the bare text, whose format is then settled.
//! 2. `list` or `grid` finds its `Table` of cells, and records what it skipped.
//! 3. `marks` or `numbers` says what the cells mean.
//!
//! `printed` finds the tables in a program's output with the same parts, and leaves their cells as they are written.

mod brackets;
mod cell;
mod chess;
mod code_around;
mod divider;
mod error;
mod grid;
mod labels;
mod list;
mod marks;
mod numbers;
mod padding;
mod printed;
mod printouts;
mod reading;
mod stated_size;
mod surroundings;
mod table;
mod text;
mod titles;
mod wall_list;

pub use error::{MAX_TEXT_BYTES, ReadError, admits, too_large};
pub use printed::read_tables;
pub use reading::{Found, Reading};

use cell::Meaning;
use error::refuse;
use table::{Skipped, Table};

/// A longer text that is a plain board is not also read as numbers.
const MAX_READ_TWICE: usize = 100_000;
const NOT_TEXT: &str = "This is not UTF-8 text. Save the board as UTF-8 text or CSV, or copy and paste it.";

/// Reads a nested list, a character grid, a table, FEN or chess names.
///
/// ```
/// use engine::board::{Size, Square};
/// use knightly_notation::reader::read_board;
///
/// let reading = read_board("2 3\n...\n..#").unwrap();
/// assert_eq!(reading.marks.size(), Size::new(2, 3));
/// assert!(reading.marks.contains(Square::new(1, 2)));
/// ```
///
/// # Errors
/// The text is broken, too large, or could mean more than one board.
pub fn read_board(text: &str) -> Result<Reading, ReadError> {
    read_one(text).map(|found| found.reading)
}

/// The only reading as marks, with its ends.
pub fn read_one(text: &str) -> Result<Found, ReadError> {
    the_only(read(text, Meaning::Marks)?)
}

/// The only reading as a number on each square.
pub fn read_numbers(text: &str) -> Result<Found, ReadError> {
    the_only(read(text, Meaning::Numbers)?)
}

fn the_only(mut readings: Vec<Found>) -> Result<Found, ReadError> {
    let found = readings.swap_remove(0);
    match (&found.doubt, &found.ambiguity) {
        (Some(doubt), _) => refuse!("{doubt}"),
        (_, Some(ambiguity)) => refuse!("{ambiguity} Give the squares alone, as in [[0, 0, 1], [1, 0, 0]]."),
        _ => Ok(found),
    }
}

/// Every reading of a text, at least one, for a person to choose from. Those as numbers come last.
pub fn read_all(text: &str) -> Result<Vec<Found>, ReadError> {
    let boards = read(text, Meaning::Marks);
    let is_board = boards.as_ref().is_ok_and(|boards| boards[0].doubt.is_none());
    if is_board && text.len() > MAX_READ_TWICE {
        return boards;
    }
    let (are_numbers, are_large) = numbers::survey(text);
    match read(text, Meaning::Numbers) {
        // Without a divider a row of 0 and 1 would be one long number.
        Ok(numbers) if are_numbers && (are_large || numbers[0].reading.marks.size().cols > 1) => {
            Ok([boards.unwrap_or_default(), numbers].concat())
        }
        Err(error) if are_numbers && are_large && !is_board => Err(error),
        _ => boards,
    }
}

/// Reads a text in one way or more. Where there are several readings, each says why.
fn read(given: &str, meaning: Meaning) -> Result<Vec<Found>, ReadError> {
    error::check_length(given, meaning)?;
    let text = text::normalise(given);
    let readings = read_text(&text, meaning);
    let is_sound = readings.as_ref().is_ok_and(|readings| readings[0].doubt.is_none());
    // Quoting these would not tell the user what is wrong. In a title, a letter that was lost does no harm.
    if given.contains('\0') || !is_sound && given.contains(char::REPLACEMENT_CHARACTER) {
        refuse!("{NOT_TEXT}");
    }
    let readings = readings?;
    printouts::check_row_count(&text, readings[0].reading.marks.size().rows).map(|()| readings)
}

fn read_text(text: &str, meaning: Meaning) -> Result<Vec<Found>, ReadError> {
    let mut skipped = Skipped::default();
    let text = &surroundings::bare(text, meaning, &mut skipped)?;
    if meaning == Meaning::Marks
        && let Some(readings) = chess::read(text, &mut skipped)?.or_else(|| wall_list::read(text))
    {
        return Ok(readings.into_iter().map(|found| skipped.explain(found)).collect());
    }
    let empty = Table { text, meaning, skipped, ..Table::default() };
    if let Some(table) = list::find(empty.clone())? {
        return Ok(vec![interpret(table)?]);
    }
    let skipping = interpret(grid::find(Table { skips_if_unsure: true, ..empty.clone() })?)?;
    if skipping.ambiguity.is_none() {
        return Ok(vec![skipping]);
    }
    let keeping = interpret(grid::find(empty)?)?;
    // A header such as 0,1,2 is no row where it would bring a second kind of mark.
    Ok(if keeping.doubt.is_some() { vec![Found { ambiguity: None, ..skipping }] } else { vec![skipping, keeping] })
}

fn interpret(mut table: Table<'_>) -> Result<Found, ReadError> {
    let found = if table.meaning == Meaning::Marks { marks::read(&mut table) } else { numbers::read(&table) }?;
    Ok(table.skipped.explain(Found { ambiguity: table.ambiguity.map(String::from), ..found }))
}
