//! From the browser's events to messages.

use std::cell::LazyCell;

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::{
    AddEventListenerOptions, DataTransfer, Event, EventTarget, HtmlInputElement, KeyboardEvent, PointerEvent,
    WheelEvent,
};

use super::dom::Mounted;
use super::errands::decoded;
use super::page::{Page, TIMERS};
use super::{call, files, get, set};
use crate::app::layout::Point;
use crate::app::{Action, Dialog, Field, KeyPress, MOST_SHOWN_TEXT, Message, Phase, Pointer, State, Surface};
use crate::markup::hundredths;

const ON_THE_SHELL: [&str; 20] = [
    "click",
    "copy",
    "input",
    "change",
    "focusin",
    "focusout",
    "keydown",
    "keypress",
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "pointerout",
    "mousedown",
    "touchstart",
    "wheel",
    "dragover",
    "drop",
    "transitionend",
    "fullscreenchange",
];

/// `None` if there is nothing to do; no messages, if there is only drawing.
type Messages = Option<Vec<Message>>;

fn one(message: Message) -> Messages {
    Some(vec![message])
}

impl Page {
    pub fn listen(&self) {
        ON_THE_SHELL.iter().for_each(|name| self.listen_to(&self.shell, name, name));
        self.listen_to(&self.shell, "close", "close");
        self.listen_to(&self.document, "paste", "paste");
        if self.whole_page {
            self.listen_to(&self.document, "keydown", "page-key");
        }
        self.listen_to(&self.window, "resize", "resized");
        self.listen_to(&self.dark, "change", "redraw");
        self.watch_pixel_ratio();
    }

    fn listen_to(&self, target: &EventTarget, name: &str, tag: &str) {
        let options = AddEventListenerOptions::new();
        options.set_signal(&self.host.signal());
        options.set_passive(false);
        // A dialog's close does not bubble.
        options.set_capture(name == "close");
        options.set_once(tag == "ratio");
        target
            .add_event_listener_with_callback_and_add_event_listener_options(name, &self.host.callback(tag), &options)
            .ok();
    }

    /// Moving to another screen resizes nothing, but needs new pixels.
    fn watch_pixel_ratio(&self) {
        let ratio = self.window.device_pixel_ratio();
        let [low, high] = [ratio - 0.01, ratio + 0.01].map(hundredths);
        if let Ok(Some(query)) = self.window.match_media(&format!("({low}dppx <= resolution <= {high}dppx)")) {
            self.listen_to(&query, "change", "ratio");
        }
    }

    pub fn translate(&mut self, tag: &str, payload: &JsValue, state: &State) -> Messages {
        if let Some((timer, _)) = TIMERS.iter().find(|timer| timer.1 == tag) {
            return one(Message::Timer(*timer));
        }
        match tag {
            // Drawing inside an observer's callback can resize what it observes, which is an error.
            "resized" => {
                self.window.request_animation_frame(&self.host.callback("redraw")).ok();
                None
            }
            "ratio" | "redraw" | "transitionend" => {
                if tag == "ratio" {
                    self.watch_pixel_ratio();
                }
                self.probes.stale = true;
                Some(Vec::new())
            }
            "written" => one(self.written(payload)?),
            "copied" | "not-copied" => one(self.copy_ended(tag == "copied")?),
            "copy" if matches!(state.dialog, Some(Dialog::Text(_))) => {
                self.copy_selection(payload.unchecked_ref()).and(None)
            }
            "opened" => one(files::opened(self, payload)),
            "read" => one(Message::ImportRead(decoded(payload).unwrap_or(Err("This board could not be read.".into())))),
            "image" => {
                self.save("knightly-board.png", payload.unchecked_ref());
                None
            }
            "ignored" => None,
            // Where the board is the whole page, ? and undo work before anything has the focus.
            "page-key" if self.root.active_element().is_none() => {
                key(tag, payload.unchecked_ref(), &[&self.tree], None)
            }
            "page-key" => None,
            "close" => one(Message::Act(Action::Close)),
            "fullscreenchange" => one(Message::Act(Action::Present(self.is_full_screen()))),
            "paste" | "dragover" | "drop" => self.transfer(tag, payload.unchecked_ref(), state),
            _ => {
                let event: &Event = payload.unchecked_ref();
                self.within_view(tag, event, &self.tree.path_to(event.target()?.unchecked_ref()), state)
            }
        }
    }

    fn within_view(&self, tag: &str, event: &Event, path: &[&Mounted], state: &State) -> Messages {
        let (target, surface) = (path.first()?, path.iter().find_map(|mounted| mounted.element.surface));
        let pointed_out = path.iter().find_map(|mounted| mounted.element.hover);
        match (tag, surface) {
            ("click", _) => one(Message::Act(path.iter().find_map(|mounted| mounted.element.click)?)),
            ("input", _) => one(Message::Type(target.element.field?, get(&target.real, "value").as_string()?)),
            ("change", _) if target.element.tag == "input" => {
                let file = target.real.unchecked_ref::<HtmlInputElement>().files()?.get(0)?;
                // So that the same file can be opened again.
                set(&target.real, "value", &"".into());
                one(files::open(self, &file)?)
            }
            ("focusin" | "focusout", Some(Surface::Board)) => one(Message::Focused(tag == "focusin")),
            ("focusout", _) if target.element.field.is_some() => one(Message::Commit),
            ("focusin" | "pointermove", None) => pointed_out
                .filter(|&action| action != Action::Pair(state.pair, false))
                .map(|action| vec![Message::Act(action)]),
            ("focusout" | "pointerout", None) => pointed_out.and(one(Message::Act(Action::Pair(None, false)))),
            ("pointerdown", None) if target.element.tag == "dialog" => one(Message::Act(Action::Close)),
            ("keydown" | "keypress", _) => key(tag, event.unchecked_ref(), path, surface),
            (_, Some(surface)) => self.on_surface(tag, event, surface, state),
            _ => None,
        }
    }

    fn on_surface(&self, tag: &str, event: &Event, surface: Surface, state: &State) -> Messages {
        let (origin, scale) = self.placement(surface, state)?;
        let position = |pointer: &JsValue| {
            let (x, y) = (get(pointer, "clientX").as_f64()?, get(pointer, "clientY").as_f64()?);
            Some(Point::new((x - origin.x) / scale.x, (y - origin.y) / scale.y))
        };
        let pointer: &PointerEvent = event.unchecked_ref();
        let phase = match tag {
            // It would take the focus that the pointer has just given to the board.
            "mousedown" if surface == Surface::Board => {
                event.prevent_default();
                return None;
            }
            "touchstart" => {
                let touches = get(event, "targetTouches");
                let grabs = surface == Surface::Board && state.is_grabbable(position(&get(&touches, "0"))?);
                if (grabs || get(&touches, "1").is_truthy()) && event.cancelable() {
                    event.prevent_default();
                    event.stop_propagation();
                }
                return None;
            }
            "wheel" => {
                let wheel: &WheelEvent = event.unchecked_ref();
                let unit = if wheel.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
                let (by, zoom) =
                    (Point::new(wheel.delta_x() * unit, wheel.delta_y() * unit), wheel.ctrl_key() || wheel.meta_key());
                let matters = zoom || surface == Surface::Tree || state.layout().camera.zoom > 1.0;
                let (at, pans) = (position(event)?, wheel.alt_key());
                return matters.then_some(vec![Message::Wheel { surface, at, by, zoom, pans }]);
            }
            "pointerdown" if pointer.button() < 2 => Phase::Down,
            "pointermove" => Phase::Move,
            "pointerup" => Phase::Up,
            "pointercancel" => Phase::Gone,
            "pointerout" if !state.is_pressed() => Phase::Gone,
            _ => return None,
        };
        let (at, touch) = (position(event)?, pointer.pointer_type() == "touch");
        let same_square = surface == Surface::Tree || state.hover == state.layout().square_at(at);
        if phase == Phase::Move && !state.is_pressed() && same_square {
            return None;
        }
        if phase == Phase::Down && !touch {
            event.target()?.unchecked_ref::<web_sys::Element>().set_pointer_capture(pointer.pointer_id()).ok();
            if surface == Surface::Board {
                self.focus("board");
            }
        }
        let pans = pointer.shift_key() || pointer.button() == 1;
        one(Message::Pointer(surface, Pointer { id: pointer.pointer_id(), phase, at, touch, pans }))
    }

    /// A board that is pasted or dropped.
    fn transfer(&self, tag: &str, event: &Event, state: &State) -> Messages {
        let data: DataTransfer =
            get(event, if tag == "paste" { "clipboardData" } else { "dataTransfer" }).unchecked_into();
        // Fetched once, and only if wanted: the browser takes 10 ms a megabyte.
        let text = LazyCell::new(|| {
            let text: JsString = call(&data, "getData", &[&"text/plain".into()])?.dyn_into().ok()?;
            (text.length() > 0).then_some(text)
        });
        let ours = match self.root.active_element().map(|element| element.local_name()).as_deref() {
            _ if tag != "paste" => true,
            // The browser would take seconds to lay out a long text in the box.
            Some("textarea") => {
                matches!(state.dialog, Some(Dialog::Import(_)))
                    && text.as_ref().is_some_and(|text| text.length() as usize > MOST_SHOWN_TEXT)
            }
            Some(focused) => focused != "input",
            None => self.whole_page,
        };
        if !ours || !state.is_editable() || !data.is_truthy() {
            return None;
        }
        event.prevent_default();
        // A spreadsheet puts a picture of its cells on the clipboard too, so text comes first there.
        match (data.files().and_then(|files| files.get(0)), text.clone()) {
            _ if tag == "dragover" => None,
            (Some(file), text) if tag == "drop" || text.is_none() => one(files::open(self, &file)?),
            (_, text) => one(files::received(self, text?)),
        }
    }
}

/// Slides and books listen for keys on the document, and cannot see that one of our fields has the focus.
fn key(tag: &str, event: &KeyboardEvent, path: &[&Mounted], surface: Option<Surface>) -> Messages {
    let (target, key) = (&path.first()?.element, get(event, "key").as_string()?);
    let in_field = matches!(target.tag, "input" | "textarea" | "select" | "pre");
    if in_field || key == " " || key == "Enter" || path.iter().any(|mounted| mounted.element.tag == "dialog") {
        event.stop_propagation();
    }
    let command = event.ctrl_key() || event.meta_key();
    match (key.as_str(), target.field) {
        _ if tag == "keypress" || event.alt_key() => None,
        ("Enter", Some(Field::Guess)) => one(Message::Act(Action::Check)),
        ("Enter", Some(_)) => one(Message::Commit),
        (_, field) if in_field && field != Some(Field::Slider) => None,
        _ => one(Message::Key(KeyPress { key, command, shift: event.shift_key(), surface })),
    }
}
