//! The lines of words above and below the rows of a grid.

use super::cell::{Meaning, begins_a_square, squares_in};
use super::divider::{Divider, is_prose};
use super::error::{ReadError, refuse};
use super::labels::{COLUMN_LABELS, UNNAMED, are_labels, stands_over_all_but_first};
use super::stated_size::most_lines;
use super::table::Table;
use super::text::{excerpt, is_digit, is_frame, is_written, line_of, offset_of, pieces, words};

/// Taking out more, one by one, would be slow.
const MAX_LINES_ABOVE: usize = 200;

/// Gives the line that labels the columns, or else the last that may name them.
pub fn drop<'a>(table: &mut Table<'a>, width: usize, is_padded: bool) -> Option<&'a str> {
    let (meaning, mut labels, mut names, mut top) = (table.meaning, None, None, 0);
    let is_header = |line| are_labels(line, meaning) && words(line).count() + 3 >= width;
    // The last line may be a row such as TRUE,FALSE that is cut short.
    while let [_, .., line] = table.rows[..]
        && (is_header(line) || is_title(line, table, width, None) && !words(line).last().is_some_and(begins_a_square))
    {
        labels = labels.or(is_header(line).then_some(line));
        table.skipped.add(if is_header(line) { COLUMN_LABELS } else { "the text below the board" }, line);
        table.rows.pop();
    }
    for _ in 0..MAX_LINES_ABOVE {
        let [line, next, ..] = table.rows[top..] else { break };
        if is_header(line) || is_title(line, table, width, Some(is_padded)) {
            // A caption has a colon, but so has pandas' `Unnamed: 0`.
            let is_caption = line.contains([':', '=']) && !line.contains(UNNAMED);
            let is_names = !is_caption && table.filled(line) > 1 && table.divider.divides(line)
                || stands_over_all_but_first(line, next);
            (labels, names) = (labels.or(is_header(line).then_some(line)), is_names.then_some(line).or(names));
            let is_over_columns = is_header(line) || is_names && table.divider.is_sign();
            table.skipped.add(if is_over_columns { COLUMN_LABELS } else { "the title" }, table.rows.remove(top));
        } else if top < 2 && could_be_above_a_title(line, next, table, width) {
            top += 1;
        } else {
            break;
        }
    }
    labels.or(names)
}

/// A size, or pandas' column numbers, which stand over the name of its index.
fn could_be_above_a_title(line: &str, next: &str, table: &Table<'_>, width: usize) -> bool {
    let is_set_in = line.starts_with("  ") && words(line).next() == Some("0");
    is_set_in || most_lines(&[line, next]) == 1 && table.divider.tally(line, table.meaning).known != width
}

/// Whether the line is surely no row, not even a mistyped one. For one above the rows, `is_padded` is given.
fn is_title(line: &str, table: &Table<'_>, width: usize, is_padded: Option<bool>) -> bool {
    let (divider, meaning) = (table.divider, table.meaning);
    let squares = |word| if meaning == Meaning::Marks { squares_in(word) } else { meaning.knows(word).then_some(1) };
    let hidden = || pieces(line, |c| is_frame(c) || ":=()/".contains(c)).filter_map(squares).sum::<usize>();
    let begins_a_row =
        divider.is_sign() && line.starts_with(is_digit) && table.cells(line).take(1).all(|it| meaning.knows(it));
    if !is_prose(line, meaning) || begins_a_row || hidden() >= width.max(2) {
        return false;
    }
    let tally = divider.tally(line, meaning);
    let below = table.text[offset_of(table.text, line)..].lines().nth(1);
    match (divider, meaning, is_padded) {
        _ if tally.cells != width || line.contains([':', '=']) => true,
        (Divider::Characters, ..) => words(line).nth(1).is_some() || below.is_some_and(|line| !is_written(line)),
        // numpy puts a # before its header.
        (_, Meaning::Numbers, Some(_)) if tally.known == 0 => !line.trim_start_matches("# ").contains('#'),
        (_, Meaning::Numbers, Some(_)) => !line.contains(|c| c == '#' || is_digit(c)),
        (_, Meaning::Numbers, None) => tally.known == 0 && tally.unknown < width,
        _ if tally.known > 0 => false,
        _ if tally.unknown < width => is_padded != Some(false) || line.starts_with(is_frame) && tally.unknown > 1,
        // Two named columns are likely to hold coordinates.
        _ => width != 2 || divider == Divider::Spaces,
    }
}

/// Refuses words among the rows as a whole line, as naming one of their letters would not help.
pub fn check_none_is_left(table: &Table<'_>) -> Result<(), ReadError> {
    for row in
        table.rows.iter().filter(|row| row.bytes().any(|it| it.is_ascii_lowercase()) && is_prose(row, table.meaning))
    {
        let tally = table.divider.tally(row, table.meaning);
        if tally.known == 0 && tally.cells > 1 && table.divider != Divider::Characters || tally.unknown > 2 {
            let (line, words) = (line_of(table.text, row), excerpt(row));
            refuse!("Line {line}, “{words}”, is neither a row nor clearly a title. Mend it or take it out.");
        }
    }
    Ok(())
}
