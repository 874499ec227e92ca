//! JavaScript's values, in and out.

use std::fmt::Write;

use js_sys::{Array, BigInt, JSON, Object, RangeError, Reflect, TypeError, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{get, reading, set};
use crate::board::{Size, Square, SquareSet};
use crate::count::Count;
use crate::lesson::{Answer, Detail};
use crate::notation::fields;
use crate::settings::{ErrorKind, Key, Printed, SettingError, Settings, Value};

/// A matrix of more squares than this is read as numbers, not as text.
const LARGE_MATRIX: u64 = 10_000;
/// Past this many squares, an array for each would stall the page.
pub const MOST_ARRAYS: usize = 10_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn to_text(value: &JsValue) -> String;
}

/// The entries of a settings object, with `None` for `null` and `undefined`.
pub fn changes(settings: &JsValue) -> Result<Vec<(String, Option<Value>)>, SettingError> {
    if settings.is_undefined() || settings.is_null() {
        return Ok(Vec::new());
    }
    if !settings.is_object() || Array::is_array(settings) {
        return Err(SettingError::wrong_type("settings", &kind_of(settings), "use an object, such as { size: 8 }"));
    }
    let mut changes = Vec::new();
    for name in Object::keys(settings.unchecked_ref::<Object>()).iter().filter_map(|name| name.as_string()) {
        let given = get(settings, &name);
        let value = match Key::named(&name) {
            None => Some("".into()),
            Some(_) if given.is_undefined() || given.is_null() => None,
            Some(_) => Some(value(&name, &given, &get(settings, "size"))?),
        };
        changes.push((name, value));
    }
    Ok(changes)
}

pub fn settings(settings: &JsValue) -> Result<Settings, SettingError> {
    let entries: Vec<_> = changes(settings)?.into_iter().filter_map(|(name, value)| Some((name, value?))).collect();
    crate::read_settings(&entries)
}

/// `size` is the setting of that name, if it was given too.
pub fn value(name: &str, given: &JsValue, size: &JsValue) -> Result<Value, SettingError> {
    let wrong = || SettingError::wrong_type(name, &kind_of(given), "use text, a number or an array of them");
    if Array::is_array(given) {
        return match Some(given.unchecked_ref()).filter(|_| name == "board").and_then(plain_matrix) {
            Some(marks) => Ok(Value::Marks(marks)),
            None => JSON::stringify(given).map(|json| Value::Text(json.into())).map_err(|_| wrong()),
        };
    }
    // By its tag, as an array from another frame is no instance of this one's class.
    let tag = || Reflect::get(given, &js_sys::Symbol::to_string_tag()).ok()?.as_string();
    match (name == "board" && given.is_object()).then(tag).flatten().as_deref() {
        Some("Uint8Array") => {
            let size = value("size", size, size).ok().and_then(|size| fields::size(size.text()));
            let marks = size.and_then(|size| reading::bytes(given.unchecked_ref(), size));
            // What is wrong with any other is said when the settings are checked.
            return Ok(marks.map_or_else(|| Value::Bytes(given.unchecked_ref::<Uint8Array>().to_vec()), Value::Marks));
        }
        Some("ReadAhead") => return reading::joined(given).map(Value::Marks),
        _ => {}
    }
    if given.is_object() || given.is_function() || given.is_symbol() || given.is_undefined() || given.is_null() {
        return Err(wrong());
    }
    Ok(Value::Text(to_text(given)))
}

fn kind_of(value: &JsValue) -> String {
    match value.js_typeof().as_string().unwrap_or_default() {
        _ if value.is_null() => "null".into(),
        _ if Array::is_array(value) => "this array".into(),
        kind if kind == "undefined" => kind,
        kind if kind == "object" => "an object".into(),
        kind => format!("a {kind}"),
    }
}

/// A matrix of zeros and ones that is empty, large or typed. The board reader takes any other,
/// and says what is wrong with it.
fn plain_matrix(rows: &Array) -> Option<SquareSet> {
    let small = (1..=LARGE_MATRIX).contains(&reading::matrix_size(rows)?.area());
    if small && Array::is_array(&rows.get(0)) { None } else { reading::matrix(rows) }
}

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
        json.push_str(if json.len() > 1 { "," } else { "" });
        write(&mut json, item);
    }
    JSON::parse(&(json + "]")).unwrap_or(JsValue::UNDEFINED)
}

pub fn squares(squares: &mut dyn Iterator<Item = Square>) -> JsValue {
    list(squares, |json, square| _ = write!(json, "[{square}]"))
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
            entries.push(("pairs", list(&mut pairs.iter(), |json, [a, b]| _ = write!(json, "[[{a}],[{b}]]"))));
        }
        Detail::Removals(knights) => entries.push(("remove", squares(&mut knights.iter().copied()))),
    }
    object(&entries)
}

pub fn printed(settings: &Settings) -> JsValue {
    let convert = |(name, value): (&'static str, Printed)| match value {
        Printed::Squares(set) if set.len() > MOST_ARRAYS => (name, packed(&set)),
        Printed::Squares(set) => (name, squares(&mut set.iter())),
        other => (name, plain(&other)),
    };
    object(&settings.printed().into_iter().map(convert).collect::<Vec<_>>())
}

/// Many squares, as bytes that the shim turns into text with [`unpack`] if the page ever reads them.
pub fn packed(set: &SquareSet) -> JsValue {
    let (words, size) = (Uint8Array::from(bytemuck::cast_slice(set.words())), set.size());
    object(&[("words", words.into()), ("rows", size.rows.into()), ("cols", size.cols.into())])
}

#[wasm_bindgen]
pub fn unpack(words: &[u8], rows: u32, cols: u32) -> String {
    let words = bytemuck::pod_collect_to_vec(words);
    Printed::Squares(SquareSet::from_rows(Size::new(rows, cols), words)).to_string()
}
