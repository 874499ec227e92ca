//! Clicks, drags, pinches and the wheel.

use engine::board::Leap;

use super::{Message, Shell};
use crate::activities::explore;
use crate::draw::Palette;
use crate::draw::layout::Point;
use crate::html::Surface;
use crate::state::effect::Effect;
use crate::state::gesture::Motion;
use crate::state::input::{Phase, Pointer, Wheel};

/// How far the wheel turns, in pixels, to double the zoom; and the most that one event counts for.
const WHEEL_TO_DOUBLE: f64 = 120.0;
const MAX_WHEEL: f64 = 100.0;
/// How far a button or a key pans, as a share of the view.
const PAN: f64 = 0.25;

impl Shell {
    /// Whether a touch here would pick something up, so that it must not scroll the page.
    pub fn is_grabbable(&self, at: Point) -> bool {
        self.shared.layout().square_at(at).is_some_and(|square| self.live.can_grab(square, &self.editor, &self.shared))
    }

    pub(super) fn point(&mut self, surface: Surface, pointer: Pointer) {
        let layout = self.shared.layout();
        let square_at = |at| if surface == Surface::Board { layout.square_at(at) } else { None };
        let hovers = !pointer.touch && pointer.phase != Phase::Gone && !self.settings().is_figure();
        self.shared.viewport.hover = if hovers { square_at(pointer.at) } else { None };
        self.shared.viewport.cursor_shown &= pointer.phase != Phase::Down;
        let Self { live, editor, shared, .. } = self;
        match self.gesture.follow(pointer, &layout) {
            Some(Motion::Press) => {
                let take_hold = |square| live.press(square, pointer.touch, editor, shared);
                self.gesture.hold = square_at(pointer.at).map(take_hold).unwrap_or_default();
            }
            Some(Motion::Drag(dragged)) => live.drag(dragged, editor, shared),
            Some(Motion::Click(at)) if surface == Surface::Tree => {
                self.route(Message::Explore(explore::Message::ClickTree(at)))
            }
            Some(Motion::Click(at)) => {
                if let Some(square) = square_at(at) {
                    self.use_square(square);
                }
            }
            Some(Motion::Pan(by)) => self.pan(surface, by),
            Some(Motion::Pinch { factor, about, by }) => {
                self.zoom(surface, factor, about);
                self.pan(surface, by);
            }
            None => {}
        }
    }

    /// Plain turns up and down are the page's, unless a presentation hides it.
    pub(super) fn turn_wheel(&mut self, surface: Surface, Wheel { at, by, zooms, pans }: Wheel) {
        let (before, on_board) = (self.shared.layout(), surface == Surface::Board);
        if zooms && (!on_board || self.picture(&Palette::PRINT).is_zoomable()) {
            self.zoom(surface, f64::exp2(-by.y.clamp(-MAX_WHEEL, MAX_WHEEL) / WHEEL_TO_DOUBLE), at);
        } else if !zooms && (pans || by.x.abs() > by.y.abs() || on_board && self.shared.presenting) {
            self.pan(surface, by);
        } else {
            return;
        }
        if zooms || !on_board || self.shared.layout().camera != before.camera {
            self.shared.effects.push(Effect::Consumed);
        }
    }

    pub(super) fn zoom(&mut self, surface: Surface, factor: f64, about: Point) {
        match surface {
            Surface::Board => self.shared.viewport.camera = self.shared.layout().zoomed(factor, about),
            Surface::Tree => self.shared.viewport.tree_camera = self.tree_layout().zoomed(factor, about),
        }
    }

    pub(super) fn pan_towards(&mut self, surface: Surface, way: Leap) {
        let canvas = self.canvas(surface);
        self.pan(surface, Point::new(f64::from(way.right) * canvas.x * PAN, f64::from(way.down) * canvas.y * PAN));
    }

    pub(super) fn pan(&mut self, surface: Surface, by: Point) {
        match surface {
            Surface::Board => self.shared.viewport.camera = self.shared.layout().panned(by),
            Surface::Tree => self.shared.viewport.tree_camera = self.tree_layout().panned(by),
        }
    }
}
