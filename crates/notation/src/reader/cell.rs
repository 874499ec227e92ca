//! What may be written in a cell.

use super::text::{is_digit, pieces};
use crate::fields::signed;

/// What a board's cells are to be.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Meaning {
    #[default]
    Marks,
    Numbers,
}

impl Meaning {
    /// Whether the cell plainly holds a square. An empty one does not.
    pub fn knows(self, cell: &str) -> bool {
        let is_number = || cell.trim_start_matches(['-', '+']).starts_with(is_digit) && whole(cell).is_some();
        let is_fraction = || cell.contains(is_digit) && cell.bytes().all(|byte| b"0123456789.eE+-".contains(&byte));
        match self {
            Self::Marks => !cell.is_empty() && Kind::of(cell).is_some() || cell == "-1",
            Self::Numbers => is_fraction() || is_number() || is_wall(cell),
        }
    }
}

/// The usual sign among several that mean the same. Two kinds of mark, or of open square, may not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Kind(pub char);

const WORDS: [(&str, char); 6] = [("", ' '), ("false", '0'), ("true", '1'), ("null", '∅'), ("none", '∅'), ("nil", '∅')];

impl Kind {
    /// `None` for a cell that has no fixed meaning.
    pub fn of(cell: &str) -> Option<Self> {
        let mut signs = plain_spelling(cell).chars();
        Some(Self(match (signs.next(), signs.next()) {
            (Some(sign @ ('0' | '1' | '-' | '_' | '#' | '*')), None) => sign,
            (Some('.' | '·'), None) => '.',
            (Some('O' | 'o' | '⭘'), None) => 'O',
            (Some('□' | '⬜'), None) => '□',
            (Some('X' | 'x' | '×'), None) => 'X',
            (Some('N' | 'n' | '♘' | '♞'), None) => 'N',
            (Some('K' | 'k'), None) => 'K',
            (Some('■' | '█' | '⬛'), None) => '■',
            _ => WORDS.iter().find(|(word, _)| word.eq_ignore_ascii_case(cell))?.1,
        }))
    }

    pub fn is_mark(self) -> bool {
        matches!(self.0, '1' | '#' | '*' | 'X' | 'N' | 'K' | '■')
    }

    /// Whether it writes out an open square.
    pub fn spells_open(self) -> bool {
        !self.is_mark() && self.0 != ' '
    }
}

/// Whether it is the beginning of a word such as `false`.
pub fn begins_a_square(text: &str) -> bool {
    WORDS.iter().any(|(word, _)| word.get(..text.len()).is_some_and(|start| start.eq_ignore_ascii_case(text)))
}

/// `1` for `1.0`, `1.00e+00` and `1u8`, and likewise `0` and `-1`. Digits alone, as in `01`, may be a row.
pub fn plain_spelling(cell: &str) -> &str {
    let is_decorated = matches!(
        cell.trim_start_matches('-').as_bytes(),
        [b'0' | b'1', b'.' | b'a'..=b'z' | b'L', ..] | [_, b'E', b'+', ..]
    );
    let value = is_decorated.then(|| whole(cell)).flatten();
    [(0, "0"), (1, "1"), (-1, "-1")].iter().find(|plain| Some(plain.0) == value).map_or(cell, |plain| plain.1)
}

/// Whether the cell is a wall among numbers.
pub fn is_wall(cell: &str) -> bool {
    ["#", "x", "null", "none", "nil", "nan", "na", "<na>"].iter().any(|wall| wall.eq_ignore_ascii_case(cell))
}

/// A whole number as people and programs write it: `2,500`, `3.0`, `1.5e+01`, `7L`. It is never rounded.
pub fn whole(cell: &str) -> Option<i64> {
    if let Some(number) = signed(cell) {
        return Some(number);
    }
    let has_type = |(_, bits): &(&str, &str)| matches!(*bits, "" | "8" | "16" | "32" | "64" | "size");
    let number = cell.split_once(['u', 'i', 'f', 'L']).filter(has_type).map_or(cell, |(number, _)| number);
    let (mantissa, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let (units, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let decimals = decimals.trim_end_matches('0');
    let zeros = u32::try_from(signed(exponent)?.saturating_sub(decimals.len() as i64)).ok()?;
    Some(signed(&[units, decimals].concat())?.saturating_mul(10i64.saturating_pow(zeros)))
}

fn is_unit(c: char) -> bool {
    matches!(c, '$' | '€' | '£' | '¥' | '₹' | '%')
}

/// Whether it is a sum of money or a percentage.
pub fn has_unit(cell: &str) -> bool {
    cell.contains(is_unit) && cell.contains(is_digit) && Meaning::Numbers.knows(cell.replace(is_unit, "").trim())
}

/// How many squares the word spells, if it spells nothing else.
pub fn squares_in(word: &str) -> Option<usize> {
    let known = |c: char| Kind::of(c.encode_utf8(&mut [0; 4])).is_some();
    if Kind::of(word).is_some() { Some(1) } else { word.chars().all(known).then(|| word.chars().count()) }
}

/// Whether the line has two letters together that do not spell squares.
pub fn has_word(line: &str) -> bool {
    pieces(line, |c| c.is_ascii() && !c.is_ascii_alphabetic() || is_unit(c))
        .any(|word| word.len() > 1 && squares_in(word).is_none())
}
