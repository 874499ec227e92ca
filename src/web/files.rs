//! The clipboard, downloads, and files that are opened.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, Url};

use super::page::Page;
use super::reading::LONG_TEXT;
use super::{call, get, paint};
use crate::app::Message;
use crate::export::Output;
use crate::notation::reader::{MAX_TEXT_BYTES, decode};

/// A picture is exported at this many pixels to one on the page.
const IMAGE_SCALE: f64 = 3.0;

/// Hands something over. The message, if any, says at once how that went.
pub fn deliver(output: Output, page: &mut Page) -> Option<Message> {
    match output {
        Output::Copy(text) => {
            let clipboard = get(&get(&page.window, "navigator"), "clipboard");
            let Some(promise) = call(&clipboard, "writeText", &[&text.as_str().into()]) else {
                return Some(Message::CopyFailed(text));
            };
            page.copying = text;
            call(&promise, "then", &[&page.host.callback("copied"), &page.host.callback("not-copied")]);
            None
        }
        Output::Save { name, media_type, text } => {
            save(page, name, &blob(&text, media_type)?);
            // A sandbox drops downloads without a word, so there the text is shown as well.
            is_sandboxed(page).then_some(Message::CopyFailed(text))
        }
        Output::Show(html) => {
            let opened = page.window.open_with_url(&address(page, &blob(&html, "text/html")?)?).ok().flatten();
            opened.is_none().then_some(Message::Notice("This page may not open a window. Use Download."))
        }
        Output::Image(scene) => {
            let scale = IMAGE_SCALE.min(4096.0 / scene.size.x.max(scene.size.y));
            let (canvas, _) =
                paint::scratch(&page.document, (scene.size.x * scale) as u32, (scene.size.y * scale) as u32)?;
            paint::paint(&scene, &canvas, &page.document);
            canvas.to_blob(&page.host.callback("image")).ok();
            is_sandboxed(page).then_some(Message::Notice("If nothing is saved, this page forbids downloads."))
        }
    }
}

fn is_sandboxed(page: &Page) -> bool {
    page.window.origin() == "null" && !js_sys::Object::is(&get(&page.window, "parent"), &page.window)
}

fn blob(text: &str, media_type: &str) -> Option<Blob> {
    let options = BlobPropertyBag::new();
    options.set_type(&format!("{media_type};charset=utf-8"));
    Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options).ok()
}

/// An address for a blob, which is released after a minute.
fn address(page: &Page, blob: &Blob) -> Option<String> {
    let address = Url::create_object_url_with_blob(blob).ok()?;
    let revoke = get(&get(&page.window, "URL"), "revokeObjectURL");
    call(&page.window, "setTimeout", &[&revoke, &60_000.into(), &address.as_str().into()]);
    Some(address)
}

pub fn save(page: &Page, name: &str, blob: &Blob) -> Option<()> {
    let link: HtmlElement = page.document.create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &address(page, blob)?).ok()?;
    link.set_attribute("download", name).ok()?;
    link.click();
    Some(())
}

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
