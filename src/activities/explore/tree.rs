//! Which part of the call tree is in view.

use crate::draw::layout::Point;
use crate::draw::tree_layout::{TreeCamera, TreeLayout};
use teaching::steps::TraceReport;

#[derive(Clone, Copy, Default)]
pub(crate) struct TreeView {
    /// In CSS pixels.
    pub canvas: Point,
    pub camera: TreeCamera,
}

impl TreeView {
    pub fn layout(self, trace: Option<&TraceReport>) -> TreeLayout<'_> {
        TreeLayout::new(trace.map_or(&[], |trace| &trace.nodes), self.canvas, self.camera)
    }
}
