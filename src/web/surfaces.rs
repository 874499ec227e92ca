//! Pointers and the wheel on a canvas.

use wasm_bindgen::prelude::*;
use web_sys::{Event, PointerEvent, WheelEvent};

use super::double_click::is_repeat;
use super::page::Page;
use super::shim::Signal;
use crate::draw::layout::Point;
use crate::html::Surface;
use crate::js::get;
use crate::shell::{Message, Shell};
use crate::state::effect::Place;
use crate::state::input::{Phase, Pointer, Wheel};

/// The pixels in one line, for a wheel that counts in lines.
const WHEEL_LINE: f64 = 30.0;

impl Page {
    pub fn on_surface(&self, signal: Signal, event: &Event, surface: Surface, shell: &Shell) -> Option<Message> {
        let (origin, scale) = self.placement(surface, shell)?;
        let position = |pointer: &JsValue| {
            let (x, y) = (get(pointer, "clientX").as_f64()?, get(pointer, "clientY").as_f64()?);
            Some(Point::new((x - origin.x) / scale.x, (y - origin.y) / scale.y))
        };
        let (pointer, pressed) = (event.unchecked_ref::<PointerEvent>(), shell.gesture.is_pressed());
        let square =
            position(event).and_then(|at| shell.shared.layout().square_at(at)).filter(|_| surface == Surface::Board);
        let phase = match signal {
            Signal::MouseDown if is_repeat(event) => {
                event.prevent_default();
                let gone = Pointer {
                    id: shell.gesture.first_pointer()?,
                    phase: Phase::Gone,
                    at: position(event)?,
                    touch: false,
                    pans: false,
                };
                return Some(Message::Pointer(surface, gone));
            }
            Signal::PointerDown if pointer.pointer_type() == "touch" && self.clicks.is_second_tap(event, square) => {
                return None;
            }
            // It would take the focus that the pointer has just given to the board.
            Signal::MouseDown if surface == Surface::Board => {
                event.prevent_default();
                return None;
            }
            Signal::TouchStart => {
                let touches = get(event, "targetTouches");
                let grabs = surface == Surface::Board && shell.is_grabbable(position(&get(&touches, "0"))?);
                if (grabs || get(&touches, "1").is_truthy()) && event.cancelable() {
                    event.prevent_default();
                    event.stop_propagation();
                }
                return None;
            }
            Signal::Wheel => {
                let wheel = wheel(event.unchecked_ref(), position(event)?);
                let matters = wheel.zooms || surface == Surface::Tree || shell.shared.layout().camera.zoom > 1.0;
                return matters.then_some(Message::Wheel(surface, wheel));
            }
            Signal::PointerDown if pointer.button() < 2 => Phase::Down,
            Signal::PointerMove => Phase::Move,
            Signal::PointerUp => {
                self.clicks.lift(event, square.filter(|_| shell.gesture.is_a_click()));
                Phase::Up
            }
            Signal::PointerCancel => Phase::Gone,
            Signal::PointerOut if !pressed => Phase::Gone,
            _ => return None,
        };
        let (at, touch) = (position(event)?, pointer.pointer_type() == "touch");
        let same_square =
            surface == Surface::Tree || shell.shared.viewport.hover == shell.shared.layout().square_at(at);
        if phase == Phase::Move && !pressed && same_square {
            return None;
        }
        if phase == Phase::Down && !touch {
            event.target()?.unchecked_ref::<web_sys::Element>().set_pointer_capture(pointer.pointer_id()).ok();
            if surface == Surface::Board {
                self.focus(Place::Board);
            }
        }
        let pans = pointer.shift_key() || pointer.button() == 1;
        Some(Message::Pointer(surface, Pointer { id: pointer.pointer_id(), phase, at, touch, pans }))
    }
}

fn wheel(event: &WheelEvent, at: Point) -> Wheel {
    let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { WHEEL_LINE };
    let by = Point::new(event.delta_x() * unit, event.delta_y() * unit);
    Wheel { at, by, zooms: event.ctrl_key() || event.meta_key(), pans: event.alt_key() }
}
