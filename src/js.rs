//! JavaScript's values.

use js_sys::{Array, Function, JsString, Object, Reflect, Symbol, Uint8Array};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    pub fn to_text(value: &JsValue) -> String;
}

/// Reads a property; `undefined` if that throws.
pub fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or(JsValue::UNDEFINED)
}

pub fn set(object: &JsValue, name: &str, value: &JsValue) {
    Reflect::set(object, &name.into(), value).ok();
}

/// Calls a method that a browser, a sandbox or an insecure page may lack.
pub fn call(object: &JsValue, method: &str, arguments: &[&JsValue]) -> Option<JsValue> {
    get(object, method).dyn_into::<Function>().ok()?.apply(object, &arguments.iter().collect::<Array>()).ok()
}

pub fn object(entries: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    entries.iter().for_each(|(name, value)| set(&object, name, value));
    object.into()
}

/// An object's `Symbol.toStringTag`, which unlike `instanceof` also works for an array from another frame.
pub fn tag_of(value: &JsValue) -> Option<String> {
    value.is_object().then(|| Reflect::get(value, &Symbol::to_string_tag()).ok()?.as_string())?
}

pub fn blob(text: &JsString, media_type: &str) -> Option<Blob> {
    let options = BlobPropertyBag::new();
    options.set_type(&format!("{media_type};charset=utf-8"));
    Blob::new_with_str_sequence_and_options(&Array::of1(text), &options).ok()
}

/// `None` for anything but the bytes of `wire::encode`.
pub fn decoded<T: DeserializeOwned>(bytes: &JsValue) -> Option<T> {
    Some(crate::wire::decode(&bytes.dyn_ref::<Uint8Array>()?.to_vec()))
}
