//! The board, layer upon layer.

use engine::board::Square;

use super::layout::{Layout, Point, Rect};
use super::picture::Picture;
use super::{Align, Palette, Scene, Shape, Stroke, Text};

impl Picture<'_> {
    pub fn scene(&self) -> Scene {
        let mut scene = Scene::new(self.layout.canvas);
        let plot = self.layout.plot;
        if self.layout.size.is_empty() {
            draw_outline(&mut scene, plot, if self.setup.is_bare() { "no table" } else { "no squares" }, self.palette);
            return scene;
        }
        if self.setup.is_bare() {
            self.draw_headings(&mut scene)
        } else {
            self.draw_labels(&mut scene)
        }
        // One row has its arcs above it.
        scene.add(Shape::Clip(if self.setup.is_one_row() {
            Rect { y: 0.0, height: plot.y + plot.height, ..plot }
        } else {
            plot
        }));
        self.draw_squares(&mut scene);
        if self.setup.is_bare() {
            self.draw_rules(&mut scene);
            self.draw_goal(&mut scene);
        } else if self.layout.rise == 0.0 {
            // Pale squares need an edge against the page.
            let edge = self.palette.muted.faded(if self.writable { 1.0 } else { 0.3 });
            scene.boxed(plot, 0.0, None, Some(Stroke::new(edge, 2.0)));
        }
        self.draw_frontier(&mut scene);
        self.draw_walk(&mut scene);
        self.draw_lines(&mut scene);
        self.draw_choices(&mut scene);
        self.draw_numbers(&mut scene);
        self.draw_comparison(&mut scene);
        self.draw_reads(&mut scene);
        self.draw_coins(&mut scene);
        self.draw_pieces(&mut scene);
        self.draw_miss(&mut scene);
        if self.layout.window().numbers {
            self.draw_callouts(&mut scene);
        }
        self.draw_pointers(&mut scene);
        scene
    }

    fn draw_labels(&self, scene: &mut Scene) {
        let Layout { plot, first, label_size: size, .. } = self.layout;
        let (from, to) = (self.layout.nearest_square(plot.at(0.0, 0.0)), self.layout.nearest_square(plot.at(1.0, 1.0)));
        let (row_name, col_name) = (|row| self.names.row(row), |col| self.names.col(col));
        for row in spaced(from.row, to.row, first.height, size * 1.5).filter(|_| !self.setup.is_one_row()) {
            let y = self.layout.rect(Square::new(row, 0)).centre().y;
            if (plot.y..plot.y + plot.height).contains(&y) {
                let at = Point::new(plot.x - size * 0.5, y.max(size * 0.5));
                scene.text(Text { align: Align::End, ..Text::new(row_name(row), at, size, self.palette.muted) });
            }
        }
        let width = col_name(to.col).len() as f64 * size * super::layout::DIGIT_WIDTH;
        for col in spaced(from.col, to.col, first.width, width + size * 0.7) {
            let x = self.layout.rect(Square::new(0, col)).centre().x;
            if x >= plot.x && x < (plot.x + plot.width).min(self.layout.canvas.x - width / 2.0) {
                scene.text(Text::new(
                    col_name(col),
                    Point::new(x, plot.y + plot.height + size * 0.95),
                    size,
                    self.palette.muted,
                ));
            }
        }
    }
}

/// What stands where there is no board to draw.
pub(crate) fn outline(size: Point, words: &str, palette: &Palette) -> Scene {
    let mut scene = Scene::new(size);
    draw_outline(&mut scene, Rect::new(0.0, 0.0, size.x, size.y), words, palette);
    scene
}

fn draw_outline(scene: &mut Scene, rect: Rect, words: &str, palette: &Palette) {
    scene.boxed(rect.inset(1.0), 4.0, None, Some(Stroke::new(palette.muted, 1.5).dashed()));
    scene.text(Text::new(words.into(), rect.centre(), 14.0, palette.muted));
}

/// Every first, second, fifth, tenth… number, so that labels needing `room` do not touch.
pub(super) fn spaced(from: u32, to: u32, pixels_each: f64, room: f64) -> impl Iterator<Item = u32> {
    let mut every = 1u32;
    for factor in [2, 5, 10].into_iter().cycle() {
        if f64::from(every) * pixels_each >= room || every > to {
            break;
        }
        every = 10u32.pow(every.ilog10()) * factor;
    }
    (from.next_multiple_of(every)..=to).step_by(every as usize)
}
