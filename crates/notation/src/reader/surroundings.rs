//! Takes away what judges and programs put around a board. Lines keep their numbers.

use super::cells::{Style, is_frame};
use super::symbol::Symbol;
use super::text::{DROPPED, is_digit, is_space, numbers_in, pieces};

/// A line that begins with one of these, or with "sample" or "example" and then one, is a judge's heading.
const BEFORE: [&str; 3] = ["input", "copy", "stdin"];
const AFTER: [&str; 5] = ["output", "expected", "explanation", "stdout", "result"];
/// A # or a * may also be a wall.
const COMMENTS: [&str; 8] = ["///", "//", "--", "%", ";;", ">", "#", "*"];

/// The lines, less a judge's words and sample output, and less comments or their markers.
pub fn bare_lines(text: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = text.lines().collect();
    drop_judges_words(&mut lines);
    drop_comments(&mut lines);
    lines
}

pub fn is_written(line: &str) -> bool {
    line.contains(|c| !is_space(c))
}

fn heading(line: &str) -> Option<String> {
    let words = pieces(line, |c| !c.is_ascii_alphabetic()).map(str::to_ascii_lowercase);
    words
        .take(2)
        .find(|word| word != "sample" && word != "example")
        .filter(|_| line.trim_start().starts_with(|c: char| c.is_ascii_alphabetic()))
}

fn drop_judges_words(lines: &mut [&str]) {
    let (mut begun, mut ended) = (false, false);
    for line in lines {
        let heading = heading(line).unwrap_or_default();
        // A second sample stays, and is refused.
        if ended && heading == "input" {
            return;
        }
        if BEFORE.contains(&heading.as_str()) {
            *line =
                line.split_once(':').map(|(_, rest)| rest.trim()).filter(|rest| !rest.is_empty()).unwrap_or(DROPPED);
        }
        ended |= begun && AFTER.contains(&heading.as_str());
        if ended {
            *line = DROPPED;
        }
        begun |= is_written(line);
    }
}

fn drop_comments(lines: &mut [&str]) {
    for line in lines.iter_mut().filter(|line| matches!(line.trim(), "/*" | "/**" | "*/")) {
        *line = DROPPED;
    }
    let (all, mut marker) = (lines.iter().filter(|line| is_written(line)), None);
    for comment in COMMENTS {
        let texts: Option<Vec<&str>> = all.clone().map(|line| line.trim_start().strip_prefix(comment)).collect();
        if texts.is_some_and(|texts| Symbol::of(comment).is_none() || has_marks_of_its_own(&texts, comment)) {
            marker.get_or_insert(comment);
        }
    }
    for line in lines.iter_mut().filter(|line| is_written(line)) {
        *line = marker.and_then(|marker| line.trim_start().strip_prefix(marker)).unwrap_or(line);
        let starts = [line.find("// ").or(line.find("<-")), line.find("# ").filter(|&at| is_remark(&line[at + 2..]))];
        if let Some(at) = starts.into_iter().flatten().min() {
            *line = Some(line[..at].trim_end()).filter(|row| !row.is_empty()).unwrap_or(DROPPED);
        }
    }
}

fn has_marks_of_its_own(rows: &[&str], comment: &str) -> bool {
    let has_mark = |row: &&str| Style::Characters.cells(row).filter_map(Symbol::of).any(Symbol::is_mark);
    rows.iter().all(|row| row.starts_with(' ') && !row.contains(comment)) && rows.iter().any(has_mark)
}

/// Whether it begins with a word.
fn is_remark(text: &str) -> bool {
    matches!(text.as_bytes(), [first, second, ..] if first.is_ascii_alphabetic() && second.is_ascii_lowercase())
}

/// Drops the lines of numbers under a grid, such as a judge's queries, if they cannot be its rows.
pub fn drop_numbers_below(lines: &mut [&str]) {
    let written: Vec<usize> = (0..lines.len()).filter(|&at| is_written(lines[at])).collect();
    let numbered = written.iter().rev().take_while(|&&at| numbers_in(lines[at]).is_some()).count();
    let width = |line: &str| pieces(line, |c| is_space(c) || c == ',').count();
    let stated = written.first().and_then(|&at| numbers_in(lines[at])).filter(|size| size.len() < 4 && size[0] > 1);
    let is_past_the_rows = |number: usize| {
        let (line, above) = (lines[written[number]], lines[written[number - 1]]);
        let is_large = line.contains(|c| is_digit(c) && c > '1');
        match &stated {
            _ if numbers_in(above).is_none() => {
                above.contains(|c| !is_frame(c))
                    && !above.contains(|c: char| is_digit(c) || c.is_ascii_lowercase() && c != 'x' && c != 'o')
            }
            Some(size) => {
                number == size[0] as usize + 1 && (is_large || width(line) != width(above) || line.len() != above.len())
            }
            None => number > 1 && is_large && (width(line) != width(above) || line.len() < above.len()),
        }
    };
    if let Some(first) = ((written.len() - numbered).max(1)..written.len()).find(|&number| is_past_the_rows(number)) {
        lines[written[first]..].fill(DROPPED);
    }
}
