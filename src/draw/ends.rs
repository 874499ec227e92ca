//! The pieces: knights that stand, the one that travels, and the flag.

use engine::board::{End, Square};
use teaching::puzzle::Route;
use teaching::steps::{Fill, Role};

use super::layout::{NUMBERED_SQUARE, Rect};
use super::motion::along_a_leap;
use super::picture::Picture;
use super::pieces::mover;
use super::{Glyph, Scene, Shape, Stroke};

impl Picture<'_> {
    pub(super) fn draw_pieces(&self, scene: &mut Scene) {
        let (setup, palette, side) = (self.setup, self.palette, self.layout.side());
        let Some(Route { start, target }) = setup.route else {
            for square in self.frame.squares(Role::Placed) {
                scene.add(Shape::Glyph(
                    mover(setup),
                    self.patch(square, 4.0).inset(side * 0.15),
                    palette.count,
                    palette.surface,
                ));
            }
            for knight in self.drawn(&setup.board.pieces) {
                if self.compared.is_some() {
                    self.place(scene, mover(setup), knight, 0.0, false);
                    continue;
                }
                let (rect, fill) = (self.layout.rect(knight), self.fill(knight));
                let body = if fill == Fill::REMOVED { palette.muted } else { palette.text };
                if fill == Fill::IN_PAIR {
                    scene.circle(
                        rect.centre(),
                        side * 0.45,
                        Some(palette.surface),
                        Some(Stroke::new(palette.read, self.weight())),
                    );
                }
                scene.add(Shape::Glyph(mover(setup), rect.inset(side * 0.15), body, palette.surface));
                if fill == Fill::REMOVED {
                    scene.cross(rect.inset(side * 0.16), Stroke::new(palette.read, self.weight() * 1.6));
                }
            }
            return;
        };
        self.draw_edge(scene, start, mover(setup), 0.0);
        self.draw_edge(scene, target, Glyph::Flag, 1.0);
        let (start, target, trail) = (start.square(), target.square(), self.trail);
        let walker = match self.travel {
            _ if !self.path => start,
            None => trail.last().copied(),
            Some(_) => None,
        };
        if let Some(target) = target {
            self.place(scene, Glyph::Flag, target, 1.0, walker == Some(target));
        }
        if let Some(square) = if trail.is_empty() { start } else { walker } {
            self.place(scene, mover(setup), square, 0.0, target == Some(square));
        }
        if self.path
            && let Some((travel, last)) = self.travel.zip(trail.last())
        {
            let at = |number: usize| self.centre(*trail.get(number).unwrap_or(last));
            let part = travel % 1.0;
            let centre = along_a_leap(at(travel as usize), at(travel as usize + 1), part * part * (3.0 - 2.0 * part));
            let size = (side * 0.8).max(18.0);
            scene.add(Shape::Glyph(mover(setup), Rect::around(centre, size, size), palette.text, palette.surface));
        }
    }

    /// A piece fills its square, or steps into a corner to leave a number clear. Coins have the top.
    fn place(&self, scene: &mut Scene, glyph: Glyph, square: Square, corner: f64, shared: bool) {
        let (rect, side) = (self.layout.rect(square), self.layout.side());
        let weighs = self.setup.weighs;
        let numbered = self.writable
            || self.compared.is_some()
            || weighs
            || self.figure(square).is_some()
            || self.fill(square).effort_level().is_some()
            || self.reads.iter().any(|read| read.square == square)
            || self.focus.is_some_and(|focus| focus.square == square && focus.role == Role::Asked)
            || self.trail.contains(&square);
        let rect = if side >= NUMBERED_SQUARE && (numbered || shared) {
            let is_played = weighs && self.walked.last() == Some(&square);
            let size = side * if numbered && !is_played { 0.33 - 0.03 * corner } else { 0.56 };
            Rect::new(
                rect.x + side * 0.04 + if is_played { 0.6 } else { corner } * (side * 0.92 - size),
                rect.y + if weighs { side * 0.965 - size } else { side * 0.035 },
                size,
                size,
            )
        } else {
            self.patch(square, 22.0).inset(side.max(22.0) * (0.11 + 0.08 * corner))
        };
        // On a dark shade or a wall the piece turns light.
        let (text, surface, ground) = (self.palette.text, self.palette.surface, self.background(square));
        let (body, outline) = if text.contrast(ground) >= 4.5 { (text, surface) } else { (surface, text) };
        scene.add(Shape::Glyph(glyph, rect, body, outline));
    }

    /// A piece on each open square of an edge that is an end; from afar, a bar along it.
    fn draw_edge(&self, scene: &mut Scene, end: End, glyph: Glyph, corner: f64) {
        let (End::Edge(edge), size, window) = (end, self.layout.size, self.layout.window()) else { return };
        if !window.numbers {
            let [first, last] = edge.corners(size).map(|square| self.centre(square));
            return scene.line(first, last, Stroke::new(self.palette.text, 3.0));
        }
        for square in (0..window.area()).map(|index| window.square(index)) {
            if end.includes(square, size) && !self.setup.board.walls.contains(square) {
                self.place(scene, glyph, square, corner, true);
            }
        }
    }
}
