//! Boards that come in as files, or are pasted or dropped.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::File;

use super::page::Page;
use super::{call, get};
use crate::app::Message;
use crate::notation::reader::{MAX_TEXT_BYTES, decode};
use crate::settings::LONG_TEXT;

/// Begins to read a file, unless it is refused at once.
pub fn open(page: &Page, file: &File) -> Option<Message> {
    if file.size() > MAX_TEXT_BYTES as f64 {
        return Some(Message::Import(Err(format!(
            "This file is too large: the limit is {} MB.",
            MAX_TEXT_BYTES >> 20
        ))));
    }
    let opened = page.host.callback("opened");
    call(&file.array_buffer(), "then", &[&opened, &opened]);
    None
}

/// What [`open`] came to: the file's bytes, or an error.
pub fn opened(page: &Page, outcome: &JsValue) -> Message {
    Message::Import(match get(outcome, "byteLength").as_f64() {
        Some(length) if length > LONG_TEXT.into() => return read_aside(page, outcome),
        Some(_) => decode(&js_sys::Uint8Array::new(outcome).to_vec()).map_err(|error| error.0),
        None => Err("This file could not be read.".into()),
    })
}

/// Text that was pasted or dropped.
pub fn received(page: &Page, text: JsString) -> Message {
    if text.length() > LONG_TEXT { read_aside(page, &text) } else { Message::Import(Ok(text.into())) }
}

fn read_aside(page: &Page, source: &JsValue) -> Message {
    page.host.read(source);
    Message::ImportBegun
}
