//! Numbers in squares. One that does not fit is marked as rounded, and the current step's are then written out
//! beside their squares.

use engine::board::Square;
use engine::count::Figure;
use teaching::steps::Fill;

use super::layout::{ARROWED_SQUARE, DIGIT_WIDTH, LARGEST_SQUARE, Point, Rect};
use super::picture::Picture;
use super::{Colour, Scene, Shape, Stroke, Text};

const SMALLEST_TYPE: f64 = 9.0;
/// The smallest square that holds a second number under its first.
const FOOTNOTED_SQUARE: f64 = 40.0;
/// The digits of a count that is drawn however small its square.
const SHORT_COUNT: usize = 3;
/// The width that a number may take, and its largest type, as shares of its square.
const ROOM: f64 = 0.86;
const RINGED_ROOM: f64 = 0.78;
const TYPE: f64 = 0.35;
pub(super) const BUBBLE_ROOM: f64 = 0.82;
pub(super) const BUBBLE_TYPE: f64 = 0.28;
const CALLS_ROOM: f64 = 0.7;
const CALLS_TYPE: f64 = 0.22;
/// The share of a square's side that a footnote and its sign may take; the rest keeps neighbours apart.
const FOOTNOTE_ROOM: f64 = 0.82;

impl Picture<'_> {
    /// Whoever zooms in wants every digit, however small; and on paper, or the largest squares, there is no zooming.
    fn smallest_type(&self, largest: f64) -> f64 {
        let close = self.writable || self.layout.camera.zoom > 1.0 || self.layout.side() >= LARGEST_SQUARE;
        if close { SMALLEST_TYPE } else { (self.layout.side() * largest / 2.0).max(SMALLEST_TYPE) }
    }

    /// The room for a number inside a ring. On the largest squares a ring is too thin to matter.
    fn ringed_room(&self) -> f64 {
        if self.layout.side() >= LARGEST_SQUARE { ROOM } else { RINGED_ROOM }
    }

    /// How many characters fit. `largest` and `room` are shares of a square.
    fn capacity(&self, largest: f64, room: f64) -> usize {
        (self.layout.side() * room / (self.smallest_type(largest) * DIGIT_WIDTH)) as usize
    }

    /// A number as large and as full as fits.
    pub(super) fn fitted(&self, figure: Figure, centre: Point, [largest, room]: [f64; 2], colour: Colour) -> Text {
        let text = figure.marked_within(self.capacity(largest, room));
        let (size, room) = ((self.layout.side() * largest).max(SMALLEST_TYPE), self.layout.side() * room);
        let size = size.min(room / (text.chars().count() as f64 * DIGIT_WIDTH));
        Text { bold: true, room, ..Text::new(text, centre, size, colour) }
    }

    /// Whether zooming in would show digits that are not drawn.
    pub fn is_crowded(&self) -> bool {
        let (frame, side) = (self.frame, self.layout.side());
        let overflows = |figures: &[Option<Figure>], capacity| figures.iter().flatten().any(|it| it.width() > capacity);
        let read: Vec<Option<Figure>> = self.reads.iter().map(|read| read.label).collect();
        let under_numbers = !frame.cells.figures.is_empty() && !frame.cells.footnotes.is_empty();
        // A canvas that has not been measured has no squares to judge by.
        self.layout.canvas.x > 0.0
            && side < LARGEST_SQUARE
            && (!frame.cells.window.numbers && frame.cells.fills.iter().any(|fill| fill.heat_level().is_some())
                || self.setup.weighs && !self.has_coins()
                || under_numbers && side < FOOTNOTED_SQUARE
                || overflows(&frame.cells.figures, self.capacity(TYPE, self.ringed_room()))
                || overflows(&frame.cells.footnotes, self.capacity(CALLS_TYPE, CALLS_ROOM))
                || overflows(&read, self.capacity(BUBBLE_TYPE, BUBBLE_ROOM)))
    }

    pub fn is_zoomable(&self) -> bool {
        self.layout.is_zoomable() || self.is_crowded()
    }

    /// Whether the footnotes are drawn. A small square has room only for a short one, with no number above it.
    pub fn has_footnotes(&self) -> bool {
        let (cells, longest) = (&self.frame.cells, self.capacity(CALLS_TYPE, CALLS_ROOM).max(SHORT_COUNT));
        let are_short = || cells.footnotes.iter().flatten().all(|note| note.width() <= longest);
        !cells.footnotes.is_empty()
            && (self.layout.side() >= FOOTNOTED_SQUARE || cells.figures.is_empty() && are_short())
    }

    pub(super) fn draw_numbers(&self, scene: &mut Scene) {
        let (window, side) = (self.layout.window(), self.layout.side());
        let has_footnotes = self.has_footnotes();
        for square in (0..if window.numbers { window.area() } else { 0 }).map(|index| window.square(index)) {
            let (rect, fill) = (self.layout.rect(square), self.fill(square));
            if fill == Fill::ATTACKED {
                scene.circle(rect.centre(), side * 0.11, Some(self.palette.read), None);
            }
            let read = self.reads.iter().find(|read| read.square == square);
            if read.is_some_and(|read| read.label.is_some()) {
                continue;
            }
            let (figure, focused) = (self.figure(square), self.focus.is_some_and(|focus| focus.square == square));
            let faint = !focused
                && (matches!(fill, Fill::UNUSED | Fill::UNWRITTEN)
                    || figure == Some(Figure::Exact(0)) && !self.setup.weighs && !self.setup.is_bare());
            let colour = if faint { self.palette.muted } else { self.palette.text }.legible_on(self.background(square));
            if let Some(figure) = figure.filter(|&figure| !self.draw_outcome(scene, rect.centre(), figure)) {
                let centre = self.total_centre(square);
                let shares = [
                    if faint {
                        0.28
                    } else if self.has_coins() {
                        0.3
                    } else {
                        TYPE
                    },
                    if focused || read.is_some() { self.ringed_room() } else { ROOM },
                ];
                scene.text(Text { bold: !faint, ..self.fitted(figure, centre, shares, colour) });
            }
            if has_footnotes && let Some(text) = self.footnote(square, colour) {
                scene.text(Text { bold: read.is_some(), ..text });
            }
        }
    }

    fn footnote(&self, square: Square, colour: Colour) -> Option<Text> {
        let note = self.frame.cells.footnote(square)?;
        let (rect, side, calls) =
            (self.layout.rect(square), self.layout.side(), self.fill(square).effort_level().is_some());
        // Between small squares the stack is one line, which would strike a number through.
        if calls && side < ARROWED_SQUARE && self.trail.contains(&square) {
            return None;
        }
        // With no number above it, it can take the middle. A count of calls keeps clear of the stack's arrows.
        let (at, shares) = match self.figure(square) {
            None => (rect.centre(), [CALLS_TYPE, CALLS_ROOM]),
            Some(_) if side < FOOTNOTED_SQUARE => return None,
            Some(_) if calls => (rect.at(0.25, 0.85), [0.16, 0.3]),
            Some(_) => (rect.at(0.5, 0.79), [0.18, ROOM]),
        };
        let mut text = self.fitted(note, at, shares, colour);
        // Without its sign, a count of calls would read as a value of the table.
        if calls {
            text.text.insert(0, '×');
        }
        Some(Text { room: side * FOOTNOTE_ROOM, ..text })
    }

    /// The numbers of the current step that their squares have no room for, each in a label of its own.
    pub(super) fn draw_callouts(&self, scene: &mut Scene) {
        let Some(focus) = self.focus.filter(|focus| self.layout.plot.contains(self.layout.rect(focus.square).centre()))
        else {
            return;
        };
        let in_square = |square| self.figure(square).filter(|it| it.width() > self.capacity(TYPE, self.ringed_room()));
        let mut wanted = vec![(focus.square, in_square(focus.square), self.palette.text)];
        for read in &self.reads {
            let figure = match read.label {
                Some(value) => (value.width() > self.capacity(BUBBLE_TYPE, BUBBLE_ROOM)).then_some(value),
                None => in_square(read.square),
            };
            wanted.push((read.square, figure, self.palette.read));
        }
        let (size, mut taken) = ((self.layout.side() * 0.26).clamp(12.0, 18.0), Vec::new());
        let mut labels = Scene::default();
        for (square, figure, colour) in wanted {
            let (home, Some(figure)) = (self.layout.rect(square).centre(), figure) else { continue };
            let text = figure.marked_within(usize::MAX);
            let label = Rect::around(home, (text.chars().count() as f64 * DIGIT_WIDTH + 0.9) * size, size * 1.5);
            let Some(rect) = self.free_place(label, self.layout.rect(focus.square).centre(), &taken) else { continue };
            let (stroke, ink) = (Stroke::new(colour, 2.0), colour.legible_on(self.palette.surface));
            scene.line(home, rect.centre(), stroke);
            labels.boxed(rect, size * 0.4, Some(self.palette.surface), Some(stroke));
            labels.text(Text { bold: true, ..Text::new(text, rect.centre(), size, ink) });
            taken.push(rect);
        }
        // What a label left of a number would read as another number.
        let is_covered = |text: &Text| {
            let extent =
                Rect::around(text.at, text.text.chars().count() as f64 * DIGIT_WIDTH * text.size, text.size * 0.7);
            self.layout.plot.contains(text.at) && taken.iter().any(|label| label.overlaps(extent))
        };
        scene.shapes.retain(|shape| !matches!(shape, Shape::Text(text) if is_covered(text)));
        scene.shapes.append(&mut labels.shapes);
    }

    /// The nearest place on the board that no other label has, away from the focus if it can be.
    fn free_place(&self, label: Rect, focus: Point, taken: &[Rect]) -> Option<Rect> {
        let (plot, home) = (self.layout.plot.inset(1.0), label.centre());
        if !plot.contains(home) {
            return None;
        }
        let (across, down) =
            ((home.x - focus.x).signum() * label.width / 8.0, (home.y - focus.y).signum() * label.height / 2.0);
        let shifts = (-12..=12).flat_map(|x| (-8..=8).map(move |y| (f64::from(x) * across, f64::from(y) * down)));
        let places = shifts.map(|(x, y)| Rect { x: label.x + x, y: label.y + y, ..label }.kept_in(plot));
        let free = places.filter(|place| taken.iter().all(|other| !other.inset(-2.0).overlaps(*place)));
        // Going up or down counts for more, so that a label stays in its row, where it is best understood.
        let remoteness = |place: &Rect| (place.x - label.x).abs() + 4.0 * (place.y - label.y).abs();
        free.min_by(|a, b| remoteness(a).total_cmp(&remoteness(b)))
    }
}
