//! Sets the rows of printed lists among the other lines of an output.

use super::cells::{Commas, divide, is_value};
use super::lines::{self, Line, Row, Standing, is_row_label};
use crate::reader::brackets::{Group, groups};
use crate::reader::cell::Meaning;
use crate::reader::error::{ReadError, refuse, unexpected};
use crate::reader::list::check_closed;
use crate::reader::text::{is_frame, is_written, line_of, offset_of, words};

struct Output<'a, 'm> {
    text: &'a str,
    /// The text without the signs that would begin a comment in code. Groups are slices of this.
    masked: &'m str,
    commas: Commas,
    lines: Vec<Line<'a>>,
    /// Where the last list ended.
    done: usize,
}

pub fn lines(text: &str, commas: Commas) -> Result<Vec<Line<'_>>, ReadError> {
    let masked = &text.replace(['#', '%', '/'], "_").replace("--", "__");
    let mut output = Output { text, masked, commas, lines: Vec::new(), done: 0 };
    output.search(&groups(masked, Meaning::Numbers)?)?;
    output.add_lines_before(text.len(), true);
    Ok(output.lines)
}

/// The groups that are lists, with a call such as `array(…)` opened, and the size in `Int32Array(3) […]` left out.
fn lists<'g, 'm>(groups: &'g [Group<'m>]) -> Vec<&'g Group<'m>> {
    let is_call = |group: &Group<'_>| group.opening == "(" && group.before.ends_with(char::is_alphanumeric);
    groups.iter().flat_map(|group| if is_call(group) { lists(&group.inner) } else { vec![group] }).collect()
}

fn begins_its_line(group: &Group<'_>) -> bool {
    !is_written(group.before.rsplit('\n').next().unwrap_or(""))
}

impl<'a> Output<'a, '_> {
    /// The text from the end of one bracket to the start of another.
    fn between(&self, first: &str, last: &str) -> &'a str {
        &self.text[offset_of(self.masked, first) + first.len()..offset_of(self.masked, last)]
    }

    fn search(&mut self, groups: &[Group<'_>]) -> Result<(), ReadError> {
        for group in lists(groups) {
            if group.opening != "(" {
                check_closed(self.masked, group)?;
            }
            let is_flat = lists(&group.inner).is_empty();
            if group.opening == "(" && !self.is_tuple(group) {
                self.search(&group.inner)?;
            } else if !is_flat || self.is_row(group) {
                let is_same_line = self.done > 0 && !self.text[self.done..self.start(group)].contains('\n');
                let label = self.add_lines_before(self.start(group), false);
                if is_flat {
                    self.add_flat(group, label, is_same_line)
                } else {
                    self.add_nested(group)?
                }
                self.done = offset_of(self.masked, group.closing) + group.closing.len();
            }
        }
        Ok(())
    }

    fn start(&self, group: &Group<'_>) -> usize {
        offset_of(self.masked, group.opening)
    }

    /// Round brackets also hold an aside in a title.
    fn is_tuple(&self, group: &Group<'_>) -> bool {
        group.closing == ")" && begins_its_line(group) && self.between(group.opening, group.closing).contains(',')
    }

    /// Whether a bracketed group is a row, and not a label as in `[0] 1 2` or a remark as in `Table [rows first]`.
    fn is_row(&self, group: &Group<'_>) -> bool {
        let inside = self.between(group.opening, group.closing);
        let after = self.text[offset_of(self.masked, group.closing) + 1..].trim_start_matches([' ', '\t', ',']);
        let is_last = after.is_empty() || after.starts_with(['\n', '[', ']', ')', ';']);
        (is_last || words(inside).nth(1).is_some() && !after.starts_with(':'))
            && (begins_its_line(group) || words(inside).any(is_value))
    }

    /// Gives what stands before `end` on its line. What follows a list on its last line is a remark.
    fn add_lines_before(&mut self, end: usize, is_last: bool) -> &'a str {
        let mut lines = self.text[self.done..end].split('\n');
        let label = if is_last { None } else { lines.next_back() };
        self.lines.extend(lines.skip((self.done > 0).into()).map(|line| lines::read(line, self.commas)));
        label.unwrap_or("")
    }

    fn row(&self, text: &'a str, standing: Standing) -> Line<'a> {
        Line::Row(Row { text, cells: divide(text.trim().trim_end_matches(','), self.commas), standing })
    }

    fn add_flat(&mut self, group: &Group<'_>, label: &str, is_same_line: bool) {
        let inside = self.between(group.opening, group.closing);
        let is_named = !label.chars().all(is_frame) && !is_row_label(label);
        match self.lines.last_mut() {
            // Each cell has brackets of its own, as in `[ 1][ 2]`.
            Some(Line::Row(row)) if is_same_line && !is_written(label) && words(inside).nth(1).is_none() => {
                row.cells.push(inside.trim());
            }
            // MATLAB and Julia end a row with a semicolon, and OCaml a cell.
            _ if inside.contains(';') && inside.split(';').any(|row| words(row).nth(1).is_some()) => {
                let rows = inside.split(';').filter(|row| is_written(row)).map(|row| self.row(row, Standing::Listed));
                self.lines.extend([Line::Title].into_iter().chain(rows).chain([Line::Title]).collect::<Vec<_>>());
            }
            _ => self.lines.push(self.row(inside, if is_named { Standing::Named } else { Standing::Listed })),
        }
    }

    fn add_nested(&mut self, group: &Group<'_>) -> Result<(), ReadError> {
        let inner = lists(&group.inner);
        let is_flat = |group: &Group<'_>| lists(&group.inner).is_empty();
        self.lines.push(Line::Title);
        for list in &inner {
            check_closed(self.masked, list)?;
            if is_flat(list) != is_flat(inner[0]) {
                refuse!("The list on line {} holds both rows and tables.", line_of(self.masked, list.opening));
            } else if is_flat(list) {
                self.lines.push(self.row(self.between(list.opening, list.closing), Standing::Listed));
            } else {
                self.add_nested(list)?;
            }
        }
        self.lines.push(Line::Title);
        // A name or a key may lead up to a row, but a value there would be lost.
        let gaps = group.inner.iter().map(|list| list.before).chain([group.tail]);
        let mut loose = gaps.flat_map(|gap| words(&self.text[offset_of(self.masked, gap)..][..gap.len()]));
        let stray = loose.find(|word| is_value(word) && !word.ends_with([':', '&', '>']));
        stray.map_or(Ok(()), |word| Err(unexpected(self.text, word)))
    }
}
