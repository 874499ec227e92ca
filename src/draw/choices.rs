//! Where cells choose: each square's own number, its choice, the best path, the greedy one, and who wins.

use super::layout::{ARROWED_SQUARE, Point, Rect};
use super::picture::Picture;
use super::scene::DIGIT_WIDTH;
use super::{Colour, Scene, Shape, Stroke, Text};
use engine::board::Square;
use engine::count::{Figure, NoCount};

/// The same in every theme, and in `.own` of the stylesheet.
const GOLD: Colour = Colour::hex(0xf5d58a);
const RIM: Colour = Colour::hex(0xa87c1c);
const ON_GOLD: Colour = Colour::hex(0x3d2c00);
/// A smaller square has room for its own number or its total, but not both.
pub(super) const TWO_NUMBER_SQUARE: f64 = 34.0;

impl Picture<'_> {
    pub(super) fn has_coins(&self) -> bool {
        self.puzzle.facts().weighs && self.layout.side() >= TWO_NUMBER_SQUARE
    }

    pub(super) fn draw_coins(&self, scene: &mut Scene) {
        let (window, side) = (self.layout.window(), self.layout.side());
        let count = if window.numbers && self.puzzle.facts().weighs { window.len() } else { 0 };
        for square in (0..count).map(|index| window.square(index)) {
            let is_taken = self.figure(square).is_some() || self.frame.trail.contains(&square);
            if self.puzzle.marks.contains(square) || is_taken && !self.has_coins() {
                continue;
            }
            // With no total to make room for, as in Play, a number can be large.
            let share = if self.frame.figures.is_empty() && !self.writable && self.frame.reads.is_empty() {
                0.22
            } else {
                0.18
            };
            let (size, rect) = ((side * share).max(9.0), self.layout.rect(square));
            let text = Figure::signed(self.puzzle.weight(square).into())
                .marked_within((side * 0.85 / (9.0 * DIGIT_WIDTH)) as usize);
            let length = text.chars().count() as f64 * DIGIT_WIDTH;
            let size = size.min(side * 0.85 / length);
            let (width, height) = (((length + 0.5) * size).max(size * 1.6).min(side - 2.0), size * 1.6);
            let inset = if self.has_coins() { side * 0.035 } else { (side - height) / 2.0 };
            let coin = Rect::new(rect.x + inset.min((side - width) / 2.0), rect.y + inset, width, height);
            scene.boxed(coin, height / 2.0, Some(GOLD), Some(Stroke::new(RIM, 1.0)));
            scene.text(Text { bold: true, room: width, ..Text::new(text, coin.centre(), size, ON_GOLD) });
        }
    }

    pub(super) fn draw_choices(&self, scene: &mut Scene) {
        let (palette, side, frame) = (self.palette, self.layout.side(), self.frame);
        let best = Stroke::new(palette.count.mix(palette.text, 0.3), self.weight() * 1.2);
        if side >= ARROWED_SQUARE {
            for &[from, to] in frame.choices.iter().filter(|step| !frame.traced.windows(2).any(|on| on == *step)) {
                self.chevron(scene, from, to, 0.05, Stroke::new(palette.muted.faded(0.8), self.weight() * 0.6));
            }
            for step in
                frame.traced.windows(2).filter(|step| self.layout.plot.inset(-side).contains(self.centre(step[1])))
            {
                if self.chevron(scene, step[0], step[1], 0.08, best).is_none() {
                    self.arrow(scene, self.centre(step[0]), self.centre(step[1]), [0.3, 0.3], best);
                }
            }
        } else if !self.layout.window().numbers {
            scene.add(Shape::Line(frame.traced.iter().map(|&square| self.centre(square)).collect(), best));
        }
        // Through the corners, so that it crosses no total.
        let corner = |&square: &Square| self.layout.rect(square).at(0.86, 0.86);
        let greedy = Stroke::new(palette.text, self.weight() * 0.8).dashed();
        scene.add(Shape::Line(frame.greedy.iter().map(corner).collect(), greedy));
        frame
            .greedy
            .iter()
            .map(corner)
            .for_each(|at| scene.circle(at, (side * 0.05).max(1.5), Some(palette.text), None));
    }

    /// On the border between two neighbours. `None` if they are not.
    fn chevron(&self, scene: &mut Scene, from: Square, to: Square, size: f64, stroke: Stroke) -> Option<()> {
        if from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)) > 1 || self.puzzle.is_one_row() {
            return None;
        }
        let (from, to) = (self.centre(from), self.centre(to));
        let (middle, scale) = (from.towards(to, 0.5), size * self.layout.side() / from.distance(to));
        let (x, y) = ((to.x - from.x) * scale, (to.y - from.y) * scale);
        let wing = |turn: f64| middle.moved(-x * 0.6 - y * turn, -y * 0.6 + x * turn);
        scene.add(Shape::Line(vec![wing(1.2), middle.moved(x * 0.6, y * 0.6), wing(-1.2)], stroke));
        Some(())
    }

    /// A winning square has a disc, and a losing one a dark diamond. Says whether the figure is either.
    pub(super) fn draw_outcome(&self, scene: &mut Scene, centre: Point, figure: Figure) -> bool {
        let (palette, side) = (self.palette, self.layout.side());
        let ground = match figure.no_count() {
            Some(NoCount::Winning) => {
                scene.circle(
                    centre,
                    side * 0.25,
                    Some(palette.surface),
                    Some(Stroke::new(palette.count, self.weight() * 0.7)),
                );
                palette.surface
            }
            Some(NoCount::Losing) => {
                let tips = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
                scene.add(Shape::Polygon(
                    tips.map(|(x, y)| centre.moved(x * side * 0.32, y * side * 0.32)).into(),
                    palette.text,
                ));
                palette.text
            }
            _ => return false,
        };
        let ink = if ground == palette.text { palette.surface } else { palette.text };
        scene.text(Text { bold: true, ..Text::new(figure.to_string(), centre, (side * 0.26).max(9.0), ink) });
        true
    }
}
