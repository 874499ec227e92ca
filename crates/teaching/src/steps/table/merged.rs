//! The call tree with equal calls merged: each subproblem once, in its place in the table.

use engine::board::Size;
use engine::table::{Cell, Moment, Trace};

use super::FrameBuilder;
use crate::steps::{CallReport, Merged, NodeState, TreeForm};

/// The cells of a larger table could not be told apart.
const MAX_CELLS: u64 = 640;

impl FrameBuilder<'_> {
    pub(super) fn can_merge(&self) -> bool {
        self.table.size().area() * (u64::from(self.table.last_layer()) + 1) <= MAX_CELLS
    }

    /// `calls` are a recursion's so far, by place. A memo has none, as all of its calls are met here.
    pub(super) async fn merge_calls(
        &self,
        trace: &Trace,
        moment: &Moment,
        step: u64,
        calls: Option<&[u64]>,
        report: &mut CallReport,
    ) {
        let (table, nodes) = (self.table, &mut report.nodes);
        let (mut places, mut edges) = ([None; MAX_CELLS as usize], Vec::new());
        let key = |call| table.subproblem(call).map(|cell| table.place(table.memo_key(cell)));
        let mut waiting: Vec<_> = trace.roots.iter().rev().map(|&root| (root, None, 0)).collect();
        while let Some((visit, parent, depth)) = waiting.pop() {
            let Some(place) = key(visit.call) else { continue };
            let at = *places[place as usize].get_or_insert(nodes.len() as u32);
            if at as usize == nodes.len() {
                let mut node = self.node(&visit, parent, depth, step).await;
                (node.at, node.beneath) = (self.place_in_table(table.cell_at(place)), 0);
                node.times = calls.map_or(0, |calls| calls[place as usize]);
                nodes.push(node);
                waiting.extend(trace.children(&visit).into_iter().rev().map(|child| (child, Some(at), depth + 1)));
            }
            nodes[at as usize].times += u64::from(calls.is_none() && visit.step <= step);
            edges.extend(parent.map(|parent| [parent, at]));
        }
        for (visit, depth) in moment.stack.iter().zip(1..) {
            if let Some(at) = key(visit.call).and_then(|place| places[place as usize]) {
                nodes[at as usize].state =
                    if depth == moment.stack.len() { NodeState::Current } else { NodeState::OnStack };
            }
        }
        let captioned = |layer| (self.narrator.layer_caption(layer, None), self.corner_of(layer));
        let layers = (0..=table.last_layer()).filter(|_| table.has_layers()).map(captioned).collect();
        report.form = TreeForm::Merged(Merged { edges, size: table.size(), layers });
    }

    fn place_in_table(&self, Cell { layer, square }: Cell) -> [f32; 2] {
        let [left, top] = self.corner_of(layer);
        [left + square.col as f32, top + square.row as f32]
    }

    /// Layers stand in rows, each under its caption, about twice as wide as they are high in all.
    fn corner_of(&self, layer: u32) -> [f32; 2] {
        let (Size { rows, cols }, layers) = (self.table.size(), self.table.last_layer() + 1);
        let across =
            (1..=layers).find(|across| 2 * across * cols >= 3 * layers.div_ceil(*across) * rows).unwrap_or(layers);
        let across = layers.div_ceil(layers.div_ceil(across));
        let caption = f32::from(u8::from(self.table.has_layers()));
        [(layer % across * (cols + 1)) as f32, (layer / across * (rows + 1)) as f32 + caption]
    }
}
