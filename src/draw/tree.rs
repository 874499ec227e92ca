//! The call tree.

use engine::count::Figure;
use teaching::steps::{Node, NodeState, TreeForm};

use super::layout::{Point, Rect};
use super::merged::{draw_layers, draw_merged_edges};
use super::scene::Anchor;
use super::tree_layout::{TreeLayout, Wording};
use super::{Palette, Scene, Stroke, Text};

/// The smallest scale at which a call has text; below it, a call is only a box.
const LEAST_WORDED_SCALE: f64 = 0.4;

pub fn tree(layout: &TreeLayout<'_>, palette: &Palette) -> Scene {
    let mut scene = Scene::new(layout.canvas);
    if let TreeForm::Merged(merged) = layout.form {
        scene.is_merged = true;
        draw_layers(&mut scene, layout, merged, palette);
        draw_merged_edges(&mut scene, layout, merged, palette);
    } else {
        draw_edges(&mut scene, layout, palette);
    }
    let view = Rect::new(0.0, 0.0, layout.canvas.x, layout.canvas.y).inset(-100.0);
    for node in layout.nodes.iter().filter(|node| view.contains(layout.rect(node).centre())) {
        scene.anchors.push(Anchor { cell: node.cell, rect: layout.rect(node) });
        draw_call(&mut scene, layout, node, palette);
        if node.times > 0 && layout.wording() != Wording::Nothing {
            let times = format!("×{}", Figure::Exact(node.times).marked_within(6));
            draw_tag(&mut scene, times, layout.rect(node).at(0.9, 1.1), layout.scale, node.times > 1, palette);
        }
        if let Some(tab) = layout.fold_rect(node) {
            draw_fold(&mut scene, tab.at(0.5, 0.45), layout.scale, node, palette);
        }
    }
    scene
}

fn draw_edges(scene: &mut Scene, layout: &TreeLayout<'_>, palette: &Palette) {
    for node in layout.nodes {
        let Some(parent) = node.parent.map(|parent| &layout.nodes[parent as usize]) else { continue };
        let stroke = match node.state {
            NodeState::OnStack | NodeState::Current => Stroke::new(palette.text, 2.6 * layout.scale),
            NodeState::Done => Stroke::new(palette.surface.mix(palette.muted, 0.6), 1.2 * layout.scale),
            NodeState::Ahead => Stroke::new(palette.surface.mix(palette.muted, 0.25), 1.2 * layout.scale),
        };
        scene.line(layout.rect(parent).at(0.5, 0.97), layout.rect(node).at(0.5, 0.03), stroke);
    }
}

fn draw_call(scene: &mut Scene, layout: &TreeLayout<'_>, node: &Node, palette: &Palette) {
    let (rect, scale) = (layout.rect(node), layout.scale);
    let is_hit = node.hit && node.state != NodeState::Ahead;
    let fill = match node.value {
        _ if node.lit => palette.surface.mix(palette.read, 0.2),
        Some(value) if value != Figure::Exact(0) && !is_hit => palette.surface.mix(palette.count, 0.18),
        _ => palette.surface,
    };
    let stroke = match node.state {
        NodeState::Current => Stroke::new(palette.text, 3.0 * scale),
        _ if node.lit => Stroke::new(palette.read, 2.2 * scale),
        NodeState::OnStack => Stroke::new(palette.text, 1.6 * scale),
        _ if is_hit => Stroke::new(palette.count, 1.6 * scale),
        NodeState::Done => Stroke::new(palette.muted.faded(0.6), scale),
        NodeState::Ahead => Stroke::new(palette.muted.faded(0.35), scale),
    };
    scene.boxed(rect, 7.0 * scale, Some(fill), Some(Stroke { dashed: is_hit, ..stroke }));
    if scale < LEAST_WORDED_SCALE {
        return;
    }
    let quiet = node.cell.is_none() || node.state == NodeState::Ahead;
    let colour = if quiet { palette.muted } else { palette.text }.legible_on(fill);
    let words = layout.wording().lines(node);
    let (room, value_size) = (rect.width - 4.0 * scale, if words.is_empty() { 17.0 } else { 14.0 } * scale);
    let letters = (room / (6.5 * scale)) as usize;
    let value = node.value.map(|value| value.marked_within(letters.max(3)));
    let result = match value {
        Some(value) if is_hit && value.chars().count() + 5 <= letters => Some(format!("hit: {value}")),
        None if is_hit => Some("hit".into()),
        value => value,
    };
    let (size, ink) = match layout.wording() {
        // A bare argument over a value must not be taken for one. Alone, it has room to be larger.
        Wording::Label if result.is_some() => (13.0, palette.muted.legible_on(fill)),
        Wording::Label => (15.0, colour),
        _ => (12.0, colour),
    };
    let lines = (words.len() + usize::from(result.is_some())) as f64;
    let at = |line: usize| rect.centre().moved(0.0, (line as f64 + 0.5 - lines / 2.0) * 14.5 * scale);
    for (line, &words) in words.iter().enumerate() {
        scene.text(Text { room, ..Text::new(words.into(), at(line), size * scale, ink) });
    }
    if let Some(result) = result {
        scene.text(Text { bold: true, room, ..Text::new(result, at(words.len()), value_size, colour) });
    }
}

/// How many calls are folded away, or how many of them are lit.
fn draw_fold(scene: &mut Scene, centre: Point, scale: f64, node: &Node, palette: &Palette) {
    let lit = node.folded && node.lit_beneath > 0;
    let number = Figure::Exact(if lit { node.lit_beneath } else { node.beneath }).marked_within(5);
    let label = if node.folded { format!("{}{number}", if lit { "×" } else { "+" }) } else { "−".into() };
    draw_tag(scene, label, centre, scale, lit, palette);
}

fn draw_tag(scene: &mut Scene, label: String, centre: Point, scale: f64, lit: bool, palette: &Palette) {
    let fill = if lit { palette.read } else { palette.light_square };
    let rect = Rect::around(centre, (label.chars().count() as f64 * 7.5 + 8.0) * scale, 16.0 * scale);
    scene.boxed(rect, 8.0 * scale, Some(fill), Some(Stroke::new(if lit { fill } else { palette.dark_square }, scale)));
    if scale >= LEAST_WORDED_SCALE {
        scene.text(Text::new(label, centre, 12.0 * scale, palette.text.legible_on(fill)));
    }
}
