//! A walk that is made by hand: on the board with the moves that may follow, and small in a gallery.

use engine::board::Square;
use teaching::problems::Setup;
use teaching::steps::Fill;

use super::layout::{Point, Rect};
use super::picture::Picture;
use super::squares::colour;
use super::{Palette, Scene, Shape, Stroke, Text};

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
        let stroke = Stroke::new(count, self.weight() * 1.2);
        let moves = || self.walked.windows(2).map(|pair| (self.centre(pair[0]), self.centre(pair[1])));
        for (from, to) in moves() {
            self.arrow(scene, from, to, [0.0, 0.2], stroke);
        }
        let (radius, ink) = ((side * 0.15).max(7.5), self.palette.surface.legible_on(count));
        // Among the squares' own numbers these would read as prices, and such a path never crosses itself.
        for ((from, to), number) in moves().zip(1..).filter(|_| !self.has_coins()) {
            // Short of halfway, so that a move and its way back keep apart. One row has its arcs above it.
            let at = if self.setup.is_one_row() { from } else { from.towards(to, 0.36) };
            scene.circle(at, radius, Some(count), None);
            scene.text(Text { bold: true, ..Text::new(format!("{number}"), at, radius * 1.3, ink) });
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
