//! Boards with one row a line: character grids, judge input, CSV, spreadsheet cells and Markdown.

use super::cells::{PIPES, Side, Style, is_frame};
use super::error::{ReadError, refuse};
use super::labels::LabelRun;
use super::limits::{MAX_SIDE, too_large};
use super::margins::{RowPattern, StatedSize, is_prose, is_rule};
use super::pattern::pattern_of;
use super::reading::Found;
use super::rows::Rows;
use super::text::{DROPPED, excerpt, is_digit, line_of};

/// Room for a rule or a blank line after every row.
pub const MAX_LINES: usize = 3 * MAX_SIDE as usize;

pub fn read(text: &str) -> Result<Found, ReadError> {
    let lines = lines_of(text)?;
    let pattern = pattern_of(text, &lines)?;
    let mut grid = Grid { text, pattern, lines, stated: StatedSize::default(), columns: None, skipped: Vec::new() };
    grid.drop_margins();
    grid.drop_gaps()?;
    grid.drop_side_columns();
    grid.read_rows()
}

fn lines_of(text: &str) -> Result<Vec<&str>, ReadError> {
    let lines: Vec<&str> = text.lines().filter(|&line| line != DROPPED).take(MAX_LINES + 1).collect();
    if lines.len() > MAX_LINES { Err(too_large()) } else { Ok(lines) }
}

struct Grid<'a> {
    text: &'a str,
    pattern: RowPattern,
    /// Narrowed, step by step, to the squares alone.
    lines: Vec<&'a str>,
    stated: StatedSize<'a>,
    columns: Option<(LabelRun, &'a str)>,
    skipped: Vec<&'static str>,
}

impl Grid<'_> {
    fn skip(&mut self, what: &'static str) {
        if !self.skipped.contains(&what) {
            self.skipped.push(what);
        }
    }

    fn drop_margins(&mut self) {
        while self.lines.len() > 1 && self.is_margin(self.lines.len() - 1, self.lines.len() - 2) {
            self.lines.pop();
        }
        let mut top = 0;
        while top + 1 < self.lines.len() && (self.is_margin(top, top + 1) || self.is_heading(top)) {
            top += 1;
        }
        self.lines.drain(..top);
    }

    /// `inner` is the neighbouring line on the board's side.
    fn is_margin(&mut self, at: usize, inner: usize) -> bool {
        let (line, pattern) = (self.lines[at], self.pattern);
        if pattern.is_blank(line) || is_rule(line, pattern.style) {
            return true;
        }
        if let Some(labels) = LabelRun::across(line)
            && labels.is_unmistakable()
            && labels.count as usize + 3 >= pattern.width
        {
            self.columns = Some((labels, line));
            self.skip("the labels");
            return true;
        }
        let is_title = pattern.is_title(line, self.lines[inner]);
        if is_title {
            self.skip(if at < inner { "the title" } else { "the text below the board" });
        }
        is_title
    }

    /// Whether the line is one of those that stand only above a board.
    fn is_heading(&mut self, at: usize) -> bool {
        let (line, below, pattern) = (self.lines[at], &self.lines[at + 1..], self.pattern);
        if self.columns.is_none()
            && let Some(labels) = LabelRun::across(line)
            && !line.starts_with(is_digit)
            && (pattern.style == PIPES && line.contains('2')
                || labels.count as usize + 1 == pattern.width
                    && LabelRun::down(below, pattern.style, Side::Left).is_some())
        {
            self.columns = Some((labels, line));
            self.skip("the labels");
            return true;
        }
        // Markdown demands a header, so a table without one leaves it empty.
        if line.trim_matches(is_frame).is_empty() && is_rule(below[0], pattern.style) && !below[0].contains('+') {
            self.skip("the empty header");
            return true;
        }
        // Under a header, even single dashes are Markdown's rule.
        let is_under_header = at > 0 && self.lines[at - 1].contains(|c: char| c.is_ascii_alphanumeric());
        if pattern.style == PIPES && is_under_header && self.lines[at - 1].contains('|') {
            return line.chars().all(|c| matches!(c, '-' | '|' | ' '));
        }
        let counts_one_square = line == "1" && below.len() == 1 && !below[0].contains(is_digit);
        let is_size = (!pattern.fits(line) || counts_one_square) && self.stated.take(line);
        if is_size {
            self.skip("the size line");
        }
        is_size
    }

    /// Blank lines and rules may follow every row or none. Anything else looks like two boards.
    fn drop_gaps(&mut self) -> Result<(), ReadError> {
        let pattern = self.pattern;
        let mut rows = Vec::new();
        let (mut in_gap, mut first_gap, mut gaps) = (false, None, 0);
        for &line in &self.lines {
            if pattern.is_blank(line) || is_rule(line, pattern.style) {
                in_gap = true;
                first_gap.get_or_insert((line, rows.len()));
            } else {
                if in_gap {
                    gaps += 1;
                }
                in_gap = false;
                rows.push(line);
            }
        }
        if let Some((line, rows_above)) = first_gap {
            let is_header_rule = pattern.style == PIPES && gaps == 1 && rows_above == 1 && !pattern.is_blank(line);
            if !is_header_rule && (gaps + 1 != rows.len() || pattern.width == 1) {
                let what = if pattern.is_blank(line) { "blank" } else { "a rule" };
                let line = line_of(self.text, line);
                refuse!("Line {line} is {what}, so this could be two boards. Give one, without gaps.");
            }
        }
        self.lines = rows;
        Ok(())
    }

    fn drop_side_columns(&mut self) {
        let style = self.pattern.style;
        if style == PIPES {
            let is_edge = |side| self.is_blank_column(side) || LabelRun::down(&self.lines, style, side).is_some();
            if is_edge(Side::Left) && is_edge(Side::Right) {
                for side in Side::BOTH {
                    if self.is_blank_column(side) {
                        self.drop_column(side);
                    }
                }
            }
        }
        for side in Side::BOTH {
            let Some(labels) = LabelRun::down(&self.lines, style, side) else { continue };
            let is_spare = self.columns.is_some_and(|(top, _)| style.tally(self.lines[0]).cells > top.count as usize);
            if is_spare || labels.is_unmistakable() {
                self.drop_column(side);
                self.skip("the labels");
            }
        }
        self.pattern.spells_open = !self.pattern.is_sparse && self.lines.iter().any(|line| style.spells_open(line));
        for side in Side::BOTH {
            while self.pattern.spells_open && self.is_blank_column(side) {
                self.drop_column(side);
                self.skip("the empty columns");
            }
        }
    }

    fn is_blank_column(&self, side: Side) -> bool {
        let is_blank = |line: &&str| matches!(self.pattern.style.peel(line, side), Some(("", _)));
        !self.lines.is_empty() && self.lines.iter().all(is_blank)
    }

    fn drop_column(&mut self, side: Side) {
        for line in &mut self.lines {
            *line = self.pattern.style.peel(line, side).map_or(line, |(_, rest)| rest);
        }
    }

    fn read_rows(self) -> Result<Found, ReadError> {
        let Self { text, pattern: RowPattern { style, spells_open, .. }, .. } = self;
        if let ["1", "0" | "1"] = self.lines[..]
            && self.stated.line.is_none()
        {
            refuse!("The first 1 could be a size or a row. Write the board with . and # instead.");
        }
        let mut rows = Rows::default();
        for &line in &self.lines {
            let signs_before = rows.other_signs;
            let pushed = rows.push_line(line, style);
            if (pushed.is_err() || rows.other_signs > signs_before + 2) && is_prose(line, style) {
                refuse!(
                    "Line {}, “{}”, is neither a row nor clearly a title. Mend it or take it out.",
                    line_of(text, line),
                    excerpt(line)
                );
            }
            pushed?;
            rows.check_spaces(text, line, style, spells_open)?;
            rows.end_row()?;
        }
        let found = rows.finish(form(style), &self.skipped)?;
        let size = found.reading.marks.size();
        let mismatch = match self.columns {
            Some((labels, line)) if labels.count != size.cols => Some(line),
            _ if !self.stated.agrees_with(size) => self.stated.line,
            _ => None,
        };
        if let Some(line) = mismatch {
            refuse!(
                "Line {}, “{}”, does not agree with the rows, which make {size}.",
                line_of(text, line),
                excerpt(line)
            );
        }
        Ok(found)
    }
}

fn form(style: Style) -> &'static str {
    match style {
        Style::Delimited('\t') => "spreadsheet cells",
        Style::Delimited('|') => "a table",
        Style::Delimited(_) => "CSV",
        Style::Spaced | Style::Characters => "a character grid",
    }
}
