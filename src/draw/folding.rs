//! The call tree folding into the table, or unfolding from it: each call travels to the one that it is merged into.

use super::layout::{Point, Rect};
use super::{Scene, Shape};

#[derive(Debug, PartialEq)]
pub(super) struct Folding {
    tree: Scene,
    /// Each call's box, and where that is when it is merged. A call that is no subproblem shrinks into nothing.
    journeys: Vec<[Rect; 2]>,
    merges: bool,
}

impl Folding {
    /// `None` unless one scene is a tree, and the other is that tree merged.
    pub fn between(old: &Scene, new: &Scene) -> Option<Self> {
        let (tree, merged) = if new.is_merged { (old, new) } else { (new, old) };
        let journeys = tree.anchors.iter().map(|call| {
            let home = merged.anchors.iter().find(|other| other.cell == call.cell);
            [call.rect, home.map_or(Rect::around(call.rect.centre(), 0.0, 0.0), |home| home.rect)]
        });
        (old.is_merged != new.is_merged && !tree.anchors.is_empty()).then(|| Self {
            tree: tree.clone(),
            journeys: journeys.collect(),
            merges: new.is_merged,
        })
    }

    /// When a share of the way has been gone. What belongs to no call is left out.
    pub fn at(&self, share: f64) -> Scene {
        let merged = if self.merges { share } else { 1.0 - share };
        let journey = |point: Point| self.journeys.iter().find(|[from, _]| from.contains(point));
        let moved = |point: Point, &[from, to]: &[Rect; 2]| {
            point.towards(to.at((point.x - from.x) / from.width, (point.y - from.y) / from.height), merged)
        };
        let carried = |shape: &Shape| {
            let mut shape = shape.clone();
            match &mut shape {
                Shape::Box { rect, .. } => {
                    let journey = journey(rect.centre())?;
                    let [first, last] = [rect.at(0.0, 0.0), rect.at(1.0, 1.0)].map(|it| moved(it, journey));
                    *rect = Rect::new(first.x, first.y, last.x - first.x, last.y - first.y);
                }
                Shape::Text(text) => {
                    let journey @ [from, to] = journey(text.at)?;
                    let grown = |from: f64, to: f64| 1.0 + (to / from - 1.0) * merged;
                    text.at = moved(text.at, journey);
                    text.size *= grown(from.height, to.height).max(0.01);
                    text.room *= grown(from.width, to.width).max(0.01);
                }
                Shape::Line(points, _) => {
                    for point in points {
                        *point = moved(*point, journey(*point).filter(|[_, to]| to.width > 0.0)?);
                    }
                }
                _ => return None,
            }
            Some(shape)
        };
        Scene { shapes: self.tree.shapes.iter().filter_map(carried).collect(), ..Scene::new(self.tree.size) }
    }
}
