//! Where the calls of the tree are.

use teaching::steps::{Node, NodeState};

use super::layout::{Point, Rect};

const LEVEL: f64 = 57.0;
const HEIGHT: f64 = 30.0;
const FOLD_HEIGHT: f64 = 20.0;
const GAP: f64 = 6.0;
/// Smaller than this, the labels could not be read, so a larger tree is not fitted but followed.
const LEAST_FITTED_SCALE: f64 = 0.76;
const LEAST_FOLLOWED_SCALE: f64 = 0.6;
/// The canvas grows with the type, and so must the labels.
const USUAL_CANVAS: Point = Point::new(440.0, 232.0);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TreeCamera {
    /// `None` to fit the tree.
    pub scale: Option<f64>,
    /// `None` to follow the current call.
    pub centre: Option<Point>,
}

/// What is under the pointer.
pub enum TreeHit<'a> {
    Call(&'a Node),
    Fold(&'a Node),
}

pub struct TreeLayout<'a> {
    pub nodes: &'a [Node],
    pub canvas: Point,
    pub scale: f64,
    centre: Point,
    /// From one leaf to the next.
    pitch: f64,
    /// Whether some of the tree is out of view.
    pub(crate) overflows: bool,
}

impl<'a> TreeLayout<'a> {
    pub fn new(nodes: &'a [Node], canvas: Point, camera: TreeCamera) -> Self {
        let pitch = nodes.iter().map(|node| node.label.len()).max().unwrap_or(0).max(4) as f64 * 6.6 + 12.0 + GAP;
        let mut layout = Self { nodes, canvas, scale: 1.0, centre: Point::default(), pitch, overflows: false };
        let far = nodes
            .iter()
            .map(|node| layout.place(node))
            .fold(Point::default(), |far, at| Point::new(far.x.max(at.x), far.y.max(at.y)));
        let whole = Point::new(far.x + pitch + GAP, far.y + HEIGHT / 2.0 + FOLD_HEIGHT);
        let fitted = (canvas.x / whole.x).min(canvas.y / whole.y);
        let natural = (canvas.x / USUAL_CANVAS.x).min(canvas.y / USUAL_CANVAS.y).max(1.0);
        let current = nodes
            .iter()
            .find(|node| node.state == NodeState::Current)
            .map_or(Point::default(), |node| layout.place(node));
        // The current call's callers stay in view, as far as their labels can then be read.
        let callers = nodes.iter().filter(|node| node.state == NodeState::OnStack).map(|node| layout.place(node));
        let (left, right) = callers.fold((current.x, current.x), |(left, right), at| (left.min(at.x), right.max(at.x)));
        let stack = Point::new(right - left + pitch, current.y + HEIGHT / 2.0 + FOLD_HEIGHT);
        let following = (canvas.x / stack.x).min(canvas.y / stack.y).min(natural).max(LEAST_FOLLOWED_SCALE * natural);
        let fitted = if fitted < LEAST_FITTED_SCALE * natural { following } else { fitted.min(1.3 * natural) };
        layout.scale = camera.scale.unwrap_or(fitted);
        layout.overflows =
            canvas.x > 0.0 && (whole.x * layout.scale > canvas.x + 1.0 || whole.y * layout.scale > canvas.y + 1.0);
        let room = Point::new((canvas.x / layout.scale - pitch).max(0.0) / 2.0, canvas.y / layout.scale / 2.0);
        let across = left.midpoint(right).max(current.x - room.x).min(current.x + room.x);
        let wanted =
            camera.centre.unwrap_or(Point::new(across, (stack.y + LEVEL - room.y).min(room.y).max(stack.y - room.y)));
        let keep_in = |wanted: f64, whole: f64, room: f64| {
            let half = room / layout.scale / 2.0;
            if 2.0 * half >= whole { whole / 2.0 } else { wanted.min(whole - half).max(half) }
        };
        layout.centre = Point::new(keep_in(wanted.x, whole.x, canvas.x), keep_in(wanted.y, whole.y, canvas.y));
        layout
    }

    fn place(&self, node: &Node) -> Point {
        Point::new(
            (f64::from(node.across) + 0.5) * self.pitch + GAP / 2.0,
            f64::from(node.depth) * LEVEL + HEIGHT / 2.0 + GAP,
        )
    }

    pub fn rect(&self, node: &Node) -> Rect {
        let at = self.place(node);
        let centre = Point::new(self.canvas.x / 2.0, self.canvas.y / 2.0);
        let centre = centre.moved((at.x - self.centre.x) * self.scale, (at.y - self.centre.y) * self.scale);
        Rect::around(centre, (self.pitch - GAP) * self.scale, HEIGHT * self.scale)
    }

    /// The tab under a call that folds and unfolds it.
    pub fn fold_rect(&self, node: &Node) -> Rect {
        let rect = self.rect(node);
        Rect { y: rect.y + rect.height, height: FOLD_HEIGHT * self.scale, ..rect }
    }

    pub fn hit(&self, point: Point) -> Option<TreeHit<'a>> {
        let fold = || {
            self.nodes.iter().find(|node| node.beneath > 0 && self.fold_rect(node).contains(point)).map(TreeHit::Fold)
        };
        self.nodes.iter().find(|node| self.rect(node).contains(point)).map(TreeHit::Call).or_else(fold)
    }

    pub fn panned(&self, by: Point) -> TreeCamera {
        TreeCamera { scale: Some(self.scale), centre: Some(self.centre.moved(by.x / self.scale, by.y / self.scale)) }
    }

    pub fn zoomed(&self, factor: f64, about: Point) -> TreeCamera {
        let scale = (self.scale * factor).clamp(0.08, 3.0);
        let shift = 1.0 / self.scale - 1.0 / scale;
        let centre =
            self.centre.moved((about.x - self.canvas.x / 2.0) * shift, (about.y - self.canvas.y / 2.0) * shift);
        TreeCamera { scale: Some(scale), centre: Some(centre) }
    }
}
