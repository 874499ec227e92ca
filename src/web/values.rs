//! Settings, from JavaScript's values.

use js_sys::{Array, JSON, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use super::{get, reading, to_text};
use crate::board::{Size, SquareSet};
use crate::count::MAX_SAFE_INTEGER;
use crate::notation::fields;
use crate::settings::{Key, SettingError, Settings, Value};

/// The tag of the squares that `results` gives out as bits.
pub const PACKED: &str = "PackedSquares";

/// The entries of a settings object, with `None` for `null` and `undefined`.
pub fn changes(settings: &JsValue) -> Result<Vec<(String, Option<Value>)>, SettingError> {
    if settings.is_undefined() || settings.is_null() {
        return Ok(Vec::new());
    }
    if !settings.is_object() || Array::is_array(settings) || tag_of(settings).is_some() {
        return Err(SettingError::wrong_type("settings", &kind_of(settings), "use an object, such as { size: 8 }"));
    }
    let mut changes = Vec::new();
    for name in Object::keys(settings.unchecked_ref::<Object>()).iter().filter_map(|name| name.as_string()) {
        let given = get(settings, &name);
        let value = match Key::named(&name) {
            None => Some("".into()),
            Some(_) if given.is_undefined() || given.is_null() => None,
            Some(_) => Some(value(&name, &given, &get(settings, "size")).unwrap_or_else(Value::Unusable)),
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
    let wrong = || SettingError::wrong_type(name, &kind_of(given), "use text, a number or an array of numbers");
    if Array::is_array(given) {
        let matrix = (name == "board" && !reading::suits_the_reader(given.unchecked_ref()))
            .then(|| reading::matrix(given.unchecked_ref(), 0..u32::MAX));
        let json = || JSON::stringify(given).map(|json| Value::Text(json.into())).map_err(|_| wrong());
        return matrix.flatten().map_or_else(json, Ok);
    }
    match (name, tag_of(given).as_deref()) {
        ("board", Some("Uint8Array")) => {
            let size = value("size", size, size).ok().and_then(|size| fields::size(size.text()));
            let marks = size.and_then(|size| reading::bytes(given.unchecked_ref(), size));
            // What is wrong with any other is said when the settings are checked.
            Ok(marks.map_or_else(|| Value::Bytes(given.unchecked_ref::<Uint8Array>().to_vec()), Value::Marks))
        }
        (_, Some("ReadAhead")) => reading::joined(given).ok_or_else(wrong),
        (_, Some(PACKED)) => match (unpacked(given).ok_or_else(wrong)?, get(given, "rest").as_string()) {
            (marks, Some(rest)) => Ok(Value::Listed { marks, rest }),
            (marks, None) => Ok(Value::Marks(marks)),
        },
        ("modulus" | "path", _) if given.as_f64().is_some_and(|number| number > MAX_SAFE_INTEGER as f64) => Err(
            SettingError::range(name, &to_text(given), "a number past 2⁵³ is not exact; use a bigint or text".into()),
        ),
        _ if given.is_object() || given.is_function() || given.is_symbol() => Err(wrong()),
        _ if given.is_undefined() || given.is_null() => Err(wrong()),
        _ => Ok(Value::Text(to_text(given))),
    }
}

pub fn unpacked(packed: &JsValue) -> Option<SquareSet> {
    let size = Size::new(get(packed, "rows").as_f64()? as u32, get(packed, "cols").as_f64()? as u32);
    let words: Vec<u64> = bytemuck::pod_collect_to_vec(&get(packed, "words").dyn_ref::<Uint8Array>()?.to_vec());
    Some(if words.is_empty() { SquareSet::new(size) } else { SquareSet::from_rows(size, words) })
}

/// Not its class, as an array from another frame is no instance of this one's.
fn tag_of(value: &JsValue) -> Option<String> {
    value.is_object().then(|| Reflect::get(value, &js_sys::Symbol::to_string_tag()).ok()?.as_string())?
}

fn kind_of(value: &JsValue) -> String {
    match tag_of(value).or(value.js_typeof().as_string()).unwrap_or_default() {
        _ if value.is_null() => "null".into(),
        _ if Array::is_array(value) => "this array".into(),
        kind if kind == "undefined" => kind,
        kind if kind == "object" => "an object".into(),
        kind => format!("a {kind}"),
    }
}
