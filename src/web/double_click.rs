//! Drops the second half of a double click on the board, or where the first has put something else under the pointer.

use std::cell::Cell;

use engine::board::Square;
use web_sys::Event;

use crate::draw::layout::Point;
use crate::js::get;

/// A browser does not count a finger's taps until it has lifted, so a touch is judged by time and distance.
const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_PIXELS: f64 = 24.0;

#[derive(Default)]
pub struct ClickGuard {
    /// The latest click, if it was on a button.
    button: Option<Click>,
    /// The square that a finger last lifted from, and when.
    tap: Cell<Option<(Square, f64)>>,
}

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
        let is_unmeant = is_repeat(event) && self.button.as_ref().map(|click| &click.name) != name.as_ref();
        self.button = name.map(|name| Click { name, at: position(event), time: event.time_stamp() });
        is_unmeant
    }

    /// Whether this `mousedown` follows a click on a button.
    pub fn is_second_press(&self, event: &Event) -> bool {
        is_repeat(event) && self.button.is_some()
    }

    pub fn lift(&self, event: &Event, square: Option<Square>) {
        self.tap.set(square.map(|square| (square, event.time_stamp())));
    }

    /// Whether a finger's `pointerdown` follows a tap on a button there, or on the same square.
    pub fn is_second_tap(&self, event: &Event, square: Option<Square>) -> bool {
        let is_recent = |time| event.time_stamp() - time < DOUBLE_TAP_MS;
        let is_near = |click: &Click| click.at.distance(position(event)) < DOUBLE_TAP_PIXELS;
        self.button.as_ref().is_some_and(|click| is_recent(click.time) && is_near(click))
            || self.tap.get().is_some_and(|(tapped, time)| is_recent(time) && Some(tapped) == square)
    }
}
