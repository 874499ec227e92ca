//! What the consoles of R, Python and MATLAB print with a board: prompts, indices, and word of what they left out.

use super::cell::{has_word, whole};
use super::error::{ReadError, refuse};
use super::labels::{COLUMN_LABELS, ROW_LABELS};
use super::table::Skipped;
use super::text::{DROPPED, excerpt, is_digit, is_written, line_of, split_where, words};
use crate::digits::digits;

/// What stands before and after the number of rows: over a tibble, and under pandas' frames and series.
const ROW_COUNTS: [(&str, &str); 3] = [("A tibble: ", " "), ("[", " rows x "), ("Length: ", ", dtype")];

/// Spares the rows of a large board a search.
fn is_remark(line: &str) -> bool {
    line.len() < 200 && line.contains(|c| c > '9')
}

/// Refuses a text that says that it is not the board as it stands.
pub fn check_whole(text: &str) -> Result<(), ReadError> {
    for line in text.lines().filter(|line| is_remark(line)) {
        let is_part = |rest: &str| {
            let part = split_where(rest, |c| !c.is_ascii_alphabetic() && c != ' ').0.trim_end();
            matches!(part.trim_end_matches('s'), "row" | "column" | "variable")
        };
        let has_more =
            line.split_once(" more ").is_some_and(|(count, rest)| count.ends_with(is_digit) && is_part(rest));
        let fault = match line.split_whitespace().collect::<Vec<_>>()[..] {
            _ if has_more || line.contains("reached") && line.contains("omitted") => {
                "says that some squares were omitted. Print the whole board"
            }
            ["Columns", first, "through" | "and", _] if digits(first).is_some() => {
                "shows that the columns are printed in parts. Print the board in one piece, as mat2str does"
            }
            [scale, "*"] if scale.contains(['e', 'E']) && scale.starts_with("1.0") => {
                "scales the numbers, which may be rounded. Print them in full, as mat2str does"
            }
            _ if is_wrapped_header(line) => {
                "shows that the columns are printed in parts. Print the board in one piece, or save it as CSV"
            }
            _ => continue,
        };
        refuse!("Line {}, “{}”, {fault}.", line_of(text, line), excerpt(line));
    }
    Ok(())
}

/// R's begins past the first column, and pandas' ends in a backslash, as does code that goes on.
fn is_wrapped_header(line: &str) -> bool {
    let column = line.trim_start().strip_prefix("[,").and_then(|rest| digits(rest.split(']').next()?));
    column.is_some_and(|column| column > 1)
        || line.starts_with("  ") && line.ends_with("  \\") && !line.contains([',', '/', '=', '[', '{'])
}

/// Refuses fewer rows than the text says that it has.
pub fn check_row_count(text: &str, rows: u32) -> Result<(), ReadError> {
    match text.lines().find(|line| row_count(line).is_some_and(|count| count > rows.into())) {
        Some(line) => {
            let (number, line) = (line_of(text, line), excerpt(line));
            refuse!("Line {number}, “{line}”, counts more rows than the {rows} given. Print the whole board.")
        }
        None => Ok(()),
    }
}

fn row_count(line: &str) -> Option<i64> {
    let between = |(before, after): &(&str, &str)| whole(line.split_once(before)?.1.split_once(after)?.0);
    is_remark(line).then(|| ROW_COUNTS.iter().find_map(between))?
}

/// Takes out the commands, the prompts, the size, and the index of a pandas series.
pub fn drop_margins(lines: &mut [&str], skipped: &mut Skipped) {
    let (is_r, last) = (is_r_matrix(lines), lines.iter().rposition(|line| is_written(line)).unwrap_or(0));
    // A > may also be a wall, so a prompt that is waiting counts only after one that was used, or if it can be no row.
    let is_apart = |above: &&str| !is_written(above) || above.trim().contains(' ');
    let ends_apart = lines[..last].last().is_some_and(is_apart) && !lines[..last].iter().any(|it| it.contains('>'));
    let is_session = ends_apart || lines.iter().any(|line| is_command(line));
    let is_prompt =
        |line: &str| is_r && line.starts_with(['>', '+']) || is_session && matches!(line.trim(), ">" | ">>" | ">>>");
    for line in lines.iter_mut().filter(|line| is_command(line) || is_prompt(line)) {
        skipped.add("the command", std::mem::replace(line, DROPPED));
    }
    let is_footer = |line: &&str| line.starts_with("dtype: ") || is_remark(line) && line.contains(", dtype: ");
    if let Some(footer) = lines.iter().position(is_footer).filter(|&at| at > 0 && lines[at - 1].contains("   ")) {
        for line in &mut lines[..footer] {
            let Some((label, value)) = line.trim().split_once("   ") else { continue };
            skipped.add(ROW_LABELS, label);
            *line = value;
        }
        skipped.add("the text below the board", std::mem::replace(&mut lines[footer], DROPPED));
    }
    for line in lines.iter_mut().filter(|line| row_count(line).is_some()) {
        skipped.add("the size", std::mem::replace(line, DROPPED));
    }
}

/// A prompt with no board after it.
fn is_command(line: &str) -> bool {
    let (prompt, command) = split_where(line, |c| c != '>');
    let begins_a_name = |c: char| c.is_lowercase() || c.is_alphabetic() && prompt != ">";
    let is_name = || command.trim_start().starts_with(begins_a_name) && words(line).count() == 2 || has_word(line);
    let has_a_list = || command.contains("rbind(") || command.contains("[[") || command.contains("= [");
    matches!(prompt, ">" | ">>" | ">>>") && command.starts_with(' ') && is_name() && !has_a_list()
}

fn is_r_matrix(lines: &[&str]) -> bool {
    lines.iter().any(|line| matches!(line.trim_start().get(..4), Some("[1,]" | "[,1]")))
}

/// R prints `[,1]` over a column and `[1,]` before a row, and neither is a list.
pub fn r_matrix(lines: &[&str], skipped: &mut Skipped) -> Option<String> {
    is_r_matrix(lines).then_some(())?;
    // They are quoted as R wrote them.
    for (what, first) in [(COLUMN_LABELS, "[,1]"), (ROW_LABELS, "[1,]")] {
        lines.iter().any(|line| line.contains(first)).then(|| skipped.add(what, &format!("{first} …")));
    }
    let plain = |line: &&str| match line.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(",]")) {
        Some((number, row)) => format!("row{number}{row}"),
        None => line.replace("[,", "col").replace(']', ""),
    };
    Some(lines.iter().map(plain).collect::<Vec<_>>().join("\n"))
}

/// Writes each of R's vectors as a list. Every line of one begins with the place of its first item, as `[1]`.
pub fn r_vectors(lines: &[&str], skipped: &mut Skipped) -> Result<Option<String>, ReadError> {
    if !lines.iter().any(|line| place_and_items(line).is_some()) {
        return Ok(None);
    }
    let (mut plain, mut start, mut count) = (Vec::<String>::new(), 0, 0);
    for (at, line) in lines.iter().enumerate() {
        let Some((place, items)) = place_and_items(line) else {
            plain.push(String::from(*line));
            continue;
        };
        if place == 1 {
            (start, count) = (at, 0);
            plain.push(format!("[{items}]"));
        } else if place == count + 1 {
            plain[start].pop();
            plain[start].extend([" ", items, "]"]);
            plain.push(DROPPED.into());
        } else {
            refuse!("Line {} begins at item {place}, but {count} stand before it. Give the whole board.", at + 1);
        }
        count += items.split_whitespace().count();
        skipped.add("the index", &format!("[{place}]"));
    }
    Ok(Some(plain.join("\n")))
}

fn place_and_items(line: &str) -> Option<(usize, &str)> {
    let (place, rest) = split_where(line.trim_start().strip_prefix('[')?, |c| !is_digit(c));
    let items = rest.strip_prefix("] ")?.trim();
    let is_item = items.trim_start_matches('-').starts_with(|c| is_digit(c) || c == '"')
        || matches!(words(items).next(), Some("TRUE" | "FALSE" | "NA" | "NaN"));
    Some((digits(place).filter(|_| is_item)? as usize, items))
}
