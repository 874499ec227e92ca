//! Pointers, wheels and keys, as plain data.

use engine::board::Leap;

use crate::draw::layout::Point;
use crate::html::Surface;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The pointer left, or the browser took it for scrolling.
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: i32,
    pub phase: Phase,
    pub at: Point,
    pub touch: bool,
    /// Whether a drag moves the view, as it does with shift or the middle button.
    pub pans: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyPress {
    /// The value of `KeyboardEvent.key`.
    pub key: String,
    pub command: bool,
    pub shift: bool,
    pub surface: Option<Surface>,
}

impl KeyPress {
    pub(crate) fn name(&self) -> String {
        self.key.to_ascii_lowercase()
    }

    /// The way that it points, if it is an arrow.
    pub(crate) fn arrow(&self) -> Option<Leap> {
        match self.name().as_str() {
            "arrowup" => Some(Leap::new(-1, 0)),
            "arrowdown" => Some(Leap::new(1, 0)),
            "arrowleft" => Some(Leap::new(0, -1)),
            "arrowright" => Some(Leap::new(0, 1)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Wheel {
    pub at: Point,
    pub by: Point,
    /// Whether a key is held that claims the wheel for zooming, or for panning.
    pub zooms: bool,
    pub pans: bool,
}
