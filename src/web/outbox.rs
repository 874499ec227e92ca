//! Texts that are on their way out.

use std::collections::VecDeque;

use js_sys::JsString;

use crate::export::Destination;

#[derive(Default)]
pub struct Outbox {
    /// Where each text that the worker is writing is to go.
    pub awaited: VecDeque<Destination>,
    /// The text on its way to the clipboard, to show if it does not get there.
    pub copying: Option<JsString>,
    /// All of the text that a dialog shows the beginning of.
    pub shown: Option<JsString>,
}
