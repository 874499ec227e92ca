//! Finds out how a grid's rows are written.

use super::cells::{DELIMITERS, PIPES, Side, Style, has_word, is_frame};
use super::error::{ReadError, refuse};
use super::labels::LabelRun;
use super::margins::{RowPattern, is_prose, is_rule};
use super::text::{excerpt, is_space};

/// Judges by the last row, because the first may be a size or a header.
pub fn pattern_of(text: &str, lines: &[&str]) -> Result<RowPattern, ReadError> {
    let row_style = |line: &str| {
        let is_label = LabelRun::across(line).is_some_and(LabelRun::is_unmistakable);
        let style = Style::of(line)?;
        if is_label || is_prose(line, style) || is_rule(line, PIPES) { None } else { Some(style) }
    };
    let Some(first) = lines.iter().find(|line| line.contains(|c| !is_space(c) || c == '\t')) else {
        refuse!("There is no board here: the text is empty.");
    };
    let (style, model) = match lines.iter().rev().find_map(|line| Some((row_style(line)?, line))) {
        Some(found) => found,
        None if is_block_of_capitals(text) => (Style::Characters, first),
        None if has_word(first) => {
            refuse!("No board was found in “{}”. Give rows of 0 and 1, or of . and #.", excerpt(first))
        }
        // Either every cell is blank, or reading the first one will say what is wrong.
        None => match first.chars().find(|c| DELIMITERS.contains(c)) {
            Some(delimiter) => (Style::Delimited(delimiter), first),
            None if text.trim_matches(is_space).contains(' ') => (Style::Spaced, first),
            None => (Style::Characters, first),
        },
    };
    let is_sparse = is_sparse(lines, style);
    let spells_open = !is_sparse && lines.iter().any(|line| style.spells_open(line) && row_style(line).is_some());
    Ok(RowPattern { style, width: style.tally(model).cells, spells_open, is_sparse })
}

/// A map with letters of its own for every square.
fn is_block_of_capitals(text: &str) -> bool {
    let text = text.trim();
    text.contains('\n') && text.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'\n')
}

/// Whether a sheet leaves its open squares blank, and a stray 0 does not make the blanks round it padding.
fn is_sparse(lines: &[&str], style: Style) -> bool {
    let has_blank_end = |line: &&str| Side::BOTH.iter().any(|&side| matches!(style.peel(line, side), Some(("", _))));
    if !style.is_delimited() || style == PIPES || !lines.iter().any(has_blank_end) {
        return false;
    }
    let (mut spelt, mut filled, mut rows, mut written) = (0, 0, 0, [usize::MAX, 0]);
    for line in lines.iter().filter(|line| !is_prose(line, style) && style.peel(line, Side::Left).is_some()) {
        let mut is_blank = true;
        for (col, cell) in style.cells(line).enumerate().filter(|cell| !cell.1.is_empty()) {
            (is_blank, written) = (false, [written[0].min(col), written[1].max(col + 1)]);
            spelt += usize::from(style.spells_open(cell));
        }
        let tally = style.tally(line);
        rows += usize::from(!is_blank);
        filled += tally.known + tally.unknown;
    }
    let gaps = (rows * written[1].saturating_sub(written[0])).saturating_sub(filled);
    let has_blank_row = lines.iter().any(|line| line.trim_matches(is_frame).is_empty() && has_blank_end(line));
    gaps > spelt || has_blank_row && spelt == 1
}
