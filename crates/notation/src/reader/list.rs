//! Finds the table in a list literal, among the code or prose around it.

use super::brackets::{Group, groups, is_item, tokens};
use super::cell::Meaning;
use super::code_around;
use super::divider::Divider;
use super::error::{ReadError, refuse, second_board, unexpected};
use super::table::Table;
use super::text::{is_space, line_of, offset_of, unquote};

/// Brackets that may hold the board.
struct List<'g, 'a> {
    /// `None` for one list that divides its own rows, and for several with none around them.
    outer: Option<&'g Group<'a>>,
    rows: &'g [Group<'a>],
    /// Whether the list has squares. If not, it is read only as a last resort, to explain what is wrong.
    has_squares: bool,
}

/// `None` if the text is no list.
pub fn find(mut table: Table<'_>) -> Result<Option<Table<'_>>, ReadError> {
    let (text, mut lists) = (table.text, Vec::new());
    let groups = if text.contains(['[', '{', '(']) { groups(text, table.meaning)? } else { Vec::new() };
    search(&groups, table.meaning, !text.trim_matches(is_space).contains('\n'), &mut lists);
    // Beside a board, `start = [0, 0]` is the code around it.
    let is_named = |list: &List<'_, '_>| list.outer.is_none() && list.rows[0].before.trim_end().ends_with(['=', ':']);
    let rank = |list: &List<'_, '_>| (list.has_squares, !is_named(list));
    let best = lists.iter().map(rank).max();
    let mut lists = lists.iter().filter(|list| Some(rank(list)) == best);
    let Some(list @ &List { outer, rows, .. }) = lists.next() else { return Ok(None) };
    read_rows(&mut table, list)?;
    if let Some(other) = lists.next() {
        return Err(second_board(text, other.outer.unwrap_or(&other.rows[0]).opening));
    }
    let (opening, closing) = (outer.unwrap_or(&rows[0]).opening, outer.unwrap_or(&rows[rows.len() - 1]).closing);
    code_around::check(&mut table, offset_of(text, opening)..offset_of(text, closing) + 1)?;
    Ok(Some(table))
}

fn items<'a>(group: &Group<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    tokens(group.tail).filter(|token| is_item(token))
}

/// Whether a token is a string that spells a row, rather than one square.
fn is_row_string(token: &str, meaning: Meaning) -> bool {
    let row = unquote(token);
    let is_cell = meaning.knows(row) && !row.contains(' ') && !matches!(row, "0." | "1.");
    let spells_squares = || {
        let tally = Divider::of_any(row, meaning).tally(row, meaning);
        tally.known > 0 && (tally.known >= tally.unknown || !row.contains(char::is_lowercase))
    };
    token.starts_with(['"', '\'']) && row.chars().nth(1).is_some() && !is_cell && spells_squares()
}

fn search<'g, 'a>(mut rest: &'g [Group<'a>], meaning: Meaning, is_one_line: bool, lists: &mut Vec<List<'g, 'a>>) {
    let has_strings = |group: &Group<'_>| items(group).take(2).filter(|it| is_row_string(it, meaning)).count() == 2;
    // A call such as f(grid, 0, 0) has none.
    let has_squares = |group: &Group<'_>| {
        let is_square = |item: &&str| meaning.knows(unquote(item)) || is_row_string(item, meaning);
        let (squares, others): (Vec<&str>, _) = items(group).take(100).partition(is_square);
        squares.len() > others.len() && (group.opening != "(" || others.is_empty())
    };
    while let [group, after @ ..] = rest {
        let (rows, mut taken) = (&group.inner[..], 1);
        if let [first, ..] = rows {
            let is_named = |row: &Group<'_>| tokens(row.before).any(|word| word.ends_with([':', '=']));
            let is_call = |row: &Group<'_>| group.opening == "{" && row.opening == "(" && !is_tuple(row);
            let is_row = |row: &Group<'_>| row.inner.is_empty() && !is_named(row) && !is_call(row);
            // Other brackets than square ones may be a call or a block, with the whole board inside.
            let is_board = rows.len() == 1 && (has_strings(first) || first.tail.contains(';'));
            let has_rows = if group.opening == "[" { !is_named(first) } else { rows.iter().all(is_row) && !is_board };
            let has_squares = rows.iter().any(|row| has_squares(row.inner.first().unwrap_or(row)));
            if has_rows && (has_squares || group.opening != "(" && first.before.trim().is_empty()) {
                lists.push(List { outer: Some(group), rows, has_squares });
            } else {
                search(rows, meaning, is_one_line, lists);
            }
        } else if group.opening != "(" || has_strings(group) || is_tuple(group) {
            taken += after.iter().take_while(|row| row.inner.is_empty() && !tokens(row.before).any(is_item)).count();
            // Among other lines, one item is a number as in `In [3]:`.
            let has_squares =
                rest[..taken].iter().any(has_squares) && (is_one_line || taken > 1 || items(group).count() > 1);
            if has_squares || group.opening == "[" && group.before.trim().is_empty() && is_one_line {
                lists.push(List { outer: None, rows: &rest[..taken], has_squares });
            }
        }
        rest = &rest[taken..];
    }
}

/// Round brackets also hold a call's arguments, an aside, or an accountant's minus.
fn is_tuple(group: &Group<'_>) -> bool {
    let before = group.before.trim_end_matches(' ');
    (before.is_empty() || before.ends_with(['\n', ','])) && items(group).nth(1).is_some()
}

pub fn check_closed(text: &str, group: &Group<'_>) -> Result<(), ReadError> {
    let line = |part| line_of(text, part);
    match (group.opening, group.closing) {
        ("[", "]") | ("{", "}") | ("(", ")") => Ok(()),
        (opening, "") => refuse!("The {opening} on line {} is never closed.", line(opening)),
        ("", closing) => refuse!("The {closing} on line {} closes a list that is never opened.", line(closing)),
        (_, closing) => Err(unexpected(text, closing)),
    }
}

fn read_rows<'a>(table: &mut Table<'a>, &List { outer, rows, .. }: &List<'_, 'a>) -> Result<(), ReadError> {
    let line = |part| line_of(table.text, part);
    for group in outer.into_iter().chain(rows) {
        check_closed(table.text, group)?;
    }
    if let Some(inner) = rows.iter().find_map(|row| row.inner.first()) {
        refuse!("The lists on line {} are nested three deep. A board is a list of rows.", line(inner.opening));
    }
    table.form = if outer.is_some() { "a nested list" } else { "a matrix" };
    for (number, row) in rows.iter().enumerate() {
        outer.and_then(|_| misplaced_before(row, number == 0)).map_or(Ok(()), |it| Err(unexpected(table.text, it)))?;
        read_group(table, row, outer.is_some())?;
        if rows.len() > 1 && table.rows.len() > number + 1 {
            return Err(second_board(table.text, rows[number.max(1)].opening));
        }
    }
    outer.and_then(|outer| items(outer).next()).map_or(Ok(()), |word| Err(unexpected(table.text, word)))
}

/// Words may only lead up to a row, as `vec!` and `new int[]` do.
fn misplaced_before<'a>(row: &Group<'a>, is_first: bool) -> Option<&'a str> {
    let (mut may_lead, mut leader) = (is_first, None);
    for token in tokens(row.before) {
        match token {
            "," | ";" | "\n" if leader.is_none() => may_lead |= token != "\n",
            _ if may_lead && token.starts_with(|c: char| c.is_alphabetic() || c == '&' || c == '[') => {
                leader = Some(token)
            }
            _ => return leader.or(Some(token)),
        }
    }
    None
}

/// Adds the rows between one pair of brackets: a string each, or else its items, which a list alone may divide.
fn read_group<'a>(table: &mut Table<'a>, group: &Group<'a>, is_nested: bool) -> Result<(), ReadError> {
    let (text, inside, meaning) = (table.text, group.tail, table.meaning);
    if table.rows.is_empty() && items(group).take(100).any(|item| is_row_string(item, meaning)) {
        let divider = items(group).take(2).find_map(|row| Divider::of(unquote(row), meaning));
        (table.divider, table.form) = (divider.unwrap_or(Divider::Characters), "a list of rows");
    }
    let (mut from, mut count, mut semicolons, mut after_item) = (0, 0, 0, false);
    let has_strings = table.divider != Divider::Items;
    for token in tokens(inside) {
        match token {
            "," if after_item => {}
            // OCaml puts one after every square, and MATLAB after every row.
            ";" if has_strings || is_nested && count == semicolons + 1 => semicolons += 1,
            ";" | "\n" if !is_nested && count > 0 && (after_item || token == ";") => {
                table.rows.push(&inside[from..offset_of(inside, token)]);
                (from, count) = (offset_of(inside, token) + 1, 0);
            }
            "\n" => continue,
            _ if has_strings && token.len() > 1 && token.starts_with(['"', '\'']) => {
                table.rows.push(&token[1..token.len() - 1])
            }
            _ if has_strings || !is_item(token) => return Err(unexpected(text, token)),
            _ => count += 1,
        }
        after_item = is_item(token);
    }
    table.rows.extend((count > 0 || from == 0 && items(group).next().is_none()).then(|| &inside[from..]));
    Ok(())
}
