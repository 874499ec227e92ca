//! Drops the second half of a double click where the first has put something else under the pointer.

use web_sys::Event;

use crate::draw::layout::Point;
use crate::js::get;

/// A browser does not count a finger's taps until it has lifted, so a touch is judged by time and distance.
const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_PIXELS: f64 = 24.0;

/// The latest click, if it was on a button.
#[derive(Default)]
pub struct ClickGuard(Option<Click>);

struct Click {
    name: String,
    at: Point,
    time: f64,
}

fn number(event: &Event, name: &str) -> f64 {
    get(event, name).as_f64().unwrap_or_default()
}

pub fn position(event: &Event) -> Point {
    Point::new(number(event, "clientX"), number(event, "clientY"))
}

pub fn is_repeat(event: &Event) -> bool {
    number(event, "detail") > 1.0
}

impl ClickGuard {
    /// Notes a click on the button of this name, or on none. Says whether it is to be ignored: a button that is
    /// still the same may be pressed as fast as one likes.
    pub fn click(&mut self, event: &Event, name: Option<String>) -> bool {
        let is_unmeant = is_repeat(event) && self.0.as_ref().map(|click| &click.name) != name.as_ref();
        self.0 = name.map(|name| Click { name, at: position(event), time: event.time_stamp() });
        is_unmeant
    }

    /// Whether this `mousedown` follows a click on a button.
    pub fn is_second_press(&self, event: &Event) -> bool {
        is_repeat(event) && self.0.is_some()
    }

    /// Likewise, a finger's `pointerdown`.
    pub fn is_second_tap(&self, event: &Event) -> bool {
        self.0.as_ref().is_some_and(|click| {
            event.time_stamp() - click.time < DOUBLE_TAP_MS && click.at.distance(position(event)) < DOUBLE_TAP_PIXELS
        })
    }
}
