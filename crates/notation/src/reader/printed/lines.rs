//! What a line of output is: a row, a title or a gap.

use super::cells::{Commas, divide, is_title_word, is_value};
use crate::reader::cell::Meaning;
use crate::reader::divider::Divider;
use crate::reader::grid;
use crate::reader::labels::Run;
use crate::reader::text::{is_digit, is_frame, is_space, is_written, offset_of, pieces, split_where, words};

pub enum Line<'a> {
    Row(Row<'a>),
    /// Words, or the bracket round a table. Either ends a table.
    Title,
    Blank,
    Rule(&'a str),
}

#[derive(Clone, Default)]
pub struct Row<'a> {
    pub text: &'a str,
    pub cells: Vec<&'a str>,
    pub standing: Standing,
}

/// What shows that a line is a row.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Standing {
    /// Most of its words are values.
    #[default]
    Plain,
    /// The row had a label such as `row 0:`.
    Labelled,
    /// The row had brackets.
    Listed,
    /// Nothing, unless it fits among other rows.
    Doubtful,
    /// The row follows a name, as in `start = [0, 0]`, so it counts only if there is no other row.
    Named,
}

impl<'a> Row<'a> {
    pub fn filled(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.cells.iter().copied().filter(|cell| !cell.is_empty())
    }

    pub fn width(&self) -> usize {
        self.filled().count()
    }

    /// The row's letters, if it is one word such as `WLW` or `..#`.
    pub fn spelt_out(&self) -> Option<Vec<&'a str>> {
        let is_spelt = |word: &str| word.len() > 1 && word.chars().all(|c| "WL.#*X".contains(c));
        let [word] = self.cells[..] else { return None };
        is_spelt(word).then(|| Divider::Characters.cells(word, Meaning::Marks).collect())
    }

    /// If it could number the columns: how, how many, and whether it begins with a name for the row labels.
    pub fn as_header(&self) -> Option<(Run, usize, bool)> {
        let has_corner = self.filled().next().is_some_and(is_corner);
        // Node heads a list of values so.
        let labels =
            self.filled().skip(has_corner.into()).map(|it| if has_corner && it == "Values" { "0" } else { it });
        Some((Run::of(labels.clone())?, labels.count(), has_corner))
    }
}

fn is_corner(word: &str) -> bool {
    word.contains('\\')
        || ["(index)", "index", "i", "r", "row", "i/j", "r/c", "row/col", "y/x"].contains(&&*word.to_ascii_lowercase())
}

pub fn read(text: &str, commas: Commas) -> Line<'_> {
    if is_rule(text) {
        return Line::Rule(text);
    }
    if words(text).next().is_none() {
        return Line::Blank;
    }
    let row = |rest, standing| Row { text, cells: divide(rest, commas), standing };
    let whole = row(text, Standing::Plain);
    if whole.as_header().is_some_and(|(_, count, has_corner)| count > 1 || has_corner && text.contains('|')) {
        return Line::Row(whole);
    }
    let (row, is_caption) = match split_label(text) {
        Some((label, rest)) if is_row_label(label) => (row(rest, Standing::Labelled), false),
        Some((_, rest)) => (row(rest, Standing::Named), true),
        None => (whole, false),
    };
    let unknown = row.filled().filter(|word| !is_value(word)).count();
    // One word among numbers is a cell, whatever it says.
    let numbers = row.filled().filter(|word| word.starts_with(is_digit)).count();
    let has_title_word = row.filled().any(|word| !is_value(word) && is_title_word(word));
    let is_prose = has_title_word && (numbers < 2 || numbers + 1 < row.width());
    match row.width() {
        width if width <= usize::from(is_caption) || is_prose || is_caption && unknown > 0 => Line::Title,
        width
            if 2 * unknown < width && !has_title_word
                || row.standing == Standing::Labelled
                || row.spelt_out().is_some() =>
        {
            Line::Row(row)
        }
        _ => Line::Row(Row { standing: Standing::Doubtful, ..row }),
    }
}

/// A lone dash, or two, may be a cell.
fn is_rule(line: &str) -> bool {
    let is_drawn = |sign| line.trim().len() > 3 && line.trim().chars().all(|c| c == sign);
    grid::is_rule(line, Divider::Spaces)
        || line.contains("---") && line.chars().all(|c| is_space(c) || matches!(c, '-' | '|'))
        || ['*', '_', '~', '#'].into_iter().any(is_drawn)
}

/// Splits off a row's label: at a colon or an equals sign, after `row 0` or `[0]`, or at a bar that divides no cells.
fn split_label(line: &str) -> Option<(&str, &str)> {
    let after = |label: &str| &line[offset_of(line, label) + label.len()..];
    let numbered = || {
        let mut words = pieces(line, is_frame);
        let first = words.next()?;
        let last = if first.eq_ignore_ascii_case("row") { words.next()? } else { first };
        let is_label = last != first
            || first.starts_with("row") && is_row_label(first)
            || first.ends_with(']')
            || first.ends_with(')') && !first.starts_with('(');
        let rest = after(last).trim_start_matches(' ');
        is_label.then(|| (&line[..line.len() - rest.len()], rest.strip_prefix(['|', ',', '\t']).unwrap_or(rest)))
    };
    let barred = || {
        let (label, rest) = line.trim_matches(is_frame).split_once('|')?;
        (!rest.contains('|') && words(rest).nth(1).is_some() && is_row_label(label)).then_some((label, rest))
    };
    let arrow = || line.split_once("->").or_else(|| line.split_once("=>"));
    line.rsplit_once(':').or_else(arrow).or_else(|| line.rsplit_once('=')).or_else(numbered).or_else(barred)
}

/// A number with at most a name before it, as `0`, `row 0`, `i=0` and `dp[0]`.
pub fn is_row_label(label: &str) -> bool {
    let (name, rest) = split_where(label, is_digit);
    let names: Vec<&str> = pieces(name, |c| !c.is_alphabetic()).collect();
    let is_closed = !rest.trim_start_matches(is_digit).contains(char::is_alphanumeric);
    is_written(rest) && is_closed && names.len() <= 1
}
