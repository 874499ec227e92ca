//! The learner's table on the board, with ours where it differs.

use engine::board::Square;

use super::layout::DIGIT_WIDTH;
use super::picture::Picture;
use super::{Scene, Stroke, Text};

impl Picture<'_> {
    /// The learner's value and ours at a square, and whether it is the first to differ.
    pub fn compared_at(&self, square: Square) -> Option<(&str, &str, bool)> {
        let (comparison, at) = (self.compared?, self.layout.size.index(square));
        Some((comparison.cells.get(2 * at)?, comparison.cells.get(2 * at + 1)?, comparison.first == Some(at)))
    }

    pub(super) fn draw_comparison(&self, scene: &mut Scene) {
        let (palette, side) = (self.palette, self.layout.side());
        for square in self.layout.size.squares() {
            let Some((theirs, ours, is_first)) = self.compared_at(square) else { return };
            let rect = self.layout.rect(square);
            let write = |scene: &mut Scene, text: String, down, largest: f64, colour| {
                let size = side * largest.min(0.86 / (text.chars().count() as f64 * DIGIT_WIDTH));
                scene.text(Text { bold: true, ..Text::new(text, rect.at(0.5, down), size, colour) });
            };
            if ours.is_empty() {
                write(scene, theirs.into(), 0.55, 0.3, palette.text);
            } else {
                let edge = is_first.then(|| Stroke::new(palette.read, self.weight() * 1.5));
                scene.boxed(rect.inset(2.0), 4.0, Some(palette.surface.mix(palette.read, 0.13)), edge);
                write(scene, theirs.into(), 0.48, 0.28, palette.read);
                write(scene, format!("not {ours}"), 0.76, 0.18, palette.text);
            }
        }
    }
}
