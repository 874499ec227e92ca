//! A frontier on the board, and on the small boards of its gallery.

use engine::board::Square;
use teaching::problems::Setup;
use teaching::steps::{Fill, Gallery, Role, Tile};

use super::layout::{DRAWN_SQUARE, Point, Rect};
use super::picture::Picture;
use super::pieces::mover;
use super::squares::colour;
use super::{Palette, Scene, Shape, Stroke, Text};

const TILE_SQUARE: f64 = 24.0;

fn draw_frontier_square(scene: &mut Scene, rect: Rect, palette: &Palette) {
    let edge = Stroke::new(palette.count, (rect.width * 0.035).clamp(1.0, 3.0));
    scene.boxed(rect.inset(edge.width * 0.8), rect.width * 0.08, Some(palette.heat(0.12)), Some(edge));
}

impl Picture<'_> {
    /// A frontier's square is boxed, and a forgotten one struck out.
    pub(super) fn draw_frontier(&self, scene: &mut Scene) {
        let window = self.layout.window();
        for square in self.frame.squares(Role::Frontier) {
            let rect = self.layout.rect(square);
            draw_frontier_square(scene, rect, self.palette);
            // The table holds both cases for it.
            scene.text(Text::new("?".into(), rect.centre(), rect.width * 0.3, self.palette.count));
        }
        for index in 0..if self.layout.side() >= DRAWN_SQUARE { window.area() } else { 0 } {
            let square = window.square(index);
            if self.fill(square) == Fill::FORGOTTEN && !self.setup.board.walls.contains(square) {
                let rect = self.layout.rect(square);
                scene.line(rect.at(0.3, 0.7), rect.at(0.7, 0.3), Stroke::new(self.palette.muted.faded(0.6), 2.0));
            }
        }
    }
}

/// `with_changing` says whether the gallery's changing squares are a part of this tile's frontier.
pub(crate) fn tile(
    tile: &Tile,
    gallery: &Gallery,
    frontier: &[Square],
    with_changing: bool,
    setup: Setup<'_>,
    palette: &Palette,
) -> Scene {
    let window = gallery.window;
    let size = Point::new(f64::from(window.samples.cols) * TILE_SQUARE, f64::from(window.samples.rows) * TILE_SQUARE);
    let mut scene = Scene::new(size);
    let shade = |index| colour(setup, palette, window.square(index), Fill::PENDING, true).0;
    let rect = Rect::new(0.0, 0.0, size.x, size.y);
    scene.add(Shape::Tiles { rect, size: window.samples, colours: (0..window.area()).map(shade).collect() });
    for &square in frontier.iter().chain(&gallery.changing) {
        let [x, y] =
            [square.col - window.first.col, square.row - window.first.row].map(|at| f64::from(at) * TILE_SQUARE);
        let (rect, is_changing) = (Rect::new(x, y, TILE_SQUARE, TILE_SQUARE), gallery.changing.contains(&square));
        if with_changing || !is_changing {
            draw_frontier_square(&mut scene, rect, palette);
        }
        if is_changing {
            let ring = Stroke::new(palette.text, 2.0);
            scene.boxed(
                rect.inset(1.0),
                2.0,
                None,
                Some(if with_changing { ring } else { Stroke { width: 1.0, ..ring }.dashed() }),
            );
        }
        if tile.pieces.contains(&square) {
            scene.add(Shape::Glyph(mover(setup), rect.inset(2.5), palette.text, palette.surface));
        }
        if is_changing && tile.count.is_none() {
            scene.cross(rect.inset(3.0), Stroke::new(palette.read, 2.5));
        }
    }
    scene
}
