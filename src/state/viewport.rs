//! Which part of the board is in view, and which square is pointed at.

use crate::draw::layout::{Camera, Layout, Point};
use engine::board::{Size, Square};

#[derive(Clone, Default)]
pub(crate) struct Viewport {
    /// In CSS pixels.
    pub canvas: Point,
    pub camera: Camera,
    pub hover: Option<Square>,
    /// The square that the keyboard is on, and whether to draw it.
    pub cursor: Square,
    pub cursor_shown: bool,
}

impl Viewport {
    pub fn layout(&self, size: Size) -> Layout {
        Layout::new(size, self.canvas, self.camera)
    }

    /// Points at nothing that is off a board of this size.
    pub fn keep_within(&mut self, size: Size) {
        self.cursor = size.nearest(self.cursor);
        self.hover.take_if(|square| !size.contains(*square));
    }
}
