//! A board's part of the page: its elements, observers and timers. Dropping it leaves nothing behind.

use wasm_bindgen::prelude::*;
use web_sys::{
    Document, DomRect, Element, FocusOptions, HtmlElement, MediaQueryList, ResizeObserver, ShadowRoot, Window,
};

use super::dom::Mounted;
use super::handing::Outbox;
use super::palette::Probes;
use super::results::object;
use super::{Host, call};
use crate::app::layout::{Point, Rect};
use crate::app::{Message, State, Surface, Timer};
use crate::draw::Palette;
use crate::settings::Theme;
use crate::view::view;

pub const TIMERS: [(Timer, &str); 3] = [(Timer::Play, "play"), (Timer::Travel, "travel"), (Timer::Notice, "notice")];

/// The stylesheet hides a shell that has this attribute, so that no board shows half made.
const UNPAINTED: &str = "data-unpainted";

pub struct Page {
    pub host: Host,
    pub window: Window,
    pub document: Document,
    pub root: ShadowRoot,
    /// Holds the theme, the colour probes and the view.
    pub shell: Element,
    pub tree: Mounted,
    pub whole_page: bool,
    pub probes: Probes,
    pub outbox: Outbox,
    pub dark: MediaQueryList,
    still: MediaQueryList,
    observer: ResizeObserver,
    timers: [i32; 3],
}

impl Page {
    pub fn new(root: ShadowRoot, host: Host, whole_page: bool) -> Option<Self> {
        let document = root.owner_document()?;
        let window = document.default_view()?;
        let shell = document.create_element("div").ok()?;
        shell.set_class_name("shell");
        shell.set_attribute(UNPAINTED, "").ok()?;
        let probes = Probes::new(&document, &shell)?;
        let tree = Mounted::placeholder(&document, &shell)?;
        root.append_child(&shell).ok()?;
        let observer = ResizeObserver::new(&host.callback("resized")).ok()?;
        observer.observe(&shell);
        let dark = window.match_media("(prefers-color-scheme: dark)").ok()??;
        let still = window.match_media("(prefers-reduced-motion: reduce)").ok()??;
        let page = Self {
            host,
            window,
            document,
            root,
            shell,
            tree,
            whole_page,
            probes,
            outbox: Outbox::default(),
            dark,
            still,
            observer,
            timers: [0; 3],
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

    pub fn patch(&mut self, state: &State) {
        let dark = state.settings.theme == Theme::Dark || state.settings.theme == Theme::Auto && self.dark.matches();
        let class =
            format!("shell {}{}", if dark { "dark" } else { "light" }, if state.presenting { " full" } else { "" });
        if self.shell.class_name() != class {
            self.shell.set_class_name(&class);
            self.probes.stale = true;
        }
        self.probes.refresh(&self.window, &self.document);
        self.tree.patch(view(state, &self.probes.palette), &self.document);
    }

    pub fn paint(&mut self) {
        self.shell.remove_attribute(UNPAINTED).ok();
        self.tree.paint(self.window.device_pixel_ratio(), &self.document);
    }

    /// A message for each canvas that is not the size that the state thinks it is.
    pub fn resized(&self, state: &State) -> Vec<Message> {
        let resized = |surface| {
            let element = self.tree.surface(surface)?;
            let size = Point::new(element.client_width().into(), element.client_height().into());
            (size != state.sizes[surface as usize] && size.x > 0.0).then_some(Message::Resized(surface, size))
        };
        [Surface::Board, Surface::Tree].into_iter().filter_map(resized).collect()
    }

    /// Where a surface is now, and how much a transform has scaled it. Never cached: pages shift.
    pub fn placement(&self, surface: Surface, state: &State) -> Option<(Point, Point)> {
        let (bounds, size) = (self.tree.surface(surface)?.get_bounding_client_rect(), state.sizes[surface as usize]);
        Some((
            Point::new(bounds.x(), bounds.y()),
            Point::new(bounds.width() / size.x.max(1.0), bounds.height() / size.y.max(1.0)),
        ))
    }

    pub fn client_rect(&self, rect: Rect, state: &State) -> Option<DomRect> {
        let (origin, scale) = self.placement(Surface::Board, state)?;
        let (x, y) = (origin.x + rect.x * scale.x, origin.y + rect.y * scale.y);
        DomRect::new_with_x_and_y_and_width_and_height(x, y, rect.width * scale.x, rect.height * scale.y).ok()
    }

    pub fn wake(&mut self, timer: Timer, delay: u32) {
        self.window.clear_timeout_with_handle(self.timers[timer as usize]);
        let callback = self.host.callback(TIMERS[timer as usize].1);
        self.timers[timer as usize] =
            self.window.set_timeout_with_callback_and_timeout_and_arguments_0(&callback, delay as i32).unwrap_or(0);
    }

    pub fn draw_soon(&self) {
        self.window.set_timeout_with_callback_and_timeout_and_arguments_0(&self.host.callback("redraw"), 0).ok();
    }

    pub fn focus(&self, id: &str) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        if let Some(element) = self.root.get_element_by_id(id) {
            element.unchecked_into::<HtmlElement>().focus_with_options(&options).ok();
        }
    }

    pub fn reveal(&self, id: &str) {
        if let Some(element) = self.root.get_element_by_id(id) {
            call(&element, "scrollIntoView", &[&object(&[("block", "nearest".into())])]);
        }
    }

    /// Where full screen is refused, the stylesheet fills the window instead.
    pub fn set_full_screen(&self, on: bool) {
        let promise = match on {
            true => call(&self.shell, "requestFullscreen", &[]),
            false if self.is_full_screen() => call(&self.document, "exitFullscreen", &[]),
            false => None,
        };
        if let Some(promise) = promise {
            call(&promise, "catch", &[&self.host.callback("ignored")]);
        }
    }

    pub fn is_full_screen(&self) -> bool {
        super::get(&self.root, "fullscreenElement").is_truthy()
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        self.observer.disconnect();
        self.timers.iter().for_each(|&timer| self.window.clear_timeout_with_handle(timer));
        self.shell.remove();
    }
}
