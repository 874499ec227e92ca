//! A tidy drawing of a tree, after Reingold and Tilford: subtrees stand as close as their outlines allow.

use super::Node;

/// The most levels of a stack that are drawn and listed; a deeper one shows its last.
pub const LEVELS: usize = 40;
pub const STACK_SHOWN: usize = 6;
pub const MAX_NODES: usize = 1_500;
/// A tree of no more calls shows whole.
pub const SMALL_TREE: u64 = 45;

/// For each level from a subtree's root down, its leftmost and rightmost places, with that root at 0.
type Outline = Vec<[f32; 2]>;

/// Sets each node's place. A node comes after its parent and its earlier siblings.
pub fn arrange(nodes: &mut [Node]) {
    let mut children = vec![Vec::new(); nodes.len()];
    for (at, node) in nodes.iter().enumerate() {
        node.parent.into_iter().for_each(|parent| children[parent as usize].push(at));
    }
    let (mut outlines, mut offsets) = (vec![Outline::new(); nodes.len()], vec![0.0; nodes.len()]);
    for at in (0..nodes.len()).rev() {
        let mut below = Outline::new();
        for &child in &children[at] {
            offsets[child] = append(&mut below, std::mem::take(&mut outlines[child]));
        }
        let middle = below.first().map_or(0.0, |[first, last]| first.midpoint(*last));
        children[at].iter().for_each(|&child| offsets[child] -= middle);
        outlines[at] = [[0.0; 2]].into_iter().chain(below.iter().map(|level| level.map(|x| x - middle))).collect();
    }
    let left = outlines.first().into_iter().flatten().fold(0.0, |left, level| level[0].min(left));
    for at in 0..nodes.len() {
        let across = nodes[at].parent.map_or(-left, |parent| nodes[parent as usize].at[0] + offsets[at]);
        nodes[at].at = [across, nodes[at].depth as f32];
    }
}

/// Puts a subtree to the right of its earlier siblings, and says where.
fn append(siblings: &mut Outline, subtree: Outline) -> f32 {
    let shift = siblings.iter().zip(&subtree).fold(0.0, |shift, (left, right)| (left[1] + 1.0 - right[0]).max(shift));
    for (level, [first, last]) in subtree.into_iter().enumerate() {
        match siblings.get_mut(level) {
            Some(span) => span[1] = last + shift,
            None => siblings.push([first + shift, last + shift]),
        }
    }
    shift
}
