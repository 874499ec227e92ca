//! What JavaScript is given: answers, settings and errors.

use std::cell::RefCell;

use js_sys::{BigInt, JSON, Object, RangeError, Reflect, Symbol, TypeError, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{set, values};
use crate::board::{Size, Square, SquareSet};
use crate::count::Count;
use crate::lesson::{Answer, Detail};
use crate::settings::{Entries, ErrorKind, Printed, SettingError, Settings, Value};

/// Past this many squares, an array for each would stall the page.
const MOST_ARRAYS: usize = 10_000;

pub fn error(error: &SettingError) -> JsValue {
    match error.kind {
        ErrorKind::Type => TypeError::new(&error.to_string()).into(),
        ErrorKind::Range => RangeError::new(&error.to_string()).into(),
    }
}

pub fn object(entries: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    entries.iter().for_each(|(name, value)| set(&object, name, value));
    object.into()
}

pub fn plain(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or(JsValue::UNDEFINED)
}

/// By way of JSON: making each array from here takes longer than counting the pairs.
fn list<T>(items: &mut dyn Iterator<Item = T>, write: fn(&mut String, T)) -> JsValue {
    let mut json = String::from("[");
    for item in items {
        write(&mut json, item);
        json.push(',');
    }
    JSON::parse(&[json.trim_end_matches(','), "]"].concat()).unwrap_or(JsValue::UNDEFINED)
}

fn write_square(json: &mut String, square: Square) {
    fn write_number(json: &mut String, number: u32) {
        if number > 9 {
            write_number(json, number / 10);
        }
        json.push(char::from(b'0' + (number % 10) as u8));
    }
    json.push('[');
    write_number(json, square.row);
    json.push(',');
    write_number(json, square.col);
    json.push(']');
}

fn write_pair(json: &mut String, &[upper, lower]: &[Square; 2]) {
    json.push('[');
    write_square(json, upper);
    json.push(',');
    write_square(json, lower);
    json.push(']');
}

pub fn squares(squares: &mut dyn Iterator<Item = Square>) -> JsValue {
    list(squares, write_square)
}

/// By way of hexadecimal, which both sides convert in linear time.
fn bigint(count: &Count) -> JsValue {
    let mut hex = String::from("0x0");
    for word in count.iter_u32_digits().rev() {
        hex.extend((0..8).rev().filter_map(|digit| char::from_digit(word >> (4 * digit) & 15, 16)));
    }
    BigInt::new(&hex.into()).map_or(JsValue::UNDEFINED, JsValue::from)
}

pub fn answer(answer: &Answer) -> JsValue {
    let mut entries = vec![("count", bigint(&answer.count))];
    entries.extend(answer.calls.as_ref().map(|calls| ("calls", bigint(calls))));
    entries.extend(answer.residue.as_ref().map(|residue| ("residue", bigint(residue))));
    match &answer.detail {
        Detail::None => {}
        Detail::Shortest(moves) => entries.push(("moves", moves.map_or(JsValue::NULL, JsValue::from))),
        Detail::Survival { out_of, probability } => {
            entries.push(("outOf", bigint(out_of)));
            entries.push(("probability", (*probability).into()));
        }
        Detail::Pairs(pairs) => {
            entries.push(("attacking", (!pairs.is_empty()).into()));
            entries.push(("pairs", list(&mut pairs.iter(), write_pair)));
        }
        Detail::Removals(knights) => entries.push(("remove", squares(&mut knights.iter().copied()))),
    }
    object(&entries)
}

/// Gives settings to JavaScript. It keeps the squares that it last packed, as each event gives them several times.
#[derive(Default)]
pub struct Printer(RefCell<Option<(SquareSet, Uint8Array)>>);

impl Printer {
    pub fn printed(&self, settings: &Settings) -> JsValue {
        let convert = |(name, value): (&'static str, Printed)| match value {
            Printed::Squares(set) if set.len() > MOST_ARRAYS => (name, self.packed(&set)),
            Printed::Squares(set) => (name, squares(&mut set.iter())),
            other => (name, plain(&other)),
        };
        object(&settings.printed().into_iter().map(convert).collect::<Vec<_>>())
    }

    /// Settings as they were given, for [`values::changes`] to read again.
    pub fn given(&self, entries: &Entries) -> JsValue {
        let saved = Object::new();
        for (name, value) in entries {
            match value {
                Value::Text(text) => set(&saved, name, &text.into()),
                Value::Marks(marks) => set(&saved, name, &self.packed(marks)),
                Value::Listed { marks, rest } => {
                    let packed = self.packed(marks);
                    set(&packed, "rest", &rest.into());
                    set(&saved, name, &packed);
                }
                Value::Bytes(bytes) => set(&saved, name, &Uint8Array::from(&bytes[..])),
                Value::Unusable(_) => {}
            }
        }
        saved.into()
    }

    /// Squares as bits, which the shim turns into text with [`unpack`] if the page ever reads them.
    fn packed(&self, set: &SquareSet) -> JsValue {
        let copy = || (set.clone(), Uint8Array::from(bytemuck::cast_slice(set.words())));
        let (kept, words) = self.0.take().filter(|(kept, _)| kept == set).unwrap_or_else(copy);
        self.0.replace(Some((kept, words.clone())));
        let Size { rows, cols } = set.size();
        let packed = object(&[("words", words.into()), ("rows", rows.into()), ("cols", cols.into())]);
        Reflect::set(&packed, &Symbol::to_string_tag(), &values::PACKED.into()).ok();
        packed
    }
}

#[wasm_bindgen]
pub fn unpack(packed: &JsValue) -> String {
    Printed::Squares(values::unpacked(packed).unwrap_or_default()).to_string()
}
