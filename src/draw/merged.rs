//! What lies under the merged calls: the table's layers, and an arrow for each call that one makes of another.

use teaching::steps::{Merged, NodeState};

use super::layout::{Point, Rect};
use super::tree_layout::{TreeLayout, Wording};
use super::{Align, Palette, Scene, Stroke, Text};

pub(super) fn draw_layers(scene: &mut Scene, layout: &TreeLayout<'_>, merged: &Merged, palette: &Palette) {
    let corner = merged.size.corner();
    for (caption, [left, top]) in &merged.layers {
        let (first, last) =
            (layout.rect_at([*left, *top]), layout.rect_at([left + corner.col as f32, top + corner.row as f32]));
        let rect = Rect { width: last.x + last.width - first.x, height: last.y + last.height - first.y, ..first };
        scene.boxed(rect.inset(-2.0), 4.0, Some(palette.light_square), None);
        let size = (first.height * 0.5).clamp(10.0, 20.0);
        let text = Text::new(caption.clone(), rect.at(0.0, 0.0).moved(0.0, -2.0 - size * 0.7), size, palette.muted);
        scene.text(Text { align: Align::Start, ..text });
    }
}

/// Where calls stand close, as in layers, all the arrows would be a tangle, so only the current call has its own.
pub(super) fn draw_merged_edges(scene: &mut Scene, layout: &TreeLayout<'_>, merged: &Merged, palette: &Palette) {
    for [from, to] in merged.edges.iter().map(|edge| edge.map(|at| &layout.nodes[at as usize])) {
        let stroke = match from.state {
            NodeState::Current => Stroke::new(palette.read, 2.0 * layout.scale),
            _ if layout.wording() == Wording::Nothing => continue,
            _ => Stroke::new(palette.surface.mix(palette.muted, 0.6), 1.3 * layout.scale),
        };
        let (start, end) = (layout.rect(from), layout.rect(to));
        let apart = f64::from((from.at[0] - to.at[0]).abs());
        if merged.size.rows == 1 && merged.layers.is_empty() && apart > 1.0 {
            let way = (end.x - start.x).signum();
            let ends = [start.at(0.5 + 0.15 * way, 0.0), end.at(0.5 - 0.15 * way, -0.05)];
            scene.arch(ends, 2.0 * start.height * (1.0 - 1.0 / apart), stroke);
        } else {
            let edge = |rect: Rect, other: Rect| -> Point { rect.inset(-2.0).exit(rect.centre(), other.centre()) };
            scene.arrow(edge(start, end), edge(end, start), stroke, None);
        }
    }
}
