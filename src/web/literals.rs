//! The setting `inputs`, from an object of JavaScript's values.

use js_sys::{Array, Object};
use teaching::puzzle::text_literal;
use teaching::settings::{SettingError, Value};
use wasm_bindgen::prelude::*;

use crate::js::{get, tag_of, to_text};

/// Deeper than any input, and shallow enough to stop at an array that holds itself.
const MAX_DEPTH: u32 = 8;
const MAX_BYTES: usize = 8_000_000;

/// `{ a: "cat", n: 5 }` as `a = "cat"; n = 5`.
pub fn inputs(given: &JsValue) -> Result<Value, SettingError> {
    let mut text = String::new();
    for name in Object::keys(given.unchecked_ref::<Object>()).iter().filter_map(|name| name.as_string()) {
        let is_a_name = name.chars().all(|letter| letter == '_' || letter.is_alphanumeric());
        text += &format!("{}{name} = ", if text.is_empty() { "" } else { "; " });
        write(&get(given, &name), MAX_DEPTH, &mut text).filter(|()| is_a_name).ok_or_else(|| {
            SettingError::wrong_type(
                "inputs",
                &format!("this {name}"),
                "use names with numbers, booleans, text, and arrays, Sets or objects of those",
            )
        })?;
    }
    Ok(Value::Text(text))
}

fn write(value: &JsValue, depth: u32, text: &mut String) -> Option<()> {
    let is_tagged = |tag| tag_of(value).as_deref() == Some(tag);
    match (value.as_bool(), value.as_f64(), value.as_string()) {
        _ if text.len() > MAX_BYTES => return None,
        (Some(truth), ..) => *text += if truth { "True" } else { "False" },
        (_, Some(number), _) if number.is_nan() => return None,
        (_, Some(_), _) => *text += &to_text(value).replace("Infinity", "inf"),
        (.., Some(string)) => *text += &text_literal(&string),
        _ if value.is_bigint() => *text += &to_text(value),
        _ if !value.is_object() => return None,
        _ if is_tagged("Set") => write_all(["{", "}"], &Array::from(value), false, depth, text)?,
        _ if is_tagged("Map") => write_all(["{", "}"], &Array::from(value), true, depth, text)?,
        _ if Array::is_array(value) || js_sys::ArrayBuffer::is_view(value) => {
            write_all(["[", "]"], &Array::from(value), false, depth, text)?
        }
        _ if tag_of(value).is_none() => {
            write_all(["{", "}"], &Object::entries(value.unchecked_ref::<Object>()), true, depth, text)?
        }
        _ => return None,
    }
    Some(())
}

/// Items that `are_pairs` are each a key and its value.
fn write_all([open, close]: [&str; 2], items: &Array, are_pairs: bool, depth: u32, text: &mut String) -> Option<()> {
    let depth = depth.checked_sub(1)?;
    *text += open;
    for (at, item) in items.iter().enumerate() {
        *text += if at > 0 { ", " } else { "" };
        if are_pairs {
            write(&get(&item, "0"), depth, text)?;
            *text += ": ";
        }
        write(&if are_pairs { get(&item, "1") } else { item }, depth, text)?;
    }
    *text += close;
    Some(())
}
