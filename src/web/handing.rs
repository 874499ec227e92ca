//! What goes out: to the clipboard, a download, a window or a dialog.
//!
//! A text may be many megabytes, so it stays a JavaScript string or blob from the worker to where it goes.

use std::collections::VecDeque;

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, Event, HtmlElement, Url};

use super::errands::encode;
use super::page::Page;
use super::{call, get, paint};
use crate::app::{Excerpt, MOST_SHOWN_TEXT, Message};
use crate::draw::Scene;
use crate::export::{Destination, Output};

/// A picture is exported at this many pixels to one on the page.
const IMAGE_SCALE: f64 = 3.0;
const TO_SELECT: Destination = Destination::Dialog("Select and copy");

#[derive(Default)]
pub struct Outbox {
    /// Where each text that the worker is writing is to go.
    awaited: VecDeque<Destination>,
    /// The text on its way to the clipboard, to show if it does not get there.
    copying: Option<JsString>,
    /// All of the text that a dialog shows the beginning of.
    shown: Option<JsString>,
}

/// Each gives a message if it can say at once how that went.
impl Page {
    pub fn hand_over(&mut self, output: Output) -> Option<Message> {
        match output {
            Output::Text(text, to) => self.deliver(text.into(), to),
            Output::Handout(handout, to) if handout.is_quick() => self.deliver(handout.write()?.into(), to),
            Output::Handout(handout, to) => {
                for to in std::iter::once(to).chain(self.also_shown(to)) {
                    self.outbox.awaited.push_back(to);
                    self.host.write(encode(&handout), to.media_type());
                }
                Some(Message::Notice("Writing…"))
            }
            Output::DialogText => self.deliver(self.outbox.shown.clone()?, Destination::Clipboard),
            Output::Image(scene) => self.save_image(&scene),
        }
    }

    pub fn written(&mut self, written: &JsValue) -> Option<Message> {
        let to = self.outbox.awaited.pop_front()?;
        match written.dyn_ref::<JsString>() {
            Some(text) => self.deliver(text.clone(), to),
            None if written.is_object() => self.deliver_file(written.unchecked_ref(), to),
            None => Some(Message::Notice("That could not be written.")),
        }
    }

    pub fn copy_ended(&mut self, copied: bool) -> Option<Message> {
        let text = self.outbox.copying.take();
        if copied { Some(Message::Notice("Copied")) } else { self.deliver(text?, TO_SELECT) }
    }

    /// Copying all that a dialog's box shows takes the whole text, even where scripts may not write to the clipboard.
    pub fn copy_selection(&self, event: &Event) -> Option<()> {
        let (text, field) = (self.outbox.shown.as_ref()?, event.target()?);
        let selected = get(&field, "selectionEnd").as_f64()? - get(&field, "selectionStart").as_f64()?;
        if text.length() as usize > MOST_SHOWN_TEXT && selected == get(&field, "textLength").as_f64()? {
            call(&get(event, "clipboardData"), "setData", &[&"text/plain".into(), text])?;
            event.prevent_default();
        }
        Some(())
    }

    fn deliver(&mut self, text: JsString, to: Destination) -> Option<Message> {
        match to {
            Destination::Clipboard => {
                let clipboard = get(&get(&self.window, "navigator"), "clipboard");
                let Some(promise) = call(&clipboard, "writeText", &[&text]) else {
                    return self.deliver(text, TO_SELECT);
                };
                self.outbox.copying = Some(text);
                call(&promise, "then", &[&self.host.callback("copied"), &self.host.callback("not-copied")]);
                None
            }
            Destination::File { .. } | Destination::Window => {
                let outcome = self.deliver_file(&blob(&text, to.media_type()?)?, to);
                outcome.or_else(|| self.deliver(text, self.also_shown(to)?))
            }
            Destination::Dialog(title) => {
                let (beginning, length) = (text.slice(0, MOST_SHOWN_TEXT as u32).into(), text.length() as usize);
                self.outbox.shown = Some(text);
                Some(Message::ShowText(Excerpt { title, beginning, length }))
            }
        }
    }

    fn deliver_file(&self, file: &Blob, to: Destination) -> Option<Message> {
        if let Destination::File { name, .. } = to {
            return self.save(name, file).and(None);
        }
        let opened = self.window.open_with_url(&self.address(file)?).ok().flatten();
        opened.is_none().then_some(Message::Notice("This page may not open a window. Use Download."))
    }

    /// A sandbox drops downloads without a word, so there the text is shown as well.
    fn also_shown(&self, to: Destination) -> Option<Destination> {
        (matches!(to, Destination::File { .. }) && self.is_sandboxed()).then_some(TO_SELECT)
    }

    fn save_image(&self, scene: &Scene) -> Option<Message> {
        let scale = IMAGE_SCALE.min(4096.0 / scene.size.x.max(scene.size.y));
        let (canvas, _) = paint::scratch(&self.document, (scene.size.x * scale) as u32, (scene.size.y * scale) as u32)?;
        paint::paint(scene, &canvas, &self.document);
        canvas.to_blob(&self.host.callback("image")).ok();
        self.is_sandboxed().then_some(Message::Notice("If nothing is saved, this page forbids downloads."))
    }

    pub fn save(&self, name: &str, blob: &Blob) -> Option<()> {
        let link: HtmlElement = self.document.create_element("a").ok()?.unchecked_into();
        link.set_attribute("href", &self.address(blob)?).ok()?;
        link.set_attribute("download", name).ok()?;
        link.click();
        Some(())
    }

    fn is_sandboxed(&self) -> bool {
        self.window.origin() == "null" && !js_sys::Object::is(&get(&self.window, "parent"), &self.window)
    }

    /// An address for a blob, which is released after a minute.
    fn address(&self, blob: &Blob) -> Option<String> {
        let address = Url::create_object_url_with_blob(blob).ok()?;
        let revoke = get(&get(&self.window, "URL"), "revokeObjectURL");
        call(&self.window, "setTimeout", &[&revoke, &60_000.into(), &address.as_str().into()]);
        Some(address)
    }
}

pub fn blob(text: &JsString, media_type: &str) -> Option<Blob> {
    let options = BlobPropertyBag::new();
    options.set_type(&format!("{media_type};charset=utf-8"));
    Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(text), &options).ok()
}
