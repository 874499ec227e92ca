//! A walk that is made by hand: on the board with the moves that may follow, and small in a gallery.

use engine::board::Square;
use teaching::problems::Setup;
use teaching::steps::Fill;

use super::layout::{Point, Rect};
use super::picture::Picture;
use super::squares::colour;
use super::{Palette, Scene, Shape, Stroke};

/// Where a leap turns: it goes the long way first. A straight or a diagonal one does not turn.
pub(super) fn corner(from: Point, to: Point) -> Point {
    let (across, down) = ((to.x - from.x).abs(), (to.y - from.y).abs());
    match across.min(down) < 1.0 || (across - down).abs() < 1.0 {
        true => from.towards(to, 0.5),
        false if across > down => Point::new(to.x, from.y),
        false => Point::new(from.x, to.y),
    }
}

impl Picture<'_> {
    pub(super) fn draw_walk(&self, scene: &mut Scene) {
        let (count, side) = (self.palette.count, self.layout.side());
        let radius = side * if self.has_coins() { 0.2 } else { 0.3 };
        for &square in self.legal.iter().filter(|&&square| self.reads.iter().all(|read| read.square != square)) {
            scene.circle(
                self.centre(square),
                radius,
                Some(count.faded(0.18)),
                Some(Stroke::new(count, self.weight() * 0.8)),
            );
        }
        for pair in self.walked.windows(2) {
            let (from, to) = (self.centre(pair[0]), self.centre(pair[1]));
            scene.add(Shape::Line(vec![from, corner(from, to), to], Stroke::new(count, self.weight() * 1.8)));
            scene.circle(from, side * 0.12, Some(count), None);
        }
    }
}

pub(crate) fn small(walk: &[Square], setup: Setup<'_>, palette: &Palette) -> Scene {
    let (size, mut scene) = (setup.board.size(), Scene::new(Point::new(100.0, 100.0)));
    let side = 100.0 / f64::from(size.rows.max(size.cols));
    let rect = Rect::around(Point::new(50.0, 50.0), side * f64::from(size.cols), side * f64::from(size.rows));
    let colours = size.squares().map(|square| colour(setup, palette, square, Fill::PLAIN, true).0).collect();
    scene.add(Shape::Tiles { rect, size, colours });
    let centre = |square: &Square| {
        Point::new(rect.x + (f64::from(square.col) + 0.5) * side, rect.y + (f64::from(square.row) + 0.5) * side)
    };
    scene.add(Shape::Line(walk.iter().map(centre).collect(), Stroke::new(palette.count, 4.0)));
    for (at, square) in walk.iter().enumerate() {
        let ink = if at == 0 {
            palette.text
        } else if at + 1 == walk.len() {
            palette.read
        } else {
            palette.count
        };
        scene.circle(centre(square), 5.0, Some(ink), None);
    }
    scene
}
