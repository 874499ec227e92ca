//! Tells clicks, drags and pinches apart.

use engine::board::Square;

use super::input::{Phase, Pointer};
use crate::draw::layout::{Layout, Point};

/// A pointer that moves less than this, in pixels, is still a click.
const SLOP: f64 = 6.0;

#[derive(Clone, Default)]
pub(crate) struct Gesture {
    /// The pointers that are down, and where each last was.
    down: Vec<(i32, Point)>,
    origin: Point,
    moved: bool,
    pub hold: Hold,
}

/// What a press has taken hold of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Hold {
    /// A drag moves the view.
    #[default]
    Nothing,
    /// A finger that goes sideways paints. One that goes up or down is scrolling the page.
    Undecided,
    Firm,
}

pub(crate) enum Motion {
    Press,
    Click(Point),
    Drag(Dragged),
    Pan(Point),
    Pinch { factor: f64, about: Point, by: Point },
}

/// What becomes of the thing that a press took hold of.
#[derive(Clone, Copy)]
pub(crate) enum Dragged {
    To(Square),
    Dropped,
    /// The drag is to be undone: the pointer turned out to be scrolling, or pinching.
    Abandoned,
}

impl Gesture {
    pub fn is_pressed(&self) -> bool {
        !self.down.is_empty()
    }

    /// Whether the pointer is down, and has not yet become a drag.
    pub fn is_a_click(&self) -> bool {
        self.is_pressed() && !self.moved
    }

    pub fn first_pointer(&self) -> Option<i32> {
        self.down.first().map(|down| down.0)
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
        match (pointer.phase, std::mem::take(&mut self.hold)) {
            (Phase::Gone, Hold::Firm) => Some(Motion::Drag(Dragged::Abandoned)),
            (Phase::Up, _) if !self.moved => Some(Motion::Click(self.origin)),
            (Phase::Up, Hold::Firm) => Some(Motion::Drag(Dragged::Dropped)),
            _ => None,
        }
    }

    fn press(&mut self, pointer: Pointer) -> Option<Motion> {
        if pointer.touch && self.down.len() == 1 {
            self.down.push((pointer.id, pointer.at));
            self.moved = true;
            return (std::mem::take(&mut self.hold) == Hold::Firm).then_some(Motion::Drag(Dragged::Abandoned));
        }
        *self =
            Self { down: vec![(pointer.id, pointer.at)], origin: pointer.at, moved: pointer.pans, hold: Hold::Nothing };
        (!pointer.pans).then_some(Motion::Press)
    }

    fn drag(&mut self, held: usize, to: Point, layout: &Layout) -> Option<Motion> {
        let from = std::mem::replace(&mut self.down[held].1, to);
        if let [first, second] = self.down[..] {
            let about = if held == 0 { second.1 } else { first.1 };
            let by = Point::new((from.x - to.x) / 2.0, (from.y - to.y) / 2.0);
            return Some(Motion::Pinch { factor: to.distance(about) / from.distance(about).max(1.0), about, by });
        }
        let (square, far) = (layout.nearest_square(to), to.distance(self.origin) > SLOP);
        if self.hold == Hold::Undecided && far {
            if (to.y - self.origin.y).abs() >= (to.x - self.origin.x).abs() {
                *self = Self::default();
                return None;
            }
            self.hold = Hold::Firm;
        }
        let carrying = self.hold != Hold::Nothing;
        self.moved |= far && (!carrying || square != layout.nearest_square(self.origin));
        let motion = if carrying {
            Motion::Drag(Dragged::To(square))
        } else {
            Motion::Pan(Point::new(from.x - to.x, from.y - to.y))
        };
        self.moved.then_some(motion)
    }
}
