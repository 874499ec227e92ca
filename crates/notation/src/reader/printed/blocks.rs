//! Gathers rows into tables, which titles and gaps divide.

use super::cells::is_value;
use super::lines::{Line, Row, Standing};

/// The rows of one table, with its labels.
#[derive(Default)]
pub struct Block<'a> {
    pub rows: Vec<Row<'a>>,
    /// Whether a rule sets the first row apart from the others.
    pub is_ruled: bool,
}

/// What stands between a row and the one above.
#[derive(Clone, Copy, Default)]
struct Gap {
    blanks: usize,
    rules: usize,
    /// Whether it has the rule that Markdown puts under a header.
    is_markdown: bool,
}

pub fn gather(mut lines: Vec<Line<'_>>) -> Vec<Block<'_>> {
    settle_doubts(&mut lines);
    let mut blocks: Vec<Block<'_>> = lines.split(|line| matches!(line, Line::Title)).flat_map(divide).collect();
    // Beside a table, a value by itself is the answer.
    let is_answer = |block: &Block<'_>| matches!(&block.rows[..], [row] if is_lone(row));
    if !blocks.iter().all(is_answer) {
        blocks.retain(|block| !is_answer(block));
    }
    blocks
}

pub fn is_lone(row: &Row<'_>) -> bool {
    row.width() == 1 && row.standing == Standing::Plain && !row.text.contains('|') && row.spelt_out().is_none()
}

/// Makes titles of the lines that may be rows but do not fit.
fn settle_doubts(lines: &mut [Line<'_>]) {
    let standing = |line: &Line<'_>| if let Line::Row(row) = line { Some(row.standing) } else { None };
    let is_sure =
        |line: &Line<'_>| standing(line).is_some_and(|it| !matches!(it, Standing::Doubtful | Standing::Named));
    let width = |line: &Line<'_>| if let Line::Row(row) = line { row.width() } else { 0 };
    let is_row = |line: &Line<'_>| is_sure(line) && !matches!(line, Line::Row(row) if is_lone(row));
    let has_rows = lines.iter().any(is_row);
    let has_named = !has_rows && lines.iter().any(|line| standing(line) == Some(Standing::Named));
    let (has_sure, count) = (lines.iter().any(is_sure), lines.iter().filter_map(standing).count());
    let places: Vec<usize> = (0..lines.len()).filter(|&at| matches!(lines[at], Line::Row(_) | Line::Title)).collect();
    let mut fits = vec![false; lines.len()];
    for step in [0, 1] {
        for run in places.chunk_by(|&a, &b| width(&lines[a]) > 0 && width(&lines[a]) + step == width(&lines[b])) {
            let is_table = run.len() > 1 + step && (!has_sure || run.iter().any(|&at| is_sure(&lines[at])));
            run.iter().for_each(|&at| fits[at] |= is_table);
        }
    }
    for (line, fits) in lines.iter_mut().zip(fits) {
        let Line::Row(row) = line else { continue };
        let is_alone = count == 1 && (row.width() == 1 || row.filled().any(is_value));
        match row.standing {
            Standing::Doubtful if fits || is_alone => row.standing = Standing::Plain,
            Standing::Named if has_named => row.standing = Standing::Listed,
            Standing::Doubtful | Standing::Named => *line = Line::Title,
            _ => {}
        }
    }
}

/// Gaps may follow every row, so only one that is wider than the narrowest divides two tables.
fn divide<'a>(lines: &[Line<'a>]) -> Vec<Block<'a>> {
    let (mut rows, mut gap) = (Vec::new(), Gap::default());
    for line in lines {
        match line {
            Line::Row(row) => rows.push((std::mem::take(&mut gap), row)),
            Line::Rule(rule) => gap = Gap { rules: gap.rules + 1, is_markdown: rule.starts_with('|'), ..gap },
            _ => gap.blanks += 1,
        }
    }
    let height = |gap: Gap| gap.blanks + gap.rules;
    let could_follow =
        |above: &Row<'_>, row: &Row<'_>| is_lone(above) == is_lone(row) || row.width() == above.width() + 1;
    let pairs = rows.windows(2).filter(|pair| could_follow(pair[0].1, pair[1].1));
    let usual = pairs.map(|pair| height(pair[1].0)).min().unwrap_or(0);
    let mut blocks = Vec::<Block<'a>>::new();
    for part in rows.chunk_by(|_, &(gap, _)| height(gap) <= usual) {
        let (gap, rows) = (part[0].0, part.iter().map(|&(_, row)| row.clone()));
        let is_head = |row: &Row<'_>| gap.blanks == 0 || row.as_header().is_some_and(|(_, count, _)| count > 1);
        match blocks.last_mut() {
            Some(head) if matches!(&head.rows[..], [row] if is_head(row)) => {
                head.is_ruled = gap.rules > 0;
                head.rows.extend(rows);
            }
            _ => blocks.push(Block { rows: rows.collect(), is_ruled: part.get(1).is_some_and(|it| it.0.is_markdown) }),
        }
    }
    blocks
}
