//! Keys and values.

use std::fmt;
use std::rc::Rc;

use engine::count::Figure;
use engine::text::abridged;
use num_bigint::BigInt;

use crate::events::{Datum, RawKey};

const SEPARATORS: [char; 8] = [',', ' ', '|', '_', ':', ';', '#', '/'];

/// A key has one of these for each axis that it spans.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    Whole(i64),
    Text(Rc<str>),
}

pub type Key = Vec<Part>;

impl Part {
    /// A number only if it would be written just so: `"06"` is another key than `"6"`.
    pub fn read(text: &str) -> Option<Self> {
        match text {
            "true" | "True" => Some(Self::Whole(1)),
            "false" | "False" => Some(Self::Whole(0)),
            _ => text.parse().ok().filter(|number: &i64| number.to_string() == text).map(Self::Whole),
        }
    }

    pub fn whole(&self) -> Option<i64> {
        if let Self::Whole(number) = self { Some(*number) } else { None }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(number) => number.fmt(f),
            Self::Text(text) => write!(f, "\"{text}\""),
        }
    }
}

pub fn key_of(raw: &RawKey) -> Key {
    match raw {
        RawKey::Whole(number) => vec![Part::Whole(*number)],
        RawKey::Text(text) => numbers_in(text).unwrap_or_else(|| vec![Part::Text(text.as_str().into())]),
        RawKey::Tuple(parts) if parts.is_empty() => vec![Part::Text("()".into())],
        RawKey::Tuple(parts) => parts.iter().flat_map(key_of).collect(),
    }
}

/// Parses a key such as `2,3`, `(2, -3)` or `2-3`.
fn numbers_in(text: &str) -> Option<Key> {
    let (mut spaced, mut before) = (String::new(), ' ');
    for letter in text.trim_start_matches(['(', '[']).trim_end_matches([')', ']']).chars() {
        spaced.push(if letter == '-' && before.is_alphanumeric() { ' ' } else { letter });
        before = letter;
    }
    let parts: Key = spaced.split(SEPARATORS).filter(|word| !word.is_empty()).map(Part::read).collect::<Option<_>>()?;
    // Brackets round one number are the text's own.
    (parts.len() > 1 || Part::read(text).is_some()).then_some(parts)
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// A number, a truth or anything else, as it is printed.
    Plain(Rc<str>),
    Text(Rc<str>),
    Container(usize),
}

impl From<&Datum> for Value {
    fn from(datum: &Datum) -> Self {
        match datum {
            Datum::Container(number) => Self::Container(*number),
            Datum::Printed(text) => Self::read(text),
        }
    }
}

impl Value {
    pub fn read(text: &str) -> Self {
        text.strip_prefix('"').map_or_else(|| Self::Plain(text.into()), |text| Self::Text(text.into()))
    }

    /// A truth is 0 or 1.
    pub fn number(&self) -> Option<f64> {
        let Self::Plain(text) = self else { return None };
        text.parse().ok().or_else(|| Some(Part::read(text)?.whole()? as f64))
    }
}

/// The figure for a value as code writes it.
pub fn figure(written: &str) -> Figure {
    use engine::table::Value::{Float, Whole};
    match (written, written.parse::<BigInt>(), written.parse::<f64>()) {
        ("True" | "true", ..) => Figure::Truth(true),
        ("False" | "false", ..) => Figure::Truth(false),
        (_, Ok(number), _) => Whole(number).figure(),
        (.., Ok(f64::INFINITY)) => Figure::Infinity,
        (.., Ok(f64::NEG_INFINITY)) => Figure::MinusInfinity,
        (.., Ok(number)) if !number.is_nan() => Float(number).figure(),
        _ => Figure::text(written),
    }
}

/// Shortens a value for a sentence. A long number is rounded, so that it keeps its magnitude.
pub fn brief(written: &str) -> String {
    const MAX_LETTERS: usize = 40;
    match figure(written) {
        rounded @ Figure::About { .. } if written.len() > MAX_LETTERS => rounded.marked_within(usize::MAX),
        _ => abridged(written, MAX_LETTERS),
    }
}
