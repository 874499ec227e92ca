//! What may be written on a square.

/// Spellings of one kind mean the same. Two kinds of mark, or of open square, may not.
/// The marks are `One` and those after it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Blank,
    Zero,
    Dot,
    Ring,
    Dash,
    Underscore,
    Null,
    WhiteBox,
    One,
    Hash,
    Cross,
    Star,
    Knight,
    LetterK,
    BlackBox,
}

use Kind::*;

#[rustfmt::skip]
const CHARACTERS: [(char, Kind); 26] = [
    ('0', Zero), ('1', One), (' ', Blank),
    ('.', Dot), ('·', Dot), ('O', Ring), ('o', Ring), ('⭘', Ring), ('-', Dash), ('_', Underscore), ('□', WhiteBox), ('⬜', WhiteBox),
    ('#', Hash), ('X', Cross), ('x', Cross), ('×', Cross), ('*', Star), ('K', LetterK), ('k', LetterK),
    ('N', Knight), ('n', Knight), ('♘', Knight), ('♞', Knight), ('■', BlackBox), ('█', BlackBox), ('⬛', BlackBox),
];

const WORDS: [(&str, Kind); 5] = [("false", Zero), ("true", One), ("null", Null), ("none", Null), ("nil", Null)];

/// A place in [`CHARACTERS`], continued through [`WORDS`].
#[derive(Clone, Copy)]
pub struct Symbol(u8);

/// Spares large boards a search for each square.
static ASCII: [Option<Symbol>; 128] = {
    let mut table = [None; 128];
    let mut at = 0;
    while at < CHARACTERS.len() {
        if CHARACTERS[at].0.is_ascii() {
            table[CHARACTERS[at].0 as usize] = Some(Symbol(at as u8));
        }
        at += 1;
    }
    table
};

/// The [`Symbol::bit`] of every mark.
pub const MARKS: u32 = {
    let (mut bits, mut at) = (0, 0);
    while at < CHARACTERS.len() + WORDS.len() {
        bits |= ((Symbol(at as u8).kind() as u8 >= One as u8) as u32) << at;
        at += 1;
    }
    bits
};

impl Symbol {
    /// How many there are.
    pub const CODES: u8 = (CHARACTERS.len() + WORDS.len()) as u8;

    pub fn of_code(code: u8) -> Option<Self> {
        (code < Self::CODES).then_some(Self(code))
    }

    pub fn code(self) -> u8 {
        self.0
    }

    pub fn of_byte(byte: u8) -> Option<Self> {
        *ASCII.get(usize::from(byte))?
    }

    pub fn of(cell: &str) -> Option<Self> {
        match *cell.as_bytes() {
            [] => Self::of_byte(b' '),
            [byte] => Self::of_byte(byte),
            [digit @ (b'0' | b'1'), ..] => keeps_value(cell.get(1..)?).then_some(Self(digit - b'0')),
            _ => {
                let mut chars = cell.chars();
                let at = match (chars.next()?, chars.next()) {
                    (only, None) => CHARACTERS.iter().position(|&(known, _)| known == only)?,
                    _ => CHARACTERS.len() + WORDS.iter().position(|(word, _)| word.eq_ignore_ascii_case(cell))?,
                };
                Some(Self(at as u8))
            }
        }
    }

    pub const fn kind(self) -> Kind {
        let at = self.0 as usize;
        if at < CHARACTERS.len() { CHARACTERS[at].1 } else { WORDS[at - CHARACTERS.len()].1 }
    }

    pub fn is_mark(self) -> bool {
        self.bit() & MARKS != 0
    }

    /// A bit of its own, for sets of symbols.
    pub const fn bit(self) -> u32 {
        1 << self.0
    }
}

/// Whether a digit keeps its value with this after it, as in `1.`, `1.00e+00`, `1u8` and `1L`.
fn keeps_value(tail: &str) -> bool {
    let suffix = match tail.strip_prefix('.') {
        Some(decimals) => decimals.trim_start_matches('0'),
        None => tail,
    };
    matches!(suffix, "" | "L" | "e+00" | "E+00")
        || suffix.strip_prefix(['u', 'i', 'f']).is_some_and(|bits| bits.chars().all(|c| c.is_ascii_digit()))
}
