//! What is drawn over the squares: trails, reads and pointers.

use engine::board::Square;
use engine::count::Figure;
use teaching::problems::facts::TableKind;
use teaching::steps::{self, Ring, Role};

use super::layout::{ARROWED_SQUARE, DIGIT_WIDTH, DRAWN_SQUARE, NUMBERED_SQUARE, Point, Rect};
use super::numbers::{BUBBLE_ROOM, BUBBLE_TYPE};
use super::picture::Picture;
use super::{Scene, Shape, Stroke, Text};

/// The radius of a number in a circle, as a share of the square.
const BUBBLE: f64 = 0.27;
const MAX_ARROWS: usize = 150;

/// The scale of a bubble that shares its square with the cell that reads it.
const CORNER_BUBBLE: f64 = 0.65;

impl Picture<'_> {
    /// Lines go under the numbers and the pieces.
    pub(super) fn draw_lines(&self, scene: &mut Scene) {
        let (palette, side) = (self.palette, self.layout.side());
        let reading = Stroke::new(palette.read, self.weight());
        for &[a, b] in self.frame.squares(Role::Attack).as_chunks().0 {
            let colour = palette.read.faded(if self.pair.is_some() { 0.35 } else { 0.9 });
            scene.line(self.centre(a), self.centre(b), Stroke::new(colour, (side * 0.055).clamp(0.7, 6.0)));
        }
        if let Some([a, b]) = self.pair {
            scene.line(self.centre(a), self.centre(b), Stroke::new(palette.read, 2.2 * reading.width));
        }
        for &[from, to] in self.frame.squares(Role::Spread).as_chunks().0.iter().filter(|_| side >= DRAWN_SQUARE) {
            self.arrow(
                scene,
                self.centre(from),
                self.centre(to),
                [0.5, 0.27],
                Stroke::new(palette.count, reading.width),
            );
        }
        let colour = if self.path { palette.count } else { palette.text };
        let trail = Stroke::new(colour, reading.width * if self.path { 1.5 } else { 1.0 });
        let arrowed = side >= ARROWED_SQUARE && self.trail.len() <= MAX_ARROWS;
        if !arrowed {
            scene.add(Shape::Line(self.trail.iter().map(|&square| self.centre(square)).collect(), trail));
        }
        for step in self.trail.windows(2) {
            if arrowed && step.iter().any(|&square| self.layout.plot.inset(-3.0 * side).contains(self.centre(square))) {
                self.arrow(scene, self.centre(step[0]), self.centre(step[1]), [0.28, 0.3], trail);
            }
        }
        if !self.path
            && arrowed
            && let Some((_, callers)) = self.trail.split_last()
        {
            let waiting = if self.miss().is_some() { self.trail } else { callers }.iter();
            let asked = |square| self.focus.is_some_and(|focus| focus.role == Role::Asked && focus.square == square);
            let blank =
                |square| !asked(square) && self.figure(square).is_none() && self.fill(square).effort_level().is_none();
            for &square in waiting.filter(|&&square| blank(square) && self.layout.plot.contains(self.centre(square))) {
                scene.circle(self.centre(square), (side * 0.09).min(8.0), Some(trail.colour), None);
            }
        }
    }

    fn miss(&self) -> Option<[i32; 2]> {
        if let steps::Shape::Cross(at) = self.frame.marked(Role::Miss).next()?.shape { Some(at) } else { None }
    }

    /// A look or a call that finds nothing.
    pub(super) fn draw_miss(&self, scene: &mut Scene) {
        let (side, reading) = (self.layout.side(), Stroke::new(self.palette.read, self.weight()));
        let origin = self.trail.last().copied().or(self.focus.map(|focus| focus.square));
        if let Some((origin, [row, col])) = origin.zip(self.miss()) {
            let (from, to) = (self.centre(origin), self.layout.rect_at(row.into(), col.into()).centre());
            // Nothing is drawn off the board, so there the cross stands where the move leaves it.
            let board = Rect {
                width: self.layout.first.width * f64::from(self.layout.size.cols),
                height: self.layout.first.height * f64::from(self.layout.size.rows),
                ..self.layout.first
            };
            let to = board.inset(side * 0.13).exit(from, to);
            if from.distance(to) > 0.8 * side {
                self.arrow(scene, from, to, [0.35, 0.22], reading.dashed());
            }
            scene.cross(Rect::around(to, side * 0.18, side * 0.18), reading);
        }
    }

    pub(super) fn draw_reads(&self, scene: &mut Scene) {
        let (palette, side) = (self.palette, self.layout.side());
        let stroke = Stroke::new(palette.read, self.weight());
        let has_lost = |read: &Ring| read.role == Role::PassedOver;
        let of_read =
            |read: &Ring| if has_lost(read) { Stroke::new(palette.read, stroke.width * 0.6).dashed() } else { stroke };
        let in_bubble = |read: &Ring| if side >= NUMBERED_SQUARE { read.label } else { None };
        for read in self.reads.iter().filter(|read| in_bubble(read).is_none()) {
            self.ring(scene, self.patch(read.square, 4.0).inset(stroke.width * 0.9), of_read(read));
        }
        if let Some(focus) = self.focus {
            let ring = Stroke { dashed: focus.role == Role::Hit, ..Stroke::new(palette.text, stroke.width * 1.25) };
            let rect = self.patch(focus.square, 8.0).inset(ring.width / 2.0);
            self.ring(scene, rect, ring);
            self.draw_focus_word(
                scene,
                focus.square,
                match focus.role {
                    Role::Asked => "?",
                    Role::Hit => "hit",
                    _ => "",
                },
            );
            for read in self.reads.iter().filter(|read| {
                side >= DRAWN_SQUARE
                    && self.setup.table != TableKind::None
                    && read.square != focus.square
                    && (!has_lost(read) || self.setup.is_one_row())
            }) {
                let (from, to) = (self.centre(read.square), rect.centre());
                // To the edge of the ring; between neighbours, just over it.
                let reach = from.distance(to) / (from.x - to.x).abs().max((from.y - to.y).abs());
                let wide =
                    from.y == to.y && self.figure(focus.square).is_some_and(|figure| figure.to_string().len() > 2);
                let near = if wide { 0.4 } else { 0.33 } * reach;
                let clear = if from.distance(to) < 1.5 * side { [near, near] } else { [0.3, 0.5 * reach] };
                // In a game the arrow is a move, which goes the other way.
                let is_move = matches!(self.figure(read.square).or(read.label), Some(Figure::Wins(_)));
                let (from, to) = if is_move { (to, from) } else { (from, to) };
                self.arrow(scene, from, to, clear, of_read(read));
            }
        }
        for (read, figure) in self.reads.iter().filter_map(|read| Some((read, in_bubble(read)?))) {
            self.bubble(scene, read.square, figure, of_read(read));
        }
        if let Some((read, figure)) = self.beneath_focus.and_then(|read| Some((read, in_bubble(&read)?))) {
            self.bubble_at(scene, self.layout.rect(read.square).at(0.22, 0.22), CORNER_BUBBLE, figure, of_read(&read));
        }
        if self.path && side >= NUMBERED_SQUARE {
            self.draw_path_numbers(scene, Stroke { colour: palette.count, ..stroke });
        }
        for square in self.frame.squares(Role::Mistaken) {
            let badge = Rect::around(self.layout.rect(square).at(0.78, 0.78), side * 0.17, side * 0.17);
            scene.circle(badge.centre(), side * 0.19, Some(palette.read), None);
            scene.cross(badge, Stroke { colour: palette.surface, ..stroke });
        }
        for square in self.frame.squares(Role::Missed) {
            scene.circle(self.centre(square), side * 0.42, None, Some(stroke.dashed()));
        }
    }

    fn draw_focus_word(&self, scene: &mut Scene, square: Square, word: &str) {
        let (rect, side) = (self.layout.rect(square), self.layout.side());
        let (at, size) = if word == "?" { (rect.centre(), side * 0.42) } else { (rect.at(0.74, 0.8), side * 0.17) };
        if !word.is_empty() && size >= 8.0 {
            let colour = self.palette.text.legible_on(self.background(square));
            scene.text(Text { bold: true, ..Text::new(word.into(), at, size, colour) });
        }
    }

    /// A number in a circle, or a capsule if it is long.
    fn bubble(&self, scene: &mut Scene, square: Square, figure: Figure, stroke: Stroke) {
        self.bubble_at(scene, self.centre(square), 1.0, figure, stroke);
    }

    fn bubble_at(&self, scene: &mut Scene, centre: Point, scale: f64, figure: Figure, stroke: Stroke) {
        let (side, sizes) = (self.layout.side() * scale, [BUBBLE_TYPE * scale, BUBBLE_ROOM * scale]);
        let text = self.fitted(figure, centre, sizes, stroke.colour.legible_on(self.palette.surface));
        let height = (2.0 * BUBBLE * side).max(16.0);
        let wanted = (text.text.chars().count() as f64 * DIGIT_WIDTH + 0.8) * text.size;
        let rect = Rect::around(centre, wanted.min(side * 0.96).max(height), height);
        scene.boxed(
            rect,
            height / 2.0,
            Some(self.palette.surface),
            Some(Stroke { width: stroke.width * 0.85, ..stroke }),
        );
        scene.text(text);
    }

    /// Each square of the path with its move number; one that is stood on twice, with the latest so far.
    fn draw_path_numbers(&self, scene: &mut Scene, stroke: Stroke) {
        let (window, trail) = (self.layout.window(), self.trail);
        let reached = self.travel.map_or(trail.len(), |travel| travel as usize + 1);
        let mut numbers = vec![None; window.area()];
        for (&square, number) in trail.iter().zip(0u64..).take(reached) {
            if let Some(index) = window.index(square) {
                numbers[index] = Some(number);
            }
        }
        for (index, number) in numbers.into_iter().enumerate().filter_map(|(index, number)| Some((index, number?))) {
            self.bubble(scene, window.square(index), Figure::Exact(number), stroke);
        }
    }

    pub(super) fn draw_pointers(&self, scene: &mut Scene) {
        let (palette, side) = (self.palette, self.layout.side());
        for square in self.pair.into_iter().flatten() {
            let stroke = Stroke::new(palette.text, self.weight() * 1.25);
            self.ring(scene, self.patch(square, 10.0).inset(stroke.width / 2.0), stroke);
        }
        if side >= 6.0
            && let Some(square) = self.hover
        {
            scene.boxed(
                self.layout.rect(square).inset(1.0),
                2.0,
                None,
                Some(Stroke::new(palette.text.faded(0.45), 2.0)),
            );
        }
        if let Some(square) = self.cursor {
            // In both colours, so that it shows on any square.
            let rect = self.patch(square, 12.0).inset(3.0);
            scene.boxed(rect, 2.0, None, Some(Stroke::new(palette.surface, 6.0)));
            scene.boxed(rect, 2.0, None, Some(Stroke::new(palette.text, 3.0).dashed()));
        }
    }
}
