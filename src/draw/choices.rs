//! Where cells choose: each square's own number, its choice, the best path, the greedy one, and who wins.

use engine::board::Square;
use engine::count::Figure;
use teaching::steps::{Mark, Role};

use super::layout::{ARROWED_SQUARE, DIGIT_WIDTH, Point, Rect};
use super::picture::Picture;
use super::{Colour, Scene, Shape, Stroke, Text};

/// The gold that every theme uses; it must match `.own` in the stylesheet.
pub(super) const GOLD: Colour = Colour::hex(0xf5d58a);
const RIM: Colour = Colour::hex(0xa87c1c);
pub(super) const ON_GOLD: Colour = Colour::hex(0x3d2c00);
/// A smaller square has room for its own number or its total, but not both.
pub(super) const TWO_NUMBER_SQUARE: f64 = 26.0;
const SMALLEST_TYPE: f64 = 8.0;

impl Picture<'_> {
    pub(super) fn has_coins(&self) -> bool {
        self.setup.weighs && self.layout.side() >= TWO_NUMBER_SQUARE
    }

    pub(super) fn draw_coins(&self, scene: &mut Scene) {
        let (window, side) = (self.layout.window(), self.layout.side());
        let count = if window.numbers && self.setup.weighs { window.area() } else { 0 };
        for square in (0..count).map(|index| window.square(index)) {
            let is_taken = self.figure(square).is_some() || self.trail.contains(&square);
            if self.setup.board.walls.contains(square) || is_taken && !self.has_coins() {
                continue;
            }
            // With no total to make room for, as in Play, a number can be large.
            let share = if self.frame.cells.figures.is_empty() && !self.writable && self.reads.is_empty() {
                0.22
            } else {
                0.18
            };
            let (size, rect) = ((side * share).max(SMALLEST_TYPE), self.layout.rect(square));
            // Inside the ring that its square may have.
            let margin = (self.weight() * 1.5 + 0.5).min(side * 0.09);
            let room = side - 2.0 * margin;
            let text = Figure::signed(self.setup.board.weight(square).into())
                .marked_within((room / (SMALLEST_TYPE * DIGIT_WIDTH)) as usize);
            let length = text.chars().count() as f64 * DIGIT_WIDTH;
            let size = size.min(room / length);
            let (width, height) = (((length + 0.4) * size).max(size * 1.4).min(room), size * 1.4);
            let coin = match self.has_coins() {
                true => Rect::new(rect.x + margin, rect.y + margin, width, height),
                false => Rect::around(rect.centre(), width, height),
            };
            scene.boxed(coin, height / 2.0, Some(GOLD), Some(Stroke::new(RIM, 1.0)));
            scene.text(Text { bold: true, room: width, ..Text::new(text, coin.centre(), size, ON_GOLD) });
        }
    }

    pub(super) fn draw_choices(&self, scene: &mut Scene) {
        let (palette, side) = (self.palette, self.layout.side());
        let [choices, greedy] = [Role::Choice, Role::Greedy].map(|role| self.frame.squares(role));
        let stretches = || self.frame.marked(Role::Traceback).map(Mark::squares);
        let traced = || stretches().flat_map(|stretch| stretch.windows(2));
        let best = Stroke::new(palette.count.mix(palette.text, 0.3), self.weight() * 0.9);
        if side >= TWO_NUMBER_SQUARE {
            let others = choices.as_chunks().0.iter().filter(|step| !traced().any(|on| on == *step));
            for &[from, to] in others.filter(|_| side >= ARROWED_SQUARE) {
                self.stub(scene, from, to, Stroke::new(palette.muted.faded(0.7), self.weight() * 0.4));
            }
            for step in traced().filter(|step| self.layout.plot.inset(-side).contains(self.centre(step[1]))) {
                if self.stub(scene, step[0], step[1], best).is_none() {
                    self.arrow(scene, self.centre(step[0]), self.centre(step[1]), [0.3, 0.3], best);
                }
            }
        } else if !self.layout.window().numbers {
            stretches()
                .for_each(|it| scene.add(Shape::Line(it.iter().map(|&square| self.centre(square)).collect(), best)));
        }
        // Through the corners, so that it crosses no total.
        let corner = |&square: &Square| self.layout.rect(square).at(0.86, 0.86);
        let dashes = Stroke::new(palette.text, self.weight() * 0.8).dashed();
        scene.add(Shape::Line(greedy.iter().map(corner).collect(), dashes));
        greedy.iter().map(corner).for_each(|at| scene.circle(at, (side * 0.05).max(1.5), Some(palette.text), None));
    }

    /// A short arrow over the border between two neighbours. `None` if they are not.
    fn stub(&self, scene: &mut Scene, from: Square, to: Square, stroke: Stroke) -> Option<()> {
        if from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)) > 1 || self.setup.is_one_row() {
            return None;
        }
        let [from, to] = [from, to].map(|square| self.total_centre(square));
        let half = 0.19 * self.layout.side() / from.distance(to);
        scene.arrow(from.towards(to, 0.5 - half), from.towards(to, 0.5 + half), stroke, None);
        Some(())
    }

    /// A total makes way for its square's coin, the more so where the coin cannot shrink with the square.
    pub(super) fn total_centre(&self, square: Square) -> Point {
        let shift = if self.has_coins() { (14.0 / self.layout.side() - 0.28).clamp(0.04, 0.16) } else { 0.0 };
        self.layout.rect(square).at(0.5 + shift * 0.6, 0.5 + shift * 1.2)
    }

    /// A winning square has a disc, and a losing one a dark diamond. Says whether the figure is either.
    pub(super) fn draw_outcome(&self, scene: &mut Scene, centre: Point, figure: Figure) -> bool {
        let (palette, side) = (self.palette, self.layout.side());
        let ground = match figure {
            Figure::Wins(true) => {
                scene.circle(
                    centre,
                    side * 0.25,
                    Some(palette.surface),
                    Some(Stroke::new(palette.count, self.weight() * 0.7)),
                );
                palette.surface
            }
            Figure::Wins(false) => {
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
