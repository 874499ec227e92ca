//! The call tree.

use engine::count::Figure;
use teaching::steps::{Node, NodeState};

use super::layout::{Point, Rect};
use super::tree_layout::TreeLayout;
use super::{Palette, Scene, Shape, Stroke, Text};

pub fn tree(layout: &TreeLayout<'_>, palette: &Palette) -> Scene {
    let mut scene = Scene::new(layout.canvas);
    // The stack's lines go last, over those that share their way.
    let on_stack = |node: &&Node| matches!(node.state, NodeState::OnStack | NodeState::Current);
    for node in layout.nodes.iter().filter(|node| !on_stack(node)).chain(layout.nodes.iter().filter(on_stack)) {
        let Some(parent) = node.parent.map(|parent| &layout.nodes[parent as usize]) else { continue };
        let stroke = if on_stack(&node) {
            Stroke::new(palette.text, 2.2 * layout.scale)
        } else {
            Stroke::new(palette.surface.mix(palette.muted, 0.5), layout.scale)
        };
        let (from, to) = (layout.rect(parent).at(0.5, 1.0), layout.rect(node).at(0.5, 0.0));
        let y = to.y - 7.0 * layout.scale;
        scene.add(Shape::Line(vec![from, Point::new(from.x, y), Point::new(to.x, y), to], stroke));
    }
    let view = Rect::new(0.0, 0.0, layout.canvas.x, layout.canvas.y).inset(-100.0);
    for node in layout.nodes.iter().filter(|node| view.contains(layout.rect(node).centre())) {
        draw_call(&mut scene, layout, node, palette);
        if node.beneath > 0 {
            draw_fold(&mut scene, layout, node, palette);
        }
    }
    scene
}

fn draw_call(scene: &mut Scene, layout: &TreeLayout<'_>, node: &Node, palette: &Palette) {
    let (rect, scale) = (layout.rect(node), layout.scale);
    let is_hit = node.hit && node.state != NodeState::Ahead;
    let fill = match node.value {
        _ if node.lit => palette.read,
        Some(value) if value != Figure::Exact(0) && !is_hit => palette.heat(0.1),
        _ => palette.surface,
    };
    let stroke = match node.state {
        NodeState::Current => Stroke::new(palette.text, 3.0 * scale),
        NodeState::OnStack => Stroke::new(palette.text, 1.6 * scale),
        _ if is_hit => Stroke::new(palette.count, 1.6 * scale),
        NodeState::Done => Stroke::new(palette.muted.faded(0.7), scale),
        NodeState::Ahead => Stroke::new(palette.muted.faded(0.35), scale),
    };
    scene.boxed(
        rect,
        if is_hit { rect.height / 2.0 } else { 5.0 * scale },
        Some(fill),
        Some(Stroke { dashed: is_hit, ..stroke }),
    );
    if scale < 0.5 {
        return;
    }
    let quiet = node.cell.is_none() || node.state == NodeState::Ahead;
    let colour = if quiet { palette.muted } else { palette.text }.legible_on(fill);
    let room = rect.width - 6.0 * scale;
    let value = node.value.map(|value| value.marked_within((room / (7.0 * scale)) as usize));
    let result = if is_hit {
        Some(value.filter(|value| value.chars().count() < 3).map_or("hit".into(), |value| format!("hit {value}")))
    } else {
        value
    };
    let label_at = rect.at(0.5, if result.is_some() { 0.3 } else { 0.5 });
    scene.text(Text { room, ..Text::new(node.label.clone(), label_at, 11.0 * scale, colour) });
    if let Some(result) = result {
        scene.text(Text { bold: true, room, ..Text::new(result, rect.at(0.5, 0.72), 11.0 * scale, colour) });
    }
}

/// How many calls are folded away, or how many of them are lit.
fn draw_fold(scene: &mut Scene, layout: &TreeLayout<'_>, node: &Node, palette: &Palette) {
    let (centre, scale) = (layout.fold_rect(node).at(0.5, 0.45), layout.scale);
    let lit = node.folded && node.lit_beneath > 0;
    let number = Figure::Exact(if lit { node.lit_beneath } else { node.beneath }).marked_within(5);
    let label = if node.folded { format!("{}{number}", if lit { "×" } else { "+" }) } else { "−".into() };
    let (fill, width) =
        (if lit { palette.read } else { palette.light_square }, label.chars().count() as f64 * 6.0 + 8.0);
    scene.boxed(
        Rect::around(centre, width * scale, 14.0 * scale),
        7.0 * scale,
        Some(fill),
        Some(Stroke::new(palette.dark_square, scale)),
    );
    if scale >= 0.5 {
        scene.text(Text::new(label, centre, 10.0 * scale, palette.text.legible_on(fill)));
    }
}
