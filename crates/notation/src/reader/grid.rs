//! Finds the table in a text with one row a line: a character grid, judge input, CSV, spreadsheet cells or Markdown.

use super::cell::{Meaning, has_word};
use super::divider::{BARS, Divider, is_prose};
use super::error::{ReadError, refuse};
use super::labels::{self, are_labels};
use super::stated_size::{Stated, most_lines};
use super::surroundings::comment_in;
use super::table::Table;
use super::text::{DROPPED, excerpt, is_frame, is_space, is_written, line_of, offset_of, words};
use super::{padding, titles};

/// Narrows the lines, step by step, to the squares alone.
pub fn find(mut table: Table<'_>) -> Result<Table<'_>, ReadError> {
    table.text.lines().filter(|&line| line != DROPPED).for_each(|line| add_line(&mut table, line));
    if divide_lone_line(&mut table) {
        return Ok(table);
    }
    let width = choose_divider(&mut table)?;
    let is_padded = padding::is_padded(&table);
    let gaps = take_gaps(&mut table, is_padded);
    let header = titles::drop(&mut table, width, is_padded);
    padding::check_frame(&table)?;
    // A column that has a name is no padding, though it be empty.
    let is_all_named = header.is_some_and(|line| table.filled(line) >= width && table.divider != BARS);
    padding::drop_columns(&mut table, is_padded && !is_all_named);
    // Under a title, unlike under a header, the next line may yet be a header or a size.
    let names_cells = |line| table.divider.is_sign() && table.filled(line) > 1 && table.divider.width(line) >= width;
    let is_headed = header.is_some_and(|line| are_labels(line, table.meaning) || names_cells(line));
    let numbered = (!is_headed).then(|| labels::drop_numbered_header(&mut table)).flatten();
    let size = Stated::take(&mut table, is_headed || numbered.is_some());
    labels::drop_columns(&mut table, numbered.or(header))?;
    titles::check_none_is_left(&table)?;
    check_gaps(&table, &gaps)?;
    size.check(&table).map(|()| table)
}

/// Adds a line to the table, without its comment or the quotes of a whole row that a sheet held in one cell.
fn add_line<'a>(table: &mut Table<'a>, mut line: &'a str) {
    if let Some(comment) = comment_in(line) {
        table.skipped.add("the comment", comment);
        line = line[..offset_of(line, comment)].trim_end_matches(' ');
        if !is_written(line) {
            return;
        }
    }
    let quoted = line.trim().trim_end_matches(',').strip_prefix('"').and_then(|row| row.strip_suffix('"'));
    let is_row = |row: &&str| !row.contains('"') && row.contains([',', ';', '\t']) && !table.meaning.knows(row);
    table.rows.push(quoted.filter(is_row).unwrap_or(line));
}

/// Says whether the text is in the settings' own form, as in `1 3 1;1 5 1`, which has no margins.
fn divide_lone_line(table: &mut Table<'_>) -> bool {
    let mut written = table.rows.iter().filter(|line| is_written(line));
    let (Some(&line), None, meaning) = (written.next(), written.next(), table.meaning) else { return false };
    let rows: Vec<&str> = line.trim_end_matches(|c| is_space(c) || c == ';').splitn(4_000_002, ';').collect();
    let divider = rows.iter().take(2).find_map(|row| Divider::of(row, meaning));
    let is_cell = |row: &&str| row.trim().chars().nth(1).is_none() || meaning.knows(row.trim_matches(is_frame));
    // `1;2;3` is how a setting gives one column of numbers, and how a file, which ends its line, gives one row.
    let is_csv = |table: &mut Table<'_>| {
        meaning == Meaning::Marks || table.text.ends_with('\n') && table.ask("The semicolons could end cells or rows.")
    };
    if !line.contains(';') || divider.is_none() && rows.iter().all(is_cell) && is_csv(table) {
        return false;
    }
    table.divider = divider.unwrap_or_else(|| Divider::of_any(rows[0], meaning));
    (table.rows, table.form) = (rows, "rows divided by semicolons");
    true
}

/// Judges by one line that is surely a row, and gives its width.
fn choose_divider(table: &mut Table<'_>) -> Result<usize, ReadError> {
    let (lines, meaning) = (&table.rows, table.meaning);
    let Some(first) = lines.iter().find(|line| is_written(line) || line.contains('\t')) else {
        refuse!("There is no board here: the text is empty.");
    };
    let is_margin = |line: &str| is_rule(line, BARS) || are_labels(line, meaning) || is_prose(line, meaning);
    let is_row = |line: &&str| words(line).next().is_some() && !is_margin(line);
    let rows: Vec<&str> = lines.iter().copied().filter(is_row).take(6).collect();
    let below = &rows[most_lines(&rows)..];
    // A map may have letters of its own for every square.
    if rows.is_empty() && has_word(first) && !table.text.trim().chars().all(|c| c.is_ascii_uppercase() || c == '\n') {
        refuse!("No board was found in “{}”. Give rows of numbers, or of . and #.", excerpt(first));
    }
    // The top of a triangle, and the end of a text that is cut short, may have one number.
    let is_divided = |row: &&&str| meaning == Meaning::Marks || Divider::of(row, meaning).is_some();
    let model = below.iter().chain(&rows).find(is_divided).or(below.first()).unwrap_or(first);
    let declared = first.trim_matches('"').strip_prefix("sep=").and_then(|sign| sign.chars().find(char::is_ascii));
    table.divider = declared.map_or_else(|| Divider::of_any(model, meaning), Divider::Sign);
    table.form = match table.divider {
        Divider::Sign('\t') => "spreadsheet cells",
        BARS => "a table",
        Divider::Sign(_) => "CSV",
        _ => "a character grid",
    };
    Ok(table.divider.width(model))
}

/// Whether the line is a border, or the rule under a Markdown header. Dashes alone may be open squares.
pub fn is_rule(line: &str, divider: Divider) -> bool {
    line.chars().all(|c| is_space(c) || matches!(c, '-' | '+' | '=' | ':' | '|'))
        && (divider == BARS && line.contains("--") || line.len() > 2 && line.contains(['+', '=', ':']))
}

/// Takes out blank lines and rules, and gives the first of each run of them, but for that under a Markdown header.
fn take_gaps<'a>(table: &mut Table<'a>, is_padded: bool) -> Vec<&'a str> {
    let (divider, mut gaps, mut above) = (table.divider, Vec::new(), "");
    for line in std::mem::take(&mut table.rows) {
        let (is_empty, has_cells) = (words(line).next().is_none(), divider.divides(line));
        let is_dashes = divider == BARS && has_cells && !is_empty && line.chars().all(|c| "-|: ".contains(c));
        let is_second = || above.contains('|') && table.rows.iter().rev().nth(1).is_none_or(|row| !row.contains('|'));
        if is_dashes && (are_labels(above, table.meaning) || is_second() && is_rule(line, BARS)) {
            // Markdown demands a header, so a table without one leaves it empty.
            table.rows.pop_if(|header| words(header).next().is_none());
        } else if is_rule(line, divider) || is_empty && (is_padded || !has_cells) {
            gaps.extend((!above.is_empty()).then_some(line));
            (is_empty && has_cells).then(|| table.skipped.add("the empty rows", ""));
        } else {
            table.rows.push(line);
            above = line;
            continue;
        }
        above = "";
    }
    gaps
}

/// Gaps may follow every row or none. Anything else looks like two boards.
fn check_gaps(table: &Table<'_>, gaps: &[&str]) -> Result<(), ReadError> {
    let (text, [first, .., last]) = (table.text, &table.rows[..]) else { return Ok(()) };
    let rows = offset_of(text, first)..offset_of(text, last);
    let inner: Vec<&&str> = gaps.iter().filter(|gap| rows.contains(&offset_of(text, gap))).collect();
    if let Some(gap) = inner.first().filter(|_| inner.len() + 1 != table.rows.len() || table.divider.width(last) == 1) {
        let what = if words(gap).next().is_none() { "blank" } else { "a rule" };
        refuse!("Line {} is {what}, so this could be two boards. Give one, without gaps.", line_of(text, gap));
    }
    Ok(())
}
