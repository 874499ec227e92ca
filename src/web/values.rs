//! Settings, from JavaScript's values.

use engine::board::{SquareSet, Weights};
use engine::count::{MAX_SAFE_INTEGER, grouped};
use js_sys::{Array, Int32Array, JSON, Object, Uint8Array};
use notation::fields;
use teaching::settings::{Key, SettingError, Settings, Value};
use wasm_bindgen::prelude::*;

use crate::huge::{matrix, packed};
use crate::js::{get, tag_of, to_text};
use crate::shell::host::Changes;

/// The entries of a settings object, with `None` for `null` and `undefined`.
pub fn changes(settings: &JsValue) -> Result<Changes, SettingError> {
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
    Settings::read(&entries)
}

/// `size` is the setting of that name, if it was given too.
pub fn value(name: &str, given: &JsValue, size: &JsValue) -> Result<Value, SettingError> {
    let wrong = || SettingError::wrong_type(name, &kind_of(given), "use text, a number or an array of numbers");
    if Array::is_array(given) {
        let matrix = (name == "board" && !matrix::suits_the_reader(given.unchecked_ref()))
            .then(|| matrix::matrix(given.unchecked_ref(), 0..u32::MAX));
        let json = || JSON::stringify(given).map(|json| Value::Text(json.into())).map_err(|_| wrong());
        return matrix.flatten().map_or_else(json, Ok);
    }
    match (name, tag_of(given).as_deref()) {
        ("board", Some("Uint8Array")) => {
            let size = value("size", size, size).ok().and_then(|size| fields::size(size.text()));
            let marks = size.and_then(|size| matrix::bytes(given.unchecked_ref(), size));
            // What is wrong with any other is said when the settings are checked.
            Ok(marks.map_or_else(|| Value::Bytes(given.unchecked_ref::<Uint8Array>().to_vec()), Value::Marks))
        }
        ("inputs", None) if given.is_object() => super::literals::inputs(given),
        ("weights", Some("Int32Array")) => int32_weights(given.unchecked_ref(), size),
        (_, Some(matrix::TAG)) => matrix::joined(given).ok_or_else(wrong),
        (_, Some(packed::TAG)) => packed::squares(given).map(Value::Marks).ok_or_else(wrong),
        ("modulus" | "path", _) if given.as_f64().is_some_and(|number| number > MAX_SAFE_INTEGER as f64) => Err(
            SettingError::range(name, &to_text(given), "a number past 2⁵³ is not exact; use a bigint or text".into()),
        ),
        _ if given.is_object() || given.is_function() || given.is_symbol() => Err(wrong()),
        _ if given.is_undefined() || given.is_null() => Err(wrong()),
        _ => Ok(Value::Text(to_text(given))),
    }
}

fn int32_weights(given: &Int32Array, size: &JsValue) -> Result<Value, SettingError> {
    let refused = |remedy: String| SettingError::range("weights", "an Int32Array", remedy);
    let size = value("size", size, size).ok().and_then(|size| fields::size(size.text()));
    let size = size.ok_or_else(|| SettingError::wrong_type("weights", "an Int32Array alone", "give its size too"))?;
    if size.area() != u64::from(given.length()) {
        return Err(refused(format!(
            "it has {} numbers, and size {size} needs one for each square",
            grouped(given.length())
        )));
    }
    let weights = (size.area() <= Weights::MAX_AREA).then(|| Weights::of(size, given.to_vec())).flatten();
    let weights = weights.ok_or_else(|| refused(format!("use from 1 to {} numbers", grouped(Weights::MAX_AREA))))?;
    match weights.first_past_the_limit() {
        Some(at) => Err(refused(format!("square {} is past the limit of ±{}", size.square(at), grouped(Weights::MAX)))),
        None => Ok(Value::Weights(weights, SquareSet::new(size))),
    }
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
