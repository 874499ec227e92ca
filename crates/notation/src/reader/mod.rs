//! Reads a board from text in whatever form it comes, and refuses where it would have to guess.

mod cells;
mod chess;
mod dialects;
mod error;
mod grid;
mod labels;
mod legend;
mod lexer;
mod limits;
mod list;
mod locate;
mod margins;
mod normalise;
mod numbers;
mod pattern;
mod reading;
mod rows;
mod surroundings;
mod symbol;
mod text;
mod wall_list;

#[cfg(test)]
mod tests;

pub use error::ReadError;
pub use limits::MAX_TEXT_BYTES;
pub use limits::too_large;
pub use limits::{admits, check_length};
pub use reading::Found;
pub use reading::Reading;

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

/// The likeliest reading, unless it is in doubt.
pub fn read_one(text: &str) -> Result<Found, ReadError> {
    undoubted(likeliest(text)?)
}

/// Likewise, of a number on each square.
pub fn read_numbers(text: &str) -> Result<Found, ReadError> {
    undoubted(numbers::read(text)?)
}

fn undoubted(mut all: Vec<Found>) -> Result<Found, ReadError> {
    let found = all.swap_remove(0);
    found.doubt.clone().map_or(Ok(found), |doubt| Err(ReadError(doubt)))
}

/// At least one reading, the likeliest first, for a person to choose from. Those as numbers come last.
pub fn read_all(text: &str) -> Result<Vec<Found>, ReadError> {
    let boards = as_boards(text);
    let is_plain = boards.as_ref().is_ok_and(|all| is_plain(&all[0]));
    if is_plain && text.len() > MAX_READ_TWICE {
        return boards;
    }
    // Without a divider a row of 0 and 1 would be one long number.
    let numbers = numbers::read(text)
        .map(|all| all.into_iter().filter(|it| it.reading.marks.size().cols > 1).collect::<Vec<_>>());
    let has_large_numbers =
        || text::pieces(text, |c| !c.is_ascii_digit()).filter(|number| !number.starts_with(['0', '1'])).count() > 2;
    match (boards, numbers) {
        (Ok(mut boards), Err(error)) if text.contains(|c| matches!(c, '2'..='9')) => {
            boards[0].doubt.iter_mut().for_each(|doubt| *doubt += &format!(" Read as numbers: {}", error.0));
            Ok(boards)
        }
        (Ok(boards), numbers) => Ok([boards, numbers.unwrap_or_default()].concat()),
        (Err(_), Ok(numbers)) if !numbers.is_empty() && has_large_numbers() => Ok(numbers),
        (Err(_), Err(error)) if has_large_numbers() && !text.contains('/') => Err(error),
        (Err(error), Err(other)) if text.contains(|c| matches!(c, '2'..='9')) && !text.contains('/') => {
            Err(ReadError(format!("{} Read as numbers: {}", error.0, other.0)))
        }
        (Err(error), _) => Err(error),
    }
}

fn as_boards(text: &str) -> Result<Vec<Found>, ReadError> {
    let mut all = likeliest(text)?;
    if all[0].reading.marks.size().cols == 2 && !all[0].signs.is_empty() {
        let text = normalise::normalise(text);
        all.extend(under_a_header(&text));
        all.extend(wall_list::read(&surroundings::bare_lines(&text)));
    }
    Ok(all)
}

/// A text that is a plain board as it stands is taken so. Any other is read again without its surroundings.
fn likeliest(given: &str) -> Result<Vec<Found>, ReadError> {
    check_length(given.len())?;
    let text = normalise::normalise(given);
    let as_it_stands = read_any_form(&text);
    if as_it_stands.as_ref().is_ok_and(is_plain) {
        return Ok(vec![as_it_stands?]);
    }
    // Quoting these would not tell the reader what is wrong.
    if given.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        return Err(ReadError(NOT_TEXT.into()));
    }
    if text.lines().nth(grid::MAX_LINES).is_some() {
        return Err(limits::too_large());
    }
    let mut lines = surroundings::bare_lines(&text);
    let listed = wall_list::read(&lines);
    if !listed.is_empty() {
        return Ok(listed);
    }
    surroundings::drop_numbers_below(&mut lines);
    let bare = dialects::respell(&lines);
    if bare.trim_end() == text.trim_end() {
        return Ok(vec![under_a_header(&text).map_or(as_it_stands, Ok)?]);
    }
    let found = read_any_form(&bare)?;
    Ok(vec![if bare.contains(text::DROPPED) { found.noting("Skipped the lines around the board.") } else { found }])
}

fn is_plain(found: &Found) -> bool {
    found.doubt.is_none() && !found.has_ends() && found.signs.iter().all(|sign| symbol::Symbol::of(&sign.0).is_some())
}

/// As pandas writes a table without its index: under a first line of `0,1` or `0,1,2`.
fn under_a_header(text: &str) -> Option<Found> {
    let (header, rows) = text.trim_start().split_once('\n')?;
    let labels = text::pieces(header, |c| c == ';' || c == ',' || c == '\t').map(|label| text::number(label.trim()));
    let cols = labels.zip(0..).try_fold(0, |_, (label, col)| (label? == col).then_some(col + 1))?;
    let mut found = read_any_form(rows).ok().filter(|found| cols > 1 && found.reading.marks.size().cols == cols)?;
    found.reading.form += " under a header";
    Some(found)
}

fn read_any_form(text: &str) -> Result<Found, ReadError> {
    if let Some(reading) = chess::read_names(text)? {
        return Ok(reading.into());
    }
    if let Some(reading) = chess::read_fen(text)? {
        return Ok(reading.into());
    }
    match locate::first_list(text)? {
        Some(located) => list::read(text, located),
        None => grid::read(text),
    }
}
