//! Reading and writing that would stall the page. The worker does each in one go.

use js_sys::{JsString, Object};
use notation::reader::{MAX_TEXT_BYTES, read_all};
use teaching::settings::{Value, junk, link};
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use super::text::{LONG_TEXT, read_long};
use crate::export::handout::Handout;
use crate::js::{blob, decoded};
use crate::wire::encode;

/// One character past the limit is enough to be refused.
fn within_limit(text: &JsString) -> String {
    text.slice(0, MAX_TEXT_BYTES as u32 + 1).into()
}

/// A pasted text or a file's, as a `Result<Vec<Found>, String>`.
#[wasm_bindgen(js_name = readImport)]
pub fn read_import(text: &JsString) -> Vec<u8> {
    encode(&read_all(&within_limit(text)).map_err(|error| error.0))
}

/// A setting's text, as a `Value`.
#[wasm_bindgen(js_name = readSetting)]
pub fn read_setting(text: &JsString, name: &str) -> Vec<u8> {
    encode(&read_long(name, if name == "board" || name == "weights" { within_limit(text) } else { text.into() }))
}

/// A link's hash, as a `Result<Entries, SettingError>`.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(hash: &str) -> Vec<u8> {
    let mut linked = link::read(hash);
    // Junk is put back as entries of its own, for the page to strip again and report.
    if let Ok(entries) = &mut linked {
        let stripped = junk::strip(entries);
        entries.extend(stripped.into_iter().map(|junk| (junk, "".into())));
    }
    for (name, value) in linked.iter_mut().flatten() {
        if let Value::Text(text) = value
            && text.len() > LONG_TEXT as usize
        {
            *value = read_long(name, std::mem::take(text));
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
