//! Which parts of the board and of the call tree are in view, and which square is pointed at.

use engine::board::{Size, Square};
use teaching::steps::Frame;

use super::change::Change;
use crate::draw::layout::{Camera, Point};
use crate::draw::tree_layout::{TreeCamera, TreeLayout};

#[derive(Clone, Default)]
pub(crate) struct Viewport {
    /// The size of the board's canvas, in CSS pixels.
    pub canvas: Point,
    pub camera: Camera,
    pub hover: Option<Square>,
    /// The square that the keyboard is on, and whether to draw it.
    pub cursor: Square,
    pub cursor_shown: bool,
    /// Whether the camera is to move to the next frame's focus.
    pub follows_focus: bool,
    pub tree_canvas: Point,
    pub tree_camera: TreeCamera,
}

impl Viewport {
    pub fn tree_layout<'a>(&self, frame: &'a Frame) -> TreeLayout<'a> {
        TreeLayout::new(frame.calls(), self.tree_canvas, self.tree_camera)
    }

    pub fn on_change(&mut self, change: &Change, size: Size) {
        if change.shape {
            self.camera = Camera::default();
        }
        if change.puzzle || change.merge {
            self.tree_camera = TreeCamera::default();
            self.keep_within(size);
        }
        if change.step {
            (self.follows_focus, self.tree_camera.centre) = (true, None);
        }
    }

    /// Clamps the cursor and the hover to a board of this size.
    pub fn keep_within(&mut self, size: Size) {
        self.cursor = size.nearest(self.cursor);
        self.hover.take_if(|square| !size.contains(*square));
    }
}
