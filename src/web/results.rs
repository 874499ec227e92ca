//! What JavaScript is given: answers, settings and errors.

use std::cell::RefCell;

use js_sys::{BigInt, Object, RangeError, Reflect, Symbol, TypeError, Uint8Array};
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

#[wasm_bindgen]
extern "C" {
    /// `js/pairs.js`, which the build puts in the glue's scope.
    #[wasm_bindgen(js_name = pairUp)]
    fn pair_up(numbers: &[u32], depth: u32) -> JsValue;
}

pub fn squares(squares: &[Square]) -> JsValue {
    pair_up(&coordinates(squares), 1)
}

fn coordinates(squares: &[Square]) -> Vec<u32> {
    let mut numbers = vec![0; 2 * squares.len()];
    for (pair, square) in numbers.as_chunks_mut().0.iter_mut().zip(squares) {
        *pair = [square.row, square.col];
    }
    numbers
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
            entries.push(("pairs", pair_up(&coordinates(pairs.as_flattened()), 2)));
        }
        Detail::Removals(knights) => entries.push(("remove", squares(knights))),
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
            Printed::Squares(set) => (name, squares(&set.iter().collect::<Vec<_>>())),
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
