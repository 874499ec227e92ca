//! The stylesheet's colours, for the canvas.
//!
//! Each has an unseen element of that colour. Its background follows with a transition, so that when
//! the host changes a property or the system its colours, `transitionend` says so without any polling.

use wasm_bindgen::JsCast;
use web_sys::{Document, Element, HtmlElement, Window};

use super::paint::scratch;
use crate::draw::{Colour, Palette};

pub struct Probes {
    elements: Vec<HtmlElement>,
    pub palette: Palette,
    pub stale: bool,
}

impl Probes {
    pub fn new(document: &Document, parent: &Element) -> Option<Self> {
        let mut elements = Vec::new();
        for name in Palette::NAMES {
            let element: HtmlElement = document.create_element("i").ok()?.unchecked_into();
            element.set_class_name("probe");
            element.style().set_property("--probe", &format!("var(--{name})")).ok()?;
            parent.append_child(&element).ok()?;
            elements.push(element);
        }
        Some(Self { elements, palette: Palette::PRINT, stale: true })
    }

    pub fn refresh(&mut self, window: &Window, document: &Document) {
        if !std::mem::take(&mut self.stale) {
            return;
        }
        let read = |element: &HtmlElement| {
            let css = window.get_computed_style(element).ok()??.get_property_value("color").ok()?;
            parse(&css).or_else(|| sample(&css, document))
        };
        let colours: Vec<Colour> = self.elements.iter().filter_map(read).collect();
        if let Ok(colours) = colours.try_into() {
            self.palette = Palette::of(colours);
        }
    }
}

fn parse(css: &str) -> Option<Colour> {
    let parts: Vec<&str> = css.split(['(', ',', ')']).collect();
    let ["rgb" | "rgba", red, green, blue, ..] = parts[..] else { return None };
    let channel = |text: &str| text.trim().parse::<u32>().ok().map(|value| value as u8);
    Some(Colour([channel(red)?, channel(green)?, channel(blue)?, u8::MAX]))
}

/// Reads a colour such as `oklch()` by painting it. A last resort, as privacy settings may scramble a canvas's pixels.
fn sample(css: &str, document: &Document) -> Option<Colour> {
    if css.is_empty() {
        return None;
    }
    let (_, context) = scratch(document, 1, 1)?;
    context.set_fill_style_str(css);
    context.fill_rect(0.0, 0.0, 1.0, 1.0);
    let pixel = context.get_image_data(0.0, 0.0, 1.0, 1.0).ok()?.data();
    Some(Colour([pixel[0], pixel[1], pixel[2], u8::MAX]))
}
