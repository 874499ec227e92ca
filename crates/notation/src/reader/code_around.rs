//! What the code around a list says about it.

use std::ops::Range;

use engine::board::Size;

use super::brackets::{comments, tokens};
use super::cell::Meaning;
use super::divider::{Divider, stray_row};
use super::error::{ReadError, refuse, second_board, unexpected};
use super::table::Table;
use super::text::{is_digit, line_of, numbers_in, pieces};
use crate::digits::digits;

/// Names under which a list of pairs holds coordinates.
const COORDINATE_NAMES: &str = "marks walls knights obstacles blocked coords coordinates positions points squares";

/// Skips it, unless it changes the board or gives its rows another meaning. `list` is where they stand in the text.
pub fn check(table: &mut Table<'_>, list: Range<usize>) -> Result<(), ReadError> {
    let (text, meaning) = (table.text, table.meaning);
    let (before, after, list) = (&text[..list.start], &text[list.end..], &text[list]);
    let words: Vec<&str> = tokens(after).filter(|word| !matches!(*word, ")" | "}" | "]")).take(100_000).collect();
    let is_operation = |word: &&&str| word.starts_with(['*', '+', '[']) || word.starts_with('.') && **word != ".";
    let transposes = after.starts_with('\'') && !before.ends_with('\'');
    if let Some(word) = words.first().filter(|word| is_operation(word) || transposes) {
        return Err(unexpected(text, word));
    }
    let assigns = |word: &str| word.trim_start_matches(['+', '-', '*']).starts_with('=') && !word.starts_with("==");
    if let Some(pair) = words.windows(2).find(|pair| pair[0].ends_with(']') && assigns(pair[1])) {
        refuse!("Line {} changes the board. Give the board as it ends up.", line_of(text, pair[1]));
    }
    // A judge may state the size on a line of its own.
    let (head, below_head) = before.trim_start().split_once('\n').unwrap_or_default();
    let stated = numbers_in(head).and_then(|size| <[u32; 2]>::try_from(size).ok()).filter(|size| size > &[1, 1]);
    let code_before = if stated.is_some() { below_head } else { before };
    if let Some(row) = stray_row(code_before, meaning).or_else(|| stray_row(after, meaning)) {
        return Err(second_board(text, row));
    }
    let (line, first, last) =
        (line_of(text, list), table.rows.first().unwrap_or(&""), table.rows.last().unwrap_or(&""));
    let size = Size::new(table.rows.len() as u32, table.divider.width(last) as u32);
    let (has_items, is_quoted) = (table.divider == Divider::Items, first.contains(['"', '\'']));
    let declared = declared_size(before).or(stated);
    let has_a_shape = meaning == Meaning::Marks && (before.contains(is_digit) || after.contains(is_digit) || is_quoted);
    let may_be_folded = has_a_shape || declared.is_some() || first.trim().contains('\n');
    if size.rows == 1 && size.cols > 1 && has_items && may_be_folded && !list[1..].contains(&list[..1]) {
        refuse!("The list on line {line} does not show where its rows end. Put each row in brackets of its own.");
    }
    let name = pieces(before, |c| !c.is_ascii_alphabetic()).last().unwrap_or("");
    let is_nested = || list[1..].trim_start().starts_with('(');
    let are_tuples = if list.starts_with('(') { !is_nested() && name.is_empty() } else { is_nested() };
    let are_coordinates = are_tuples || COORDINATE_NAMES.split(' ').any(|known| known.eq_ignore_ascii_case(name));
    if meaning == Meaning::Marks && size.cols == 2 && has_items && !is_quoted && are_coordinates {
        refuse!("The pairs on line {line} could be coordinates. If they are rows, give [[0, 1], [1, 0]] alone.");
    }
    // A C string needs room for its terminator.
    if let Some([rows, cols]) = declared.filter(|&[rows, cols]| rows != size.rows || cols != size.cols && has_items) {
        refuse!("The list on line {line} is declared as {rows}×{cols}, but its rows make {}.", table.size()?);
    }
    let code = [before, after].into_iter().filter(|code| code.contains(char::is_alphanumeric));
    code.for_each(|code| table.skipped.add("the text around the list", code));
    comments(list).for_each(|comment| table.skipped.add("the comment", comment));
    Ok(())
}

/// The size in a declaration such as `int a[2][3] =`.
fn declared_size(before: &str) -> Option<[u32; 2]> {
    let name = tokens(before.rsplit(';').next()?).filter(|word| word.contains("][")).last()?;
    let mut sides = name.rsplit('[').map(|side| digits(side.split(']').next()?.trim()));
    let (cols, rows) = (sides.next()??, sides.next()??);
    Some([rows, cols])
}
