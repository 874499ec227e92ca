//! Which part of the call tree is in view.

use crate::draw::layout::Point;
use crate::draw::tree_layout::{TreeCamera, TreeLayout};
use crate::lesson::Frame;

#[derive(Clone, Copy, Default)]
pub(crate) struct TreeView {
    /// In CSS pixels.
    pub canvas: Point,
    pub camera: TreeCamera,
}

impl TreeView {
    pub fn layout(self, frame: &Frame) -> TreeLayout<'_> {
        TreeLayout::new(frame.trace.as_ref().map_or(&[], |trace| &trace.nodes), self.canvas, self.camera)
    }
}
