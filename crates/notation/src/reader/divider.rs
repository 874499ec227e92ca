//! What divides a row into cells.

use super::brackets::{is_item, tokens};
use super::cell::{Meaning, has_word};
use super::text::{is_digit, is_frame, is_space, split_where, unquote};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Divider {
    /// Cells end at this character, and may be empty.
    Sign(char),
    Spaces,
    /// Nothing: each character is a cell.
    Characters,
    /// Commas, semicolons or spaces, among the comments of a list.
    #[default]
    Items,
}

pub const BARS: Divider = Divider::Sign('|');
pub const SIDES: [Side; 2] = [Side::Left, Side::Right];

/// The end of a row at which a cell stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// A row's cells, counted. Empty ones are neither known nor unknown.
pub struct Tally {
    pub cells: usize,
    pub known: usize,
    pub unknown: usize,
}

impl Divider {
    /// The one that leaves the fewest cells unknown, or `None` for a line that nothing divides.
    pub fn of(line: &str, meaning: Meaning) -> Option<Self> {
        let bare = line.trim_matches(is_frame);
        let signs = ['\t', '|', ';', ','].map(Self::Sign).into_iter();
        let unknown = |divider: &Self| {
            // 1 200,500 is two numbers, but not 1,200 and 500.
            let is_split = |cell: &&str| *divider == Self::Sign(',') && cell.contains(' ');
            divider.tally(line, meaning).unknown + divider.cells(line, meaning).filter(is_split).count()
        };
        // Dividers at the ends of a line only count round a lone cell.
        let is_lone = || bare.chars().nth(1).is_none() || meaning.knows(bare) || has_word(bare);
        let inner = signs.clone().chain([Self::Spaces]).filter(|divider| divider.divides(bare)).min_by_key(unknown);
        inner.or_else(|| signs.clone().find(|sign| sign.divides(line) && is_lone()))
    }

    pub fn of_any(line: &str, meaning: Meaning) -> Self {
        let bare = line.trim_matches(is_frame);
        let is_one_cell = meaning == Meaning::Numbers || bare.len() > 2 && bare.is_ascii() && meaning.knows(bare);
        Self::of(line, meaning).unwrap_or(if is_one_cell { Self::Spaces } else { Self::Characters })
    }

    pub fn divides(self, line: &str) -> bool {
        if let Self::Sign(sign) = self { line.contains(sign) } else { self == Self::Spaces && line.contains(' ') }
    }

    pub fn is_sign(self) -> bool {
        matches!(self, Self::Sign(_))
    }

    /// Splits a row into its cells, without their quotes.
    pub fn cells(self, row: &str, meaning: Meaning) -> impl Iterator<Item = &str> {
        let mut rest = Some(if self.is_sign() { row } else { row.trim_matches(is_frame) });
        let mut tokens = tokens(row);
        std::iter::from_fn(move || match self {
            Self::Items => tokens.find(|token| is_item(token)).map(unquote),
            Self::Characters => {
                let (cell, after) = rest?.split_at(rest?.chars().next()?.len_utf8());
                rest.replace(after).and(Some(cell))
            }
            _ => {
                let cell;
                (cell, rest) = self.first_cell(rest?)?;
                let cell = without_bold(cell);
                Some(if matches!(self, Self::Sign(';' | '\t')) { without_decimal_comma(cell, meaning) } else { cell })
            }
        })
    }

    /// A row's first cell, and what follows its divider, if it has one.
    pub fn first_cell(self, row: &str) -> Option<(&str, Option<&str>)> {
        let Self::Sign(sign) = self else {
            let is_gap = |c| is_space(c) || c == '|';
            let (cell, after) = split_where(row.trim_start_matches(is_gap), is_gap);
            return (!cell.is_empty()).then(|| (unquote(cell.trim_end_matches(',')), Some(after)));
        };
        let quoted = row.trim_start_matches(' ').strip_prefix('"').and_then(|quoted| quoted.split_once('"'));
        let after = split_where(quoted.map_or(row, |(_, after)| after), |c| c == sign).1;
        Some((unquote(&row[..row.len() - after.len()]), after.strip_prefix(sign)))
    }

    /// The row's first or last cell and the rest of it, if it has several.
    pub fn peel(self, row: &str, side: Side) -> Option<(&str, &str)> {
        let (row, sign) = if let Self::Sign(sign) = self { (row, sign) } else { (row.trim_matches(is_frame), ' ') };
        let (left, right) = (self.first_cell(row).filter(|_| self.divides(row))?, row.rsplit_once(sign)?);
        if side == Side::Left { Some((left.0, left.1?)) } else { Some((unquote(right.1), right.0)) }
    }

    pub fn width(self, row: &str) -> usize {
        match self {
            Self::Characters => row.trim_matches(is_frame).chars().count(),
            Self::Sign(sign) if !row.contains('"') => 1 + row.bytes().filter(|&byte| char::from(byte) == sign).count(),
            _ => self.cells(row, Meaning::Numbers).count(),
        }
    }

    pub fn tally(self, row: &str, meaning: Meaning) -> Tally {
        let count = |test: &dyn Fn(&&str) -> bool| self.cells(row, meaning).filter(test).count();
        let (known, written) = (count(&|cell| meaning.knows(cell)), count(&|cell| !cell.is_empty()));
        Tally { cells: self.width(row), known, unknown: written - known }
    }
}

/// `4` for Markdown's `**4**`.
pub fn without_bold(cell: &str) -> &str {
    let inner = cell.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    inner.filter(|inner| inner.contains(char::is_alphanumeric)).unwrap_or(cell)
}

/// `3` for `3,0` and `3,00`. Among numbers `3,000` may be thousands, and stays.
fn without_decimal_comma(cell: &str, meaning: Meaning) -> &str {
    match split_where(cell, |c| c == ',') {
        (_, ",000") if meaning == Meaning::Numbers => cell,
        (units, zeros) if zeros.len() > 1 && zeros.trim_end_matches('0') == "," => units,
        _ => cell,
    }
}

/// Whether the line has words, and no more squares than other things or else a caption.
pub fn is_prose(line: &str, meaning: Meaning) -> bool {
    let has_letters = || line.contains(char::is_alphabetic) && !line.contains(is_digit);
    // MATLAB prints `A =` over a matrix.
    (has_word(line) || (meaning == Meaning::Numbers || line.ends_with(" =")) && has_letters()) && {
        let tally = Divider::of_any(line, meaning).tally(line, meaning);
        tally.known <= tally.unknown || line.contains([':', '='])
    }
}

/// The first line that holds several squares, and at most a label besides.
pub fn stray_row(text: &str, meaning: Meaning) -> Option<&str> {
    text.lines().find(|line| {
        let tally = Divider::of_any(line, meaning).tally(line, meaning);
        let labels = usize::from(!line.contains(['(', ')', '[', ']', '{', '}', '=', ':']) && tally.known > 2);
        let is_comment = meaning == Meaning::Numbers && line.trim_start().starts_with('#');
        let is_rule = line.chars().all(|c| matches!(c, '-' | '_' | '*' | ' '));
        tally.known > 1 && tally.unknown <= labels && !is_comment && !is_rule
    })
}
