//! What the code around a list says about it.

use std::ops::Range;

use engine::board::Size;

use super::brackets::{comments, tokens};
use super::cell::Meaning;
use super::divider::{Divider, stray_row};
use super::error::{ReadError, refuse, second_board};
use super::table::Table;
use super::text::{excerpt, is_digit, line_of, numbers_in, pieces};
use crate::digits::digits;

/// Names under which a list of pairs holds coordinates.
const COORDINATE_NAMES: &str = "marks walls knights obstacles blocked coords coordinates positions points squares";
const REARRANGING_CALLS: &str = "t transpose flip fliplr flipud rot90 reversed negative";

/// Skips it, unless it changes the board or gives its rows another meaning. `list` is where they stand in the text.
pub fn check(table: &mut Table<'_>, list: Range<usize>) -> Result<(), ReadError> {
    let (text, meaning) = (table.text, table.meaning);
    let (before, after, list) = (&text[..list.start], &text[list.end..], &text[list]);
    let words: Vec<&str> = tokens(after).filter(|word| !matches!(*word, ")" | "}" | "]")).take(100_000).collect();
    let transposes = after.starts_with('\'') && !before.ends_with('\'');
    let trailing = words.first().copied().filter(|_| transposes || begins_with_operation(&words));
    if let Some(operation) = operation_before(before).or(trailing).or_else(|| operation_on_call(after)) {
        let (word, line) = (excerpt(operation), line_of(text, operation));
        refuse!("The “{word}” on line {line} changes the board. Write out every row as it ends up.");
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
    if loose_numbers(code_before) + loose_numbers(after) > size.area() {
        refuse!("More numbers stand beside the list on line {line} than in it. Give the board alone.");
    }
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

/// A sign or a call that works on the list, as in `-[1 2]`, `2 * np.array([1, 2])` and `t(rbind(1, 2))`.
fn operation_before(before: &str) -> Option<&str> {
    let is_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | '!');
    let mut code = before;
    loop {
        let head = code.trim_end_matches(is_name);
        let name = code[head.len()..].rsplit('.').next()?;
        if REARRANGING_CALLS.split(' ').any(|call| call == name) {
            return Some(name);
        }
        code = head;
        code = if let Some(call) = code.trim_end().strip_suffix('(') { call } else { break };
    }
    let line = code.rsplit('\n').next()?;
    let operand = line.trim_end().strip_suffix(['-', '+', '*', '/', '^', '~'])?;
    // Between spaces it may be a bullet, or a dash in a title.
    let is_sum = operand.contains(is_digit) && !operand.contains(char::is_alphabetic);
    let is_code = !line.ends_with(' ') || operand.contains('=') || operand.contains("<-") || is_sum;
    let is_other_sign = line.trim_end().ends_with("<-") || line.trim_end().ends_with("*/");
    (is_code && !is_other_sign).then(|| &line[operand.len()..=operand.len()])
}

/// One that follows the call's other arguments, as in `np.array([1, 2], dtype=int).T`.
fn operation_on_call(after: &str) -> Option<&str> {
    let words: Vec<&str> = tokens(after).take_while(|word| *word != "\n").take(1_000).collect();
    words.split(|word| *word == ")").skip(1).find(|rest| begins_with_operation(rest)).map(|rest| rest[0])
}

/// Before anything but a number, a dash or a stroke may be prose.
fn begins_with_operation(words: &[&str]) -> bool {
    let [first, rest @ ..] = words else { return false };
    let takes_a_number =
        |glued: &str| rest.first().filter(|_| glued.is_empty()).unwrap_or(&glued).starts_with(is_digit);
    first.starts_with(['*', '+', '[', '.']) && *first != "."
        || first.strip_prefix(['-', '/', '^']).is_some_and(takes_a_number)
}

/// How many numbers follow one another outside any brackets, as those of a row do.
fn loose_numbers(code: &str) -> u64 {
    let mut depth = 0usize;
    let is_loose = |token: &str| {
        depth = (depth + usize::from("([{".contains(token))).saturating_sub(")]}".contains(token).into());
        depth == 0 && token.contains(is_digit) && Meaning::Numbers.knows(token)
    };
    let loose: Vec<bool> = tokens(code).filter(|token| !matches!(*token, "," | "\n")).map(is_loose).collect();
    loose.split(|is_loose| !is_loose).map(|run| run.len() as u64).filter(|&length| length > 1).sum()
}

/// The size in a declaration such as `int a[2][3] =`.
fn declared_size(before: &str) -> Option<[u32; 2]> {
    let name = tokens(before.rsplit(';').next()?).filter(|word| word.contains("][")).last()?;
    let mut sides = name.rsplit('[').map(|side| digits(side.split(']').next()?.trim()));
    let (cols, rows) = (sides.next()??, sides.next()??);
    Some([rows, cols])
}
