//! Writes a board again in a spelling that the readers know. Lines keep their numbers.

use super::surroundings::is_written;
use super::symbol::Symbol;
use super::text::{DROPPED, is_digit, is_space, split_where};

pub fn respell(lines: &[&str]) -> String {
    let text = match lines.iter().find(|line| is_written(line)) {
        Some(first) if first.contains("://") => return address(first),
        Some(first) if first.starts_with("type octile") => benchmark_map(lines),
        _ if is_framed(lines) => lines.join("\n").replace('|', " "),
        _ if is_drawn_with_spaces(lines) => dotted(lines),
        _ => lines.iter().map(|line| without_indices(line)).collect::<Vec<_>>().join("\n"),
    };
    with_decimal_points(without_numpy_types(&text))
}

/// A board editor keeps its FEN in its path or its query.
fn address(address: &str) -> String {
    let plain = address.replace("%2F", "/").replace("%2f", "/").replace("%20", " ");
    let is_rank =
        |part: &&str| !part.is_empty() && part.chars().all(|c| "12345678pnbrqk".contains(c.to_ascii_lowercase()));
    let parts: Vec<&str> = plain.split(|c: char| !c.is_ascii_alphanumeric()).collect();
    let ranks = parts.split(|part| !is_rank(part)).find(|run| run.len() >= 8);
    ranks.map_or_else(|| address.into(), |ranks| ranks[..8].join("/"))
}

/// Moving AI's maps, in which only a dot, G and S can be walked on.
fn benchmark_map(lines: &[&str]) -> String {
    let header = lines.iter().position(|line| line.trim() == "map").map_or(0, |at| at + 1);
    let rows = lines[header..].join("\n").replace(['T', 'O', 'W'], "@").replace(['G', 'S'], ".");
    format!("{DROPPED}\n").repeat(header) + &rows
}

/// Bars at the two ends of a row, and none between its squares.
fn is_framed(lines: &[&str]) -> bool {
    let mut barred = lines.iter().filter(|line| line.contains('|')).peekable();
    let has_a_row =
        |line: &&str| matches!(line.split('|').collect::<Vec<_>>()[..], [_, row, _] if row.trim().contains(' '));
    barred.peek().is_some() && barred.all(has_a_row)
}

fn is_drawing(line: &str) -> bool {
    let is_plain_open = |c: char| c != ' ' && Symbol::of(c.encode_utf8(&mut [0; 4])).is_some_and(|it| !it.is_mark());
    is_written(line)
        && !super::cells::has_word(line)
        && !line.contains(|c| is_plain_open(c) || is_digit(c) || "\t,;|[{(\"'".contains(c))
}

/// Spaces are squares where nothing else is open, and where signs that touch show that spaces do not divide them.
fn is_drawn_with_spaces(lines: &[&str]) -> bool {
    let has_touching = |line: &&str| line.split(' ').any(|run| run.chars().nth(1).is_some());
    let first = lines.iter().position(|line| is_drawing(line)).unwrap_or(0);
    let rows = &lines[first..lines.iter().rposition(|line| is_drawing(line)).map_or(first, |last| last + 1)];
    rows.iter().all(|line| is_drawing(line))
        && rows.iter().any(has_touching)
        && rows.iter().any(|line| line.contains(' '))
}

/// An editor may have indented the rows, or trimmed their ends.
fn dotted(lines: &[&str]) -> String {
    let rows = || lines.iter().filter(|line| is_drawing(line));
    let indent = rows().map(|row| split_where(row, |c| c != ' ').0.len()).min().unwrap_or(0);
    let width = rows().map(|row| row[indent..].trim_end().chars().count()).max().unwrap_or(0);
    let redraw = |line: &&str| match line.get(indent..) {
        Some(row) if is_drawing(line) => {
            row.chars().chain(std::iter::repeat(' ')).take(width).map(|c| if c == ' ' { '.' } else { c }).collect()
        }
        _ => String::from(*line),
    };
    lines.iter().map(redraw).collect::<Vec<_>>().join("\n")
}

/// R prints `[,1]` over a column and `[1,]` before a row.
pub fn without_indices(line: &str) -> &str {
    match line.trim_start_matches(is_space).strip_prefix('[').map(|rest| rest.trim_start_matches(is_digit)) {
        Some(rest) if rest.starts_with(",]") => &rest[2..],
        Some(_) if line.trim_start_matches(is_space).starts_with("[,") => DROPPED,
        _ => line,
    }
}

/// `np.int64(0)` and `np.True_`.
pub fn without_numpy_types(text: &str) -> String {
    let mut parts = text.split("np.");
    let mut plain = String::from(parts.next().unwrap_or(""));
    for part in parts {
        let (name, rest) = split_where(part, |c| !c.is_ascii_alphanumeric());
        let is_scalar = ["int", "uint", "float", "str"].iter().any(|kind| name.starts_with(kind));
        match (rest.strip_prefix('_'), rest.trim_start_matches('_').strip_prefix('(').and_then(|it| it.split_once(')')))
        {
            (_, Some((value, rest))) if is_scalar => plain.extend([value, rest]),
            (Some(rest), _) => plain.extend([name, rest]),
            _ => plain.extend(["np.", part]),
        }
    }
    plain
}

/// Where semicolons or tabs divide the cells of several rows, a comma is a decimal point.
fn with_decimal_points(text: String) -> String {
    let is_row =
        |line: &&str| line.contains([';', '\t']) && line.split([';', '\t']).all(|cell| cell.matches(',').count() < 2);
    if text.lines().filter(is_row).nth(1).is_some() && !text.contains(['[', '{', '(']) {
        text.replace(',', ".")
    } else {
        text
    }
}
