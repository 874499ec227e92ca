//! Tells clicks, drags and pinches apart.

use super::input::{Phase, Pointer};
use crate::board::Square;
use crate::draw::layout::{Layout, Point};

/// A pointer that moves less than this, in pixels, is still a click.
const SLOP: f64 = 6.0;

#[derive(Clone, Default)]
pub(crate) struct Gesture {
    /// The pointers that are down, and where each last was.
    down: Vec<(i32, Point)>,
    origin: Point,
    moved: bool,
    /// Whether the press took hold of something, which is then carried. Otherwise a drag moves the view.
    pub holding: bool,
}

pub(crate) enum Motion {
    Press,
    Click(Point),
    Carry(Square),
    Pan(Point),
    Pinch { factor: f64, about: Point, by: Point },
}

impl Gesture {
    pub fn is_pressed(&self) -> bool {
        !self.down.is_empty()
    }

    pub fn follow(&mut self, pointer: Pointer, layout: &Layout) -> Option<Motion> {
        if pointer.phase == Phase::Down {
            return self.press(pointer);
        }
        let held = self.down.iter().position(|down| down.0 == pointer.id)?;
        if pointer.phase == Phase::Move {
            return self.drag(held, pointer.at, layout);
        }
        self.down.remove(held);
        (pointer.phase == Phase::Up && !self.moved).then_some(Motion::Click(self.origin))
    }

    fn press(&mut self, pointer: Pointer) -> Option<Motion> {
        if pointer.touch && self.down.len() == 1 {
            self.down.push((pointer.id, pointer.at));
            (self.holding, self.moved) = (false, true);
            return None;
        }
        *self = Self { down: vec![(pointer.id, pointer.at)], origin: pointer.at, moved: pointer.pans, holding: false };
        (!pointer.pans).then_some(Motion::Press)
    }

    fn drag(&mut self, held: usize, to: Point, layout: &Layout) -> Option<Motion> {
        let from = std::mem::replace(&mut self.down[held].1, to);
        if let [first, second] = self.down[..] {
            let about = if held == 0 { second.1 } else { first.1 };
            let by = Point::new((from.x - to.x) / 2.0, (from.y - to.y) / 2.0);
            return Some(Motion::Pinch { factor: to.distance(about) / from.distance(about).max(1.0), about, by });
        }
        let square = layout.nearest_square(to);
        self.moved |=
            to.distance(self.origin) > SLOP && (!self.holding || square != layout.nearest_square(self.origin));
        let motion =
            if self.holding { Motion::Carry(square) } else { Motion::Pan(Point::new(from.x - to.x, from.y - to.y)) };
        self.moved.then_some(motion)
    }
}
