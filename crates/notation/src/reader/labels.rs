//! Row and column labels: 0 1 2, a b c, col1 col2, or ranks from 8 down to 1.

use super::cells::{Side, Style, has_word, is_frame, squares_in};
use super::text::{is_digit, number, pieces, split_where};

/// Labels that count by ones.
#[derive(Clone, Copy, Default)]
pub struct LabelRun {
    pub count: u32,
    first: u32,
    last: u32,
    has_letters: bool,
}

impl LabelRun {
    /// A line of column labels, which may begin with a name for the row labels.
    pub fn across(line: &str) -> Option<Self> {
        let mut labels = Self::default();
        for (at, word) in pieces(line, is_frame).enumerate() {
            let is_corner = at == 0 && word.len() > 1 && value(word).is_none() && has_word(word);
            if !is_corner {
                labels.push(word)?;
            }
        }
        let counts_up = labels.first <= 1 && labels.first < labels.last;
        if labels.count > 1 && counts_up { Some(labels) } else { None }
    }

    /// Row labels in the first or last cell of every line.
    pub fn down(lines: &[&str], style: Style, side: Side) -> Option<Self> {
        let mut labels = Self::default();
        for line in lines {
            labels.push(style.peel(line, side)?.0)?;
        }
        let counts_up = labels.first <= 1 && labels.first <= labels.last;
        let ends_at_one = labels.last == 1;
        if labels.count > 0 && (counts_up || ends_at_one) { Some(labels) } else { None }
    }

    /// Whether these can only be labels: 0 1 2 could also be squares, one of them wrong.
    pub fn is_unmistakable(self) -> bool {
        self.count > 1 && (self.has_letters || self.first.max(self.last) > 2)
    }

    fn push(&mut self, word: &str) -> Option<()> {
        let value = value(word)?;
        if self.count == 0 {
            self.first = value;
        } else if value.abs_diff(self.last) != 1 || value.abs_diff(self.first) != self.count {
            return None;
        }
        self.has_letters |= number(word).is_none();
        self.last = value;
        self.count += 1;
        Some(())
    }
}

fn value(word: &str) -> Option<u32> {
    let word = word.trim_matches('*');
    if let [letter @ (b'a'..=b'z' | b'A'..=b'Z')] = word.as_bytes() {
        return Some(u32::from(letter.to_ascii_lowercase() - b'a') + 1);
    }
    let (name, digits) = split_where(word, is_digit);
    // "N1" and "#1" are squares, and "-1" is a value.
    if !name.is_empty() && squares_in(name).is_some() {
        return None;
    }
    let has_leading_zero = digits.len() > 1 && digits.starts_with('0');
    if has_leading_zero { None } else { number(digits) }
}
