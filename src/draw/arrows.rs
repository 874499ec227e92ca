//! Rings and arrows, which all that is drawn over the squares is made of.

use engine::board::Square;

use super::layout::{Point, Rect};
use super::picture::Picture;
use super::{Scene, Stroke};

impl Picture<'_> {
    pub(super) fn centre(&self, square: Square) -> Point {
        self.layout.rect(square).centre()
    }

    pub(super) fn weight(&self) -> f64 {
        (self.layout.side() * 0.042).clamp(1.5, 6.0)
    }

    /// A square, or from afar a patch around it that can still be seen.
    pub(super) fn patch(&self, square: Square, least: f64) -> Rect {
        let (rect, plot) = (self.layout.rect(square), self.layout.plot);
        let patch = Rect::around(rect.centre(), rect.width.max(least), rect.height.max(least));
        if self.layout.side() >= least || !plot.contains(rect.centre()) {
            return patch;
        }
        patch.kept_in(plot)
    }

    /// What goes under a line, so that it shows on any shade.
    pub(super) fn halo(&self, stroke: Stroke) -> Stroke {
        Stroke::new(self.palette.surface.faded(0.75), stroke.width + 2.0)
    }

    pub(super) fn ring(&self, scene: &mut Scene, rect: Rect, stroke: Stroke) {
        for stroke in [self.halo(stroke), stroke] {
            scene.boxed(rect, self.layout.side() * 0.09, None, Some(stroke));
        }
    }

    /// An arrow between two centres that stops short of each by a share of a square.
    pub(super) fn arrow(&self, scene: &mut Scene, from: Point, to: Point, clear: [f64; 2], stroke: Stroke) {
        let is_level = from.y == to.y || self.layout.rise > 0.0 && from.x != to.x;
        if self.setup.is_one_row() && is_level && self.layout.first.y > self.layout.side() * 0.3 {
            return self.arc(scene, from, to, stroke);
        }
        let (from, to) = self.clear_of_numbers(from, to);
        let per_square = self.layout.side() / from.distance(to).max(0.01);
        let (from, to) = (from.towards(to, clear[0] * per_square), to.towards(from, clear[1] * per_square));
        scene.arrow(from, to, stroke, (!stroke.dashed).then(|| self.halo(stroke)));
    }

    /// Along a row or a column of a table, a long arrow keeps to the edge, where it strikes no number through.
    fn clear_of_numbers(&self, from: Point, to: Point) -> (Point, Point) {
        let side = self.layout.side();
        let (x, y) = match (from.x == to.x, from.y == to.y) {
            _ if !self.setup.is_bare() || from.distance(to) < 1.5 * side => (0.0, 0.0),
            (true, _) => (-0.5 * side, 0.0),
            (_, true) => (0.0, 0.32 * side),
            _ => (0.0, 0.0),
        };
        (from.moved(x, y), to.moved(x, y))
    }

    /// On one row a straight arrow would cross the squares between, so it arches over them.
    fn arc(&self, scene: &mut Scene, from: Point, to: Point, stroke: Stroke) {
        let (side, above) = (self.layout.side(), self.layout.first.height / 2.0 + 2.0);
        let top = from.y.midpoint(to.y) - above;
        let squares = (to.x - from.x).abs() / side;
        let height = ((top - 4.0) * (1.0 - 0.62f64.powf(squares)) * 1.1).min(top - 4.0).min(side * squares * 0.6);
        // The longer the arc, the farther in it lands, so that the heads keep apart.
        let landing = to.x + (from.x - to.x).signum() * side * (0.62 / squares - 0.3);
        scene.arch([from.moved(0.0, -above), Point::new(landing, to.y - above)], height, stroke);
    }
}
