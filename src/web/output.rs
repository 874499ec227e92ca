//! What goes out: to the clipboard, a download, a window or a dialog.
//!
//! A text may be many megabytes, so it stays a JavaScript string or blob from the worker to where it goes.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event, HtmlElement, Url};

use super::page::Page;
use super::paint::{self, MAX_PIXELS};
use super::shim::Signal;
use crate::dialogs::{Excerpt, MAX_SHOWN_TEXT, Substitute, Transfer};
use crate::draw::Scene;
use crate::export::Destination;
use crate::export::output::Output;
use crate::js::{blob, call, get};
use crate::shell::Message;
use crate::wire::encode;

/// A picture is exported at this many pixels to one on the page.
const IMAGE_SCALE: f64 = 3.0;
const TO_SELECT: &str = "Select and copy";

/// Each gives a message if it can say at once how that went.
impl Page {
    pub fn export(&mut self, output: Output) -> Option<Message> {
        // Within the click, as a browser would block it once a long worksheet is written.
        if matches!(output, Output::Handout(_, Destination::Window)) && !self.shim.open_window(&self.window) {
            return Some(Message::Notice("This page may not open a window. Use Download."));
        }
        match output {
            Output::Text(text, to) => self.deliver(text.into(), to),
            Output::Handout(handout, to) if handout.is_quick() => self.deliver(handout.write()?.into(), to),
            Output::Handout(handout, to) => {
                // A file that may have to be shown comes back as text, and is made from that.
                let media_type = to.media_type().filter(|_| !self.is_framed());
                self.exports.awaited.push_back(to);
                self.shim.write(encode(&handout), media_type, &self.shim.callback(Signal::Written));
                Some(Message::Notice("Writing…"))
            }
            Output::DialogText => self.deliver(self.exports.shown.clone()?, Destination::Clipboard),
            Output::Image(scene) => self.save_image(&scene),
        }
    }

    pub fn written(&mut self, written: &JsValue) -> Option<Message> {
        let to = self.exports.awaited.pop_front()?;
        match written.dyn_ref::<JsString>() {
            Some(text) => self.deliver(text.clone(), to),
            None if written.is_object() => self.deliver_file(written.unchecked_ref(), to).and(None),
            None => Some(Message::Notice("That could not be written.")),
        }
    }

    pub fn copied(&mut self) -> Option<Message> {
        self.exports.copying = None;
        Some(Message::Notice("Copied"))
    }

    pub fn not_copied(&mut self) -> Option<Message> {
        let text = self.exports.copying.take()?;
        Some(Message::Transfer(Transfer::Instead(Substitute::Uncopied(self.excerpt(text, TO_SELECT)))))
    }

    /// Copying all that a dialog's box shows takes the whole text, even where scripts may not write to the clipboard.
    pub fn copy_selection(&self, event: &Event) -> Option<()> {
        let (text, field) = (self.exports.shown.as_ref()?, event.target()?);
        let selected = get(&field, "selectionEnd").as_f64()? - get(&field, "selectionStart").as_f64()?;
        if text.length() as usize > MAX_SHOWN_TEXT && selected == get(&field, "textLength").as_f64()? {
            call(&get(event, "clipboardData"), "setData", &[&"text/plain".into(), text])?;
            event.prevent_default();
        }
        Some(())
    }

    fn deliver(&mut self, text: JsString, to: Destination) -> Option<Message> {
        match to {
            Destination::Clipboard => {
                let clipboard = get(&get(&self.window, "navigator"), "clipboard");
                let promise = call(&clipboard, "writeText", &[&text]);
                self.exports.copying = Some(text);
                let Some(promise) = promise else { return self.not_copied() };
                call(&promise, "then", &[&self.shim.callback(Signal::Copied), &self.shim.callback(Signal::NotCopied)]);
                None
            }
            Destination::File { .. } | Destination::Window => {
                self.deliver_file(&blob(&text, to.media_type()?)?, to);
                let may_be_dropped = matches!(to, Destination::File { .. }) && self.is_framed();
                may_be_dropped.then(|| Substitute::Unsaved(self.excerpt(text, TO_SELECT))).map(|it| self.offer(it))
            }
            Destination::Dialog(title) => Some(Message::Transfer(Transfer::Show(self.excerpt(text, title)))),
        }
    }

    fn excerpt(&mut self, text: JsString, title: &'static str) -> Excerpt {
        let (beginning, length) = (text.slice(0, MAX_SHOWN_TEXT as u32).into(), text.length() as usize);
        self.exports.shown = Some(text);
        Excerpt { title, beginning, length }
    }

    fn deliver_file(&self, file: &Blob, to: Destination) -> Option<()> {
        match to {
            Destination::File { name, .. } => self.save(name, file),
            _ => self.address(file).map(|address| self.shim.fill_window(&address)),
        }
    }

    /// A sandbox drops downloads without a word, and shows itself only by having no origin. Other frames may be one too.
    fn offer(&self, substitute: Substitute) -> Message {
        let is_sandboxed = self.window.origin() == "null";
        Message::Transfer(if is_sandboxed { Transfer::Instead(substitute) } else { Transfer::MayBeUnsaved(substitute) })
    }

    fn save_image(&self, scene: &Scene) -> Option<Message> {
        let scale = IMAGE_SCALE.min(MAX_PIXELS / scene.size.x.max(scene.size.y));
        let (canvas, _) = paint::scratch(&self.document, (scene.size.x * scale) as u32, (scene.size.y * scale) as u32)?;
        paint::paint(scene, Default::default(), &canvas, &self.document);
        canvas.to_blob(&self.shim.callback(Signal::ImageMade)).ok();
        self.is_framed().then(|| self.offer(Substitute::Picture(scene.clone())))
    }

    pub fn save(&self, name: &str, blob: &Blob) -> Option<()> {
        let link: HtmlElement = self.document.create_element("a").ok()?.unchecked_into();
        link.set_attribute("href", &self.address(blob)?).ok()?;
        link.set_attribute("download", name).ok()?;
        link.click();
        Some(())
    }

    /// An address for a blob, which is released after a minute.
    fn address(&self, blob: &Blob) -> Option<String> {
        let address = Url::create_object_url_with_blob(blob).ok()?;
        let revoke = get(&get(&self.window, "URL"), "revokeObjectURL");
        call(&self.window, "setTimeout", &[&revoke, &60_000.into(), &address.as_str().into()]);
        Some(address)
    }
}
