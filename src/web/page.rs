//! A board's part of the page: its elements, observers and timers. Dropping it leaves nothing behind.

use std::collections::VecDeque;

use js_sys::JsString;
use teaching::settings::Theme;
use wasm_bindgen::prelude::*;
use web_sys::{
    Document, DomRect, Element, FocusOptions, HtmlElement, MediaQueryList, ResizeObserver, ShadowRoot, Window,
};

use super::dom::Mounted;
use super::double_click::ClickGuard;
use super::palette::Probes;
use super::shim::{Shim, Signal};
use crate::draw::Palette;
use crate::draw::layout::{Point, Rect};
use crate::export::Destination;
use crate::html::Surface;
use crate::js::{call, get, object};
use crate::shell::{Message, Shell};
use crate::state::effect::{Place, Timer};
use crate::ui::controls::SELECTS;

/// The stylesheet hides a container that has this attribute, so that no board shows half made.
const UNPAINTED: &str = "data-unpainted";
const HELD: &str = "data-held";
/// Set while a frame of motion is awaited.
const MOVING: &str = "data-moving";
/// About 300 dots to the inch.
const PAPER_PIXEL_RATIO: f64 = 3.0;

/// Texts that are on their way out.
#[derive(Default)]
pub struct Exports {
    /// Where each text that the worker is writing is to go.
    pub awaited: VecDeque<Destination>,
    /// The text on its way to the clipboard, to show if it does not get there.
    pub copying: Option<JsString>,
    /// All of the text that a dialog shows the beginning of.
    pub shown: Option<JsString>,
}

pub struct Page {
    pub shim: Shim,
    pub window: Window,
    pub document: Document,
    pub root: ShadowRoot,
    /// Holds the theme, the colour probes and the view.
    pub container: Element,
    pub tree: Mounted,
    pub whole_page: bool,
    pub probes: Probes,
    pub exports: Exports,
    pub clicks: ClickGuard,
    /// Whether the latest press was beside the open dialog.
    pub pressed_backdrop: bool,
    /// How far down the window the latest press was.
    pub pressed_at: Option<f64>,
    pub printing: bool,
    pub dark: MediaQueryList,
    still: MediaQueryList,
    observer: ResizeObserver,
    timers: [i32; Timer::ALL.len()],
}

impl Page {
    pub fn new(root: ShadowRoot, shim: Shim, whole_page: bool) -> Option<Self> {
        let document = root.owner_document()?;
        let window = document.default_view()?;
        let container = document.create_element("div").ok()?;
        container.set_class_name("shell");
        container.set_attribute(UNPAINTED, "").ok()?;
        let probes = Probes::new(&document, &container)?;
        let tree = Mounted::placeholder(&document, &container)?;
        root.append_child(&container).ok()?;
        let observer = ResizeObserver::new(&shim.callback(Signal::Resized)).ok()?;
        observer.observe(&container);
        let dark = window.match_media("(prefers-color-scheme: dark)").ok()??;
        let still = window.match_media("(prefers-reduced-motion: reduce)").ok()??;
        let page = Self {
            shim,
            window,
            document,
            root,
            container,
            tree,
            whole_page,
            probes,
            exports: Exports::default(),
            clicks: ClickGuard::default(),
            pressed_backdrop: false,
            pressed_at: None,
            printing: false,
            dark,
            still,
            observer,
            timers: Default::default(),
        };
        page.listen();
        Some(page)
    }

    pub fn palette(&self) -> &Palette {
        &self.probes.palette
    }

    pub fn prefers_reduced_motion(&self) -> bool {
        self.still.matches()
    }

    pub fn patch(&mut self, shell: &Shell) {
        let dark =
            shell.settings().theme == Theme::Dark || shell.settings().theme == Theme::Auto && self.dark.matches();
        let class = format!(
            "shell {}{}",
            if self.printing {
                "light paper"
            } else if dark {
                "dark"
            } else {
                "light"
            },
            if shell.shared.presenting { " full" } else { "" }
        );
        if self.container.class_name() != class {
            self.container.set_class_name(&class);
            self.probes.stale = true;
        }
        self.hold_still(shell.gesture.is_pressed());
        self.probes.refresh(&self.window, &self.document);
        let focused: Vec<Element> =
            std::iter::successors(self.root.active_element(), |it| it.parent_element()).collect();
        self.tree.patch(shell.view(&self.probes.palette), &self.document);
        if !shell.settings().is_figure() {
            self.catch_focus(&focused);
        }
    }

    /// The focus would fall to the page's body when its element goes, so the nearest ancestor that is left takes it.
    fn catch_focus(&self, focused: &[Element]) {
        for element in focused.iter().filter(|element| element.is_connected()) {
            if self.root.active_element().is_some() {
                return;
            }
            if !element.has_attribute("tabindex") && Some(element) != focused.first() {
                element.set_attribute("tabindex", "-1").ok();
            }
            focus_in_place(element);
        }
    }

    /// Where the question is above the board, a change in its height would move the board under the pointer.
    fn hold_still(&self, pressed: bool) -> Option<()> {
        if pressed && !self.container.has_attribute(HELD) {
            let height = self.root.query_selector(".question").ok()??.unchecked_into::<HtmlElement>().offset_height();
            self.container.unchecked_ref::<HtmlElement>().style().set_property("--held", &format!("{height}px")).ok();
        }
        self.container.toggle_attribute_with_force(HELD, pressed).ok().map(drop)
    }

    pub fn paint(&mut self) {
        self.container.remove_attribute(UNPAINTED).ok();
        let ratio = if self.printing { PAPER_PIXEL_RATIO } else { self.window.device_pixel_ratio() };
        let moves = (!self.printing && !self.prefers_reduced_motion() && !self.container.has_attribute(HELD))
            .then_some(&self.probes.palette);
        if self.tree.paint(ratio, moves, false, &self.document) && !self.container.has_attribute(MOVING) {
            self.container.set_attribute(MOVING, "").ok();
            self.window.request_animation_frame(&self.shim.callback(Signal::Frame)).ok();
        }
    }

    pub fn paint_next_frame(&mut self) {
        self.container.remove_attribute(MOVING).ok();
        self.paint();
    }

    /// A message for each canvas that is not the size that the shell thinks it is.
    pub fn resized(&self, shell: &Shell) -> Vec<Message> {
        let resized = |surface| {
            let element = self.tree.surface(surface)?;
            let size = Point::new(element.client_width().into(), element.client_height().into());
            (size != shell.canvas(surface) && size.x > 0.0).then_some(Message::Resized(surface, size))
        };
        [Surface::Board, Surface::Tree].into_iter().filter_map(resized).collect()
    }

    /// Where a surface is now, and how much a transform has scaled it. Never cached: pages shift.
    pub fn placement(&self, surface: Surface, shell: &Shell) -> Option<(Point, Point)> {
        let (bounds, size) = (self.tree.surface(surface)?.get_bounding_client_rect(), shell.canvas(surface));
        Some((
            Point::new(bounds.x(), bounds.y()),
            Point::new(bounds.width() / size.x.max(1.0), bounds.height() / size.y.max(1.0)),
        ))
    }

    pub fn client_rect(&self, rect: Rect, shell: &Shell) -> Option<DomRect> {
        let (origin, scale) = self.placement(Surface::Board, shell)?;
        let (x, y) = (origin.x + rect.x * scale.x, origin.y + rect.y * scale.y);
        DomRect::new_with_x_and_y_and_width_and_height(x, y, rect.width * scale.x, rect.height * scale.y).ok()
    }

    pub fn wake(&mut self, timer: Timer, delay: u32) {
        if timer == Timer::Notice {
            self.place_notice();
        }
        self.window.clear_timeout_with_handle(self.timers[timer as usize]);
        let (callback, index) = (self.shim.callback(Signal::Timer), (timer as u8).into());
        self.timers[timer as usize] = self
            .window
            .set_timeout_with_callback_and_timeout_and_arguments_1(&callback, delay as i32, &index)
            .unwrap_or(0);
    }

    pub fn signal_soon(&self, signal: Signal) {
        self.window.set_timeout_with_callback_and_timeout_and_arguments_0(&self.shim.callback(signal), 0).ok();
    }

    pub fn focus(&self, place: Place) {
        // A phone's keyboard would cover the gallery.
        let is_touched = || matches!(self.window.match_media("(pointer: coarse)"), Ok(Some(query)) if query.matches());
        if let Some(element) =
            self.root.get_element_by_id(place.id()).filter(|_| place != Place::Search || !is_touched())
        {
            focus_in_place(&element);
            // It may have had the focus already.
            if element.has_attribute(SELECTS) {
                call(&element, "select", &[]);
            }
        }
    }

    pub fn is_framed(&self) -> bool {
        !js_sys::Object::is(&get(&self.window, "parent"), &self.window)
    }

    pub fn reveal(&self, place: Place) {
        let Some(element) = self.root.get_element_by_id(place.id()) else { return };
        // The page around a frame does not scroll for what is fixed, so for a moment a dialog is not.
        let dialog = element.closest("dialog").ok().flatten().filter(|_| self.is_framed());
        let style = dialog.map(|dialog| dialog.unchecked_into::<HtmlElement>().style());
        let top = self.window.scroll_y().unwrap_or_default();
        style.iter().for_each(|style| style.set_css_text(&format!("position: absolute; top: {top}px; bottom: auto")));
        call(&element, "scrollIntoView", &[&object(&[("block", "nearest".into())])]);
        style.iter().for_each(|style| style.set_css_text(""));
    }

    /// Where full screen is refused, the stylesheet fills the window instead.
    pub fn enter_full_screen(&self) {
        self.ignore_refusal(call(&self.container, "requestFullscreen", &[]));
    }

    pub fn leave_full_screen(&self) {
        if self.is_full_screen() {
            self.ignore_refusal(call(&self.document, "exitFullscreen", &[]));
        }
    }

    fn ignore_refusal(&self, promise: Option<JsValue>) {
        if let Some(promise) = promise {
            call(&promise, "catch", &[&self.shim.callback(Signal::Ignored)]);
        }
    }

    pub fn is_full_screen(&self) -> bool {
        get(&self.root, "fullscreenElement").is_truthy()
    }
}

fn focus_in_place(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.unchecked_ref::<HtmlElement>().focus_with_options(&options).ok();
}

impl Drop for Page {
    fn drop(&mut self) {
        self.observer.disconnect();
        self.timers.iter().for_each(|&timer| self.window.clear_timeout_with_handle(timer));
        self.container.remove();
    }
}
