//! From the browser's events to messages.

use wasm_bindgen::prelude::*;
use web_sys::{
    AddEventListenerOptions, Element, Event, EventTarget, HtmlDialogElement, HtmlInputElement, KeyboardEvent,
};

use super::dom::Mounted;
use super::page::Page;
use super::shim::Signal;
use super::{double_click, tables};
use crate::activities::code;
use crate::dialogs::{self, Dialog, Transfer};
use crate::draw::layout::Rect;
use crate::html::{Surface, Trigger, hundredths};
use crate::js::{call, decoded, get, set};
use crate::shell::{Message, Shell};
use crate::state::command::Command;
use crate::state::effect::Timer;
use crate::state::input::KeyPress;
use crate::ui::controls::SELECTS;

const ON_THE_CONTAINER: [(&str, Signal); 24] = [
    ("click", Signal::Click),
    ("copy", Signal::Copy),
    ("input", Signal::Input),
    ("change", Signal::Change),
    ("focusin", Signal::FocusIn),
    ("focusout", Signal::FocusOut),
    ("keydown", Signal::KeyDown),
    ("keypress", Signal::KeyPress),
    ("pointerdown", Signal::PointerDown),
    ("pointermove", Signal::PointerMove),
    ("pointerup", Signal::PointerUp),
    ("pointercancel", Signal::PointerCancel),
    ("pointerout", Signal::PointerOut),
    ("mousedown", Signal::MouseDown),
    ("touchstart", Signal::TouchStart),
    ("wheel", Signal::Wheel),
    ("dragover", Signal::DragOver),
    ("drop", Signal::Drop),
    ("transitionend", Signal::Redraw),
    ("fullscreenchange", Signal::FullScreenChanged),
    ("knightly-tables", Signal::Tables),
    ("knightly-recorded", Signal::Recorded),
    // Escape says "cancel" at once, but "close" only with the next frame, when a dialog may have been opened again.
    ("cancel", Signal::DialogClosed),
    ("close", Signal::DialogClosed),
];

impl Page {
    pub fn listen(&self) {
        ON_THE_CONTAINER.iter().for_each(|&(name, signal)| self.listen_to(&self.container, name, signal));
        self.listen_to(&self.document, "paste", Signal::Paste);
        if self.whole_page {
            self.listen_to(&self.document, "keydown", Signal::PageKey);
        }
        ["storage", "knightly-storage", "pagehide", "pageshow"]
            .iter()
            .for_each(|name| self.listen_to(&self.window, name, Signal::Persist));
        self.listen_to(&self.window, "resize", Signal::Resized);
        self.listen_to(&self.window, "beforeprint", Signal::BeforePrint);
        self.listen_to(&self.window, "afterprint", Signal::AfterPrint);
        self.listen_to(&self.dark, "change", Signal::Redraw);
        self.watch_pixel_ratio();
    }

    fn listen_to(&self, target: &EventTarget, name: &str, signal: Signal) {
        let options = AddEventListenerOptions::new();
        options.set_signal(&self.shim.signal());
        options.set_passive(false);
        // A dialog's close does not bubble.
        options.set_capture(signal == Signal::DialogClosed);
        options.set_once(signal == Signal::PixelRatioChanged);
        let listener = self.shim.callback(signal);
        target.add_event_listener_with_callback_and_add_event_listener_options(name, &listener, &options).ok();
    }

    /// Moving to another screen resizes nothing, but needs new pixels.
    fn watch_pixel_ratio(&self) {
        let ratio = self.window.device_pixel_ratio();
        let [low, high] = [ratio - 0.01, ratio + 0.01].map(hundredths);
        if let Ok(Some(query)) = self.window.match_media(&format!("({low}dppx <= resolution <= {high}dppx)")) {
            self.listen_to(&query, "change", Signal::PixelRatioChanged);
        }
    }

    /// Whether the signal asks for the board to be drawn again, with no change of state.
    pub fn needs_redrawing(&mut self, signal: Signal) -> bool {
        match signal {
            // Drawing inside an observer's callback can resize what it observes, which is an error.
            Signal::Resized => _ = self.window.request_animation_frame(&self.shim.callback(Signal::Redraw)),
            Signal::PixelRatioChanged => self.watch_pixel_ratio(),
            Signal::BeforePrint | Signal::AfterPrint => self.printing = signal == Signal::BeforePrint,
            _ => {}
        }
        let needed =
            matches!(signal, Signal::Redraw | Signal::PixelRatioChanged | Signal::BeforePrint | Signal::AfterPrint);
        self.probes.stale |= needed;
        needed
    }

    pub fn translate(&mut self, signal: Signal, payload: &JsValue, shell: &Shell) -> Option<Message> {
        let event: &Event = payload.unchecked_ref();
        if signal == Signal::FocusIn {
            select_value(event);
        }
        if matches!(signal, Signal::Click | Signal::PointerDown | Signal::KeyDown) {
            self.note_press(event);
        }
        match signal {
            Signal::Timer => Some(Message::Timer(*Timer::ALL.get(payload.as_f64()? as usize)?)),
            Signal::Written => self.written(payload),
            Signal::Copied => self.copied(),
            Signal::NotCopied => self.not_copied(),
            Signal::Copy if matches!(shell.dialogs.open, Some(Dialog::Text(_) | Dialog::Instead(_))) => {
                self.copy_selection(event).and(None)
            }
            Signal::FileOpened => Some(self.opened(event, shell)),
            Signal::BoardRead => {
                let reading = decoded(payload).unwrap_or(Err("This board could not be read.".into()));
                Some(Message::Transfer(Transfer::Read(reading)))
            }
            Signal::Tables => Some(Message::Code(code::Message::Tables(tables::read(&get(event, "detail")).into()))),
            Signal::Recorded => Some(Message::Code(code::Message::Recorded(tables::run(&get(event, "detail"))))),
            Signal::Measured => Some(Message::Dialog(dialogs::Message::Measured(payload.as_f64()? as u32))),
            Signal::ImageMade => self.save("knightly-board.png", payload.unchecked_ref()).and(None),
            // Where the board is the whole page, undo works before anything has the focus.
            Signal::PageKey if self.root.active_element().is_none() => key(signal, event, &[&self.tree], None, shell),
            Signal::PageKey
            | Signal::Persist
            | Signal::Ignored
            | Signal::Resized
            | Signal::Redraw
            | Signal::Frame
            | Signal::BeforePrint
            | Signal::AfterPrint
            | Signal::PixelRatioChanged => None,
            // The "cancel" that bubbles is a file picker's.
            Signal::DialogClosed => (!event.bubbles()).then_some(Message::Dialog(dialogs::Message::Close)),
            Signal::FullScreenChanged if self.is_full_screen() => Some(Command::Present.into()),
            Signal::FullScreenChanged => Some(Command::StopPresenting.into()),
            Signal::Paste | Signal::DragOver | Signal::Drop => self.transfer(signal, event, shell),
            Signal::Click | Signal::PointerDown if self.is_on_backdrop(event) => self.use_backdrop(signal, event),
            Signal::Click => self.click(event),
            _ => {
                self.pressed_backdrop &= signal != Signal::PointerDown;
                self.within_view(signal, event, &self.tree.path_to(event.target()?.unchecked_ref()), shell)
            }
        }
    }

    fn click(&mut self, event: &Event) -> Option<Message> {
        let path = self.tree.path_to(event.target()?.unchecked_ref());
        let button = path.into_iter().find_map(|it| Some((it, it.element.message(Trigger::Click)?)));
        let name = button.map(|(button, _)| {
            let label = button.real.unchecked_ref::<Element>().get_attribute("aria-label");
            label.or_else(|| button.real.text_content()).unwrap_or_default()
        });
        let once = button.is_some_and(|(button, _)| {
            let button = button.real.unchecked_ref::<Element>();
            ["data-once", "aria-pressed", "aria-expanded"].iter().any(|name| button.has_attribute(name))
        });
        if self.clicks.click(event, name) || once && double_click::is_repeat(event) {
            None
        } else {
            button.map(|(_, message)| message.clone())
        }
    }

    /// The dialog itself is the target on its scroll bar too, but that is within it.
    fn is_on_backdrop(&self, event: &Event) -> bool {
        let target = event.target().and_then(|target| target.dyn_into::<HtmlDialogElement>().ok());
        target.is_some_and(|dialog| {
            let bounds = dialog.get_bounding_client_rect();
            !Rect::new(bounds.x(), bounds.y(), bounds.width(), bounds.height()).contains(double_click::position(event))
        })
    }

    /// A whole click beside a dialog closes it, unless it is the second of the two that opened it.
    fn use_backdrop(&mut self, signal: Signal, event: &Event) -> Option<Message> {
        let pressed = std::mem::replace(&mut self.pressed_backdrop, signal == Signal::PointerDown);
        (signal == Signal::Click && pressed && !double_click::is_repeat(event))
            .then_some(Message::Dialog(dialogs::Message::Close))
    }

    fn within_view(&self, signal: Signal, event: &Event, path: &[&Mounted], shell: &Shell) -> Option<Message> {
        let (target, surface) = (path.first()?, path.iter().find_map(|mounted| mounted.element.surface));
        let sent_on = |trigger| path.iter().find_map(|mounted| mounted.element.message(trigger)).cloned();
        match (signal, surface) {
            // It would put the focus into whatever has taken the button's place.
            (Signal::MouseDown, None) if self.clicks.is_second_press(event) => {
                event.prevent_default();
                None
            }
            (Signal::Input, _) => Some(target.element.input.as_ref()?(get(&target.real, "value").as_string()?)),
            (Signal::Change, _) if target.element.tag == "input" => {
                let file = target.real.unchecked_ref::<HtmlInputElement>().files()?.get(0)?;
                // So that the same file can be opened again.
                set(&target.real, "value", &"".into());
                self.open(&file)
            }
            (Signal::FocusIn, Some(Surface::Board)) => Some(Message::Focused),
            (Signal::FocusOut, Some(Surface::Board)) => Some(Message::Blurred),
            (Signal::FocusIn | Signal::PointerMove, None) => sent_on(Trigger::Point),
            (Signal::FocusOut, None) => sent_on(Trigger::Blur).or_else(|| sent_on(Trigger::Leave)),
            (Signal::PointerOut, None) => sent_on(Trigger::Leave),
            (Signal::KeyDown | Signal::KeyPress, _) => key(signal, event, path, surface, shell),
            (_, Some(surface)) => self.on_surface(signal, event, surface, shell),
            _ => None,
        }
    }
}

fn select_value(event: &Event) -> Option<JsValue> {
    let field = event.target()?.dyn_into::<Element>().ok().filter(|field| field.has_attribute(SELECTS))?;
    call(&field, "select", &[])
}

/// Slides and books listen for keys on the document, and cannot see that one of our fields has the focus.
fn key(signal: Signal, event: &Event, path: &[&Mounted], surface: Option<Surface>, shell: &Shell) -> Option<Message> {
    let (target, key) = (&path.first()?.element, get(event, "key").as_string()?);
    let (event, in_field) =
        (event.unchecked_ref::<KeyboardEvent>(), matches!(target.tag, "input" | "textarea" | "select" | "pre"));
    if in_field
        || key == " "
        || key == "Enter"
        || path.iter().any(|mounted| matches!(mounted.element.tag, "dialog" | "aside"))
    {
        event.stop_propagation();
    }
    let is_slider = target.attributes.iter().any(|(name, value)| *name == "type" && value == "range");
    // A clicker's keys step, wherever the focus was left.
    let is_passed_over = is_slider || target.tag == "select" && shell.shared.presenting;
    let command = event.ctrl_key() || event.meta_key();
    // A character is a shortcut only on the board or the tree, so that speech and stray keys set nothing off.
    let is_stray = key.chars().nth(1).is_none() && !command && surface.is_none();
    if signal == Signal::KeyPress || event.alt_key() || is_stray {
        None
    } else if in_field && key == "Enter" {
        // If the message moves the focus to a button, the same Enter would press it.
        target.message(Trigger::Enter).inspect(|_| event.prevent_default()).cloned()
    } else if in_field && key == "Escape" && target.message(Trigger::Escape).is_some() {
        target.message(Trigger::Escape).cloned()
    } else if in_field && !is_passed_over {
        None
    } else {
        Some(Message::Key(KeyPress { key, command, shift: event.shift_key(), surface }))
    }
}
