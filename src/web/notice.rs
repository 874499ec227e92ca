//! Puts a notice beside the latest press. A tall frame cannot know which part of it is on the screen, but that part is.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use super::double_click;
use super::page::Page;
use crate::html::hundredths;

/// The gap between the press and the notice, in pixels.
const CLEARANCE: f64 = 26.0;

impl Page {
    pub fn note_press(&mut self, event: &Event) {
        // A key, and the click that it makes, have no position of their own.
        let of_the_target = || {
            let bounds = event.target()?.dyn_into::<Element>().ok()?.get_bounding_client_rect();
            Some(bounds.top() + bounds.height() / 2.0)
        };
        self.pressed_at = Some(double_click::position(event).y).filter(|&y| y > 0.0).or_else(of_the_target);
    }

    pub fn place_notice(&self) -> Option<()> {
        let notice: HtmlElement = self.root.query_selector(".toast").ok()??.unchecked_into();
        let holder: HtmlElement = notice.offset_parent()?.unchecked_into();
        let (bounds, pressed) = (holder.get_bounding_client_rect(), self.pressed_at?);
        let scale = bounds.height() / f64::from(holder.offset_height().max(1));
        let (at, height) = ((pressed - bounds.top()) / scale, f64::from(notice.offset_height()));
        let has_room_above = pressed.min(at) > CLEARANCE + height;
        let top = if has_room_above { at - CLEARANCE - height } else { at + CLEARANCE };
        notice.style().set_property("top", &format!("{}px", hundredths(top))).ok()
    }
}
