//! Keeps real elements in step with the view. It parses no markup and writes no `style` attribute,
//! so it works under Trusted Types and a strict CSP.

use wasm_bindgen::prelude::*;
use web_sys::{Document, HtmlCanvasElement, HtmlDialogElement, HtmlElement};

use super::paint::{self, MAX_PIXELS};
use crate::draw::layout::Point;
use crate::draw::motion::Motion;
use crate::draw::{Palette, Scene};
use crate::html::{Element, Node, Surface, nothing};
use crate::js::{get, set};
use crate::shell::Message;

pub struct Mounted {
    pub real: web_sys::Node,
    /// The element as last patched, without its children.
    pub element: Box<Element<Message>>,
    children: Vec<Mounted>,
    painted: bool,
    /// The scene that is on its canvas, until the one that has replaced it is painted.
    before: Option<Scene>,
    /// The running animation, and the time at which it began.
    motion: Option<(Motion, f64)>,
}

impl Mounted {
    pub fn placeholder(document: &Document, parent: &web_sys::Node) -> Option<Self> {
        parent.append_child(&document.create_text_node("")).ok().map(Self::blank)
    }

    fn blank(real: web_sys::Node) -> Self {
        Self { real, element: nothing().0, children: Vec::new(), painted: false, before: None, motion: None }
    }

    pub fn patch(&mut self, Node(new): Node<Message>, document: &Document) -> Option<()> {
        if new.tag == self.element.tag {
            return self.update(new, document);
        }
        if self.element.tag == "dialog" {
            // Closing it, not just removing it, gives the focus back to where it came from.
            self.real.unchecked_ref::<HtmlDialogElement>().close();
        }
        let old = std::mem::replace(self, Self::create(new, document)?).real;
        old.parent_node()?.replace_child(&self.real, &old).ok()?;
        self.show();
        Some(())
    }

    /// Made whole before it goes on the page, so that the browser has no styles to invalidate meanwhile.
    fn create(new: Box<Element<Message>>, document: &Document) -> Option<Self> {
        let real: web_sys::Node = match new.tag {
            "" => document.create_text_node("").into(),
            "svg" | "path" => document.create_element_ns(Some("http://www.w3.org/2000/svg"), new.tag).ok()?.into(),
            tag => document.create_element(tag).ok()?.into(),
        };
        let mut made = Self::blank(real);
        made.update(new, document)?;
        Some(made)
    }

    fn show(&self) {
        if self.element.tag == "dialog" {
            self.real.unchecked_ref::<HtmlDialogElement>().show_modal().ok();
        }
    }

    fn update(&mut self, mut new: Box<Element<Message>>, document: &Document) -> Option<()> {
        if new.text != self.element.text {
            self.real.set_text_content(Some(&new.text));
        }
        let children = std::mem::take(&mut new.children);
        while self.children.len() > children.len() {
            self.real.remove_child(&self.children.pop()?.real).ok();
        }
        for (at, child) in children.into_iter().enumerate() {
            if let Some(mounted) = self.children.get_mut(at) {
                mounted.patch(child, document);
            } else {
                let made = Self::create(child.0, document)?;
                self.real.append_child(&made.real).ok()?;
                made.show();
                self.children.push(made);
            }
        }
        self.patch_attributes(&new);
        let old = std::mem::replace(&mut self.element, new).scene;
        if old != self.element.scene && std::mem::take(&mut self.painted) {
            self.before = old;
        }
        Some(())
    }

    fn patch_attributes(&self, new: &Element<Message>) {
        let (real, old) = (self.real.unchecked_ref::<HtmlElement>(), &self.element.attributes);
        for (name, _) in old.iter().filter(|old| new.attributes.iter().all(|new| new.0 != old.0)) {
            if name.starts_with("--") {
                real.style().remove_property(name).map(drop)
            } else {
                real.remove_attribute(name)
            }
            .ok();
        }
        for attribute @ (name, value) in &new.attributes {
            if *name == "value" && matches!(new.tag, "input" | "select" | "textarea") {
                // The user changes this one too; and setting it needlessly would move the caret.
                if get(real, name).as_string().as_ref() != Some(value) {
                    set(real, name, &value.into());
                }
            } else if !old.contains(attribute) {
                if name.starts_with("--") {
                    real.style().set_property(name, value)
                } else {
                    real.set_attribute(name, value)
                }
                .ok();
            }
        }
    }

    /// Paints each canvas whose scene or size on the screen has changed, and says whether one is still in motion. Only
    /// a surface moves, and only if it is given a palette to move in.
    pub fn paint(&mut self, pixel_ratio: f64, moves: Option<&Palette>, on_surface: bool, document: &Document) -> bool {
        let before = self.before.take();
        if let Some(scene) = &self.element.scene {
            let canvas: &HtmlCanvasElement = self.real.unchecked_ref();
            let bounds = canvas.get_bounding_client_rect();
            let scale = pixel_ratio.min(MAX_PIXELS / bounds.width().max(bounds.height()));
            // The browser snaps each edge to a pixel; a canvas one pixel off would be resampled, and soft.
            let pixels = |from: f64, to: f64| ((to * scale).round() - (from * scale).round()) as u32;
            let (width, height) = (pixels(bounds.left(), bounds.right()), pixels(bounds.top(), bounds.bottom()));
            if width > 0 && (width, height) != (canvas.width(), canvas.height()) {
                canvas.set_width(width);
                canvas.set_height(height);
                self.painted = false;
            }
            let (now, moves) = (js_sys::Date::now(), moves.filter(|_| on_surface));
            if let Some(motion) =
                before.zip(moves).and_then(|(before, palette)| Motion::plan(&before, scene, palette.read))
            {
                self.motion = Some((motion, now));
            }
            self.painted &= self.motion.is_none();
            self.motion
                .take_if(|(motion, begun)| moves.is_none() || !(0.0..motion.duration()).contains(&(now - *begun)));
            if width > 0 && !std::mem::replace(&mut self.painted, true) {
                let moved = self.motion.as_ref().zip(moves).map(|((motion, begun), palette)| {
                    motion.at(scene, (now - begun) / motion.duration(), palette.surface)
                });
                let (scene, shift) = moved.as_ref().map_or((scene, Point::default()), |(scene, shift)| (scene, *shift));
                paint::paint(scene, shift, canvas, document);
            }
        }
        let on_surface = self.element.surface.is_some();
        self.children
            .iter_mut()
            .fold(self.motion.is_some(), |moving, child| child.paint(pixel_ratio, moves, on_surface, document) | moving)
    }

    pub fn surface(&self, surface: Surface) -> Option<&web_sys::Element> {
        if self.element.surface == Some(surface) {
            return Some(self.real.unchecked_ref());
        }
        self.children.iter().find_map(|child| child.surface(surface))
    }

    /// The elements from an event's target out to this one.
    pub fn path_to(&self, target: &web_sys::Node) -> Vec<&Self> {
        let holds = |mounted: &&Self| !mounted.element.tag.is_empty() && mounted.real.contains(Some(target));
        let mut path: Vec<&Self> =
            std::iter::successors(Some(self), |parent| parent.children.iter().find(holds)).collect();
        path.reverse();
        path
    }
}
