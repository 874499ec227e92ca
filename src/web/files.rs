//! Boards that come in as files, or are pasted or dropped.

use std::cell::LazyCell;

use js_sys::JsString;
use notation::reader::MAX_TEXT_BYTES;
use wasm_bindgen::prelude::*;
use web_sys::{DataTransfer, Event, File, FileReader};

use super::page::Page;
use super::shim::Signal;
use crate::dialogs::{Dialog, MAX_SHOWN_TEXT, Transfer};
use crate::huge::text::LONG_TEXT;
use crate::js::{call, get};
use crate::shell::{Message, Shell};

impl Page {
    /// A board that is pasted or dropped.
    pub fn transfer(&self, signal: Signal, event: &Event, shell: &Shell) -> Option<Message> {
        let data: DataTransfer =
            get(event, if signal == Signal::Paste { "clipboardData" } else { "dataTransfer" }).unchecked_into();
        // Fetched once, and only if wanted: the browser takes 10 ms a megabyte.
        let text = LazyCell::new(|| {
            let text: JsString = call(&data, "getData", &[&"text/plain".into()])?.dyn_into().ok()?;
            (text.length() > 0).then_some(text)
        });
        let ours = match self.root.active_element().map(|element| element.local_name()).as_deref() {
            _ if signal != Signal::Paste => true,
            // The browser would take seconds to lay out a long text in the box.
            Some("textarea") => {
                matches!(shell.dialogs.open, Some(Dialog::Import(_)))
                    && text.as_ref().is_some_and(|text| text.length() as usize > MAX_SHOWN_TEXT)
            }
            Some(focused) => focused != "input",
            None => self.whole_page,
        };
        let invited = shell.settings().is_editable() || matches!(shell.dialogs.open, Some(Dialog::Import(_)));
        if !ours || !invited || !data.is_truthy() {
            return None;
        }
        event.prevent_default();
        // A spreadsheet puts a picture of its cells on the clipboard too, so text comes first there.
        match (data.files().and_then(|files| files.get(0)), text.clone()) {
            _ if signal == Signal::DragOver => None,
            (Some(file), text) if signal == Signal::Drop || text.is_none() => self.open(&file),
            (_, text) => Some(self.received(text?)),
        }
    }

    /// Begins to read a file, unless it is refused at once.
    pub fn open(&self, file: &File) -> Option<Message> {
        if file.size() > MAX_TEXT_BYTES as f64 {
            return Some(refusal(format!("This file is too large: the limit is {} MB.", MAX_TEXT_BYTES >> 20)));
        }
        // Unlike `Blob.text`, it honours a byte order mark.
        let reader = FileReader::new().ok()?;
        reader.set_onloadend(Some(&self.shim.callback(Signal::FileOpened)));
        reader.read_as_text(file).ok().and(None)
    }

    pub fn opened(&self, event: &Event, shell: &Shell) -> Message {
        match get(&get(event, "target"), "result").dyn_into::<JsString>() {
            Ok(text) if matches!(shell.dialogs.open, Some(Dialog::Work(_))) => Message::OpenWork(text.into()),
            Ok(text) => self.received(text),
            Err(_) => refusal("This file could not be read.".into()),
        }
    }

    fn received(&self, text: JsString) -> Message {
        if text.length() <= LONG_TEXT {
            return Message::Transfer(Transfer::Board(Ok(text.into())));
        }
        self.shim.read(&text, &self.shim.callback(Signal::BoardRead));
        Message::Transfer(Transfer::Begun)
    }
}

fn refusal(cause: String) -> Message {
    Message::Transfer(Transfer::Board(Err(cause)))
}
