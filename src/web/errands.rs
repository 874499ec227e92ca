//! Reading and writing that would stall the page. The worker does each in one go.

use js_sys::{JsString, Object, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use super::handing::blob;
use crate::export::Handout;
use crate::notation::reader::{MAX_TEXT_BYTES, decode, read_board};
use crate::settings::{LONG_TEXT, Value, link, read_ahead};

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

pub fn decoded<T: DeserializeOwned>(bytes: &JsValue) -> Option<T> {
    postcard::from_bytes(&bytes.dyn_ref::<Uint8Array>()?.to_vec()).ok()
}

/// One character past the limit is enough to be refused.
fn within_limit(text: &JsString) -> String {
    text.slice(0, MAX_TEXT_BYTES as u32 + 1).into()
}

#[wasm_bindgen(js_name = longText)]
pub fn long_text() -> u32 {
    LONG_TEXT
}

/// A pasted text or a file's bytes, as a `Result<Reading, String>`.
#[wasm_bindgen(js_name = readImport)]
pub fn read_import(source: &JsValue) -> Vec<u8> {
    let text =
        source.dyn_ref().map_or_else(|| decode(&Uint8Array::new(source).to_vec()), |text| Ok(within_limit(text)));
    encode(&text.and_then(|text| read_board(&text)).map_err(|error| error.0))
}

/// A setting's text, as a `Value`.
#[wasm_bindgen(js_name = readSetting)]
pub fn read_setting(text: &JsString, name: &str) -> Vec<u8> {
    encode(&read_ahead(name, if name == "board" { within_limit(text) } else { text.into() }))
}

/// A link's hash, as a `Result<Entries, SettingError>`.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(hash: &str) -> Vec<u8> {
    let mut linked = link::read(hash);
    for (name, value) in linked.iter_mut().flatten() {
        if let Value::Text(text) = value
            && text.len() > LONG_TEXT as usize
        {
            *value = read_ahead(name, std::mem::take(text));
        }
    }
    encode(&linked)
}

/// A text; or with a media type a blob, which passes to the page without being copied.
#[wasm_bindgen(js_name = writeHandout)]
pub fn write_handout(handout: &JsValue, media_type: &str) -> Option<Object> {
    let text = JsString::from(decoded::<Handout>(handout)?.write()?);
    if media_type.is_empty() { Some(text.unchecked_into()) } else { blob(&text, media_type).map(Blob::unchecked_into) }
}
