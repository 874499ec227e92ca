use engine::board::Size;
use engine::table::Cell;
use serde::{Deserialize, Serialize};

use super::layout::{DIGIT_WIDTH, Point, Rect};
use super::{Colour, Glyph};

pub const FONT: &str = "Inter, system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif";
const ARCH_POINTS: u32 = 16;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub size: Point,
    /// Back to front.
    pub shapes: Vec<Shape>,
    /// Where a tree's calls are, and whether equal ones are merged. Only motion reads these.
    pub(super) anchors: Vec<Anchor>,
    pub(super) is_merged: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Anchor {
    pub cell: Option<Cell>,
    pub rect: Rect,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    /// A rounded rectangle; a radius of half its side makes a circle.
    Box {
        rect: Rect,
        radius: f64,
        fill: Option<Colour>,
        stroke: Option<Stroke>,
    },
    Line(Vec<Point>, Stroke),
    Polygon(Vec<Point>, Colour),
    Text(Text),
    /// A drawing, scaled from a side of 100, with its body colour and the colour of its outline.
    Glyph(Glyph, Rect, Colour, Colour),
    /// A grid of flat colours, stretched over a rectangle.
    Tiles {
        rect: Rect,
        size: Size,
        /// Each [`Colour`]'s bytes, which are compared and painted in one go.
        colours: Vec<[u8; 4]>,
    },
    /// What follows shows only inside this.
    Clip(Rect),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f64,
    pub dashed: bool,
}

impl Stroke {
    pub fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, dashed: false }
    }

    pub fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }

    /// The lengths of dash and gap.
    pub fn dashes(self) -> Option<[f64; 2]> {
        self.dashed.then_some([self.width * 1.6, self.width * 2.2])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Align {
    Start,
    Middle,
    End,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Text {
    pub text: String,
    /// The text's anchor, on its baseline.
    pub at: Point,
    pub size: f64,
    pub bold: bool,
    pub colour: Colour,
    pub align: Align,
    /// A font that is wider than expected is squeezed into this.
    pub room: f64,
}

impl Text {
    pub fn weight(&self) -> u64 {
        if self.bold { 600 } else { 400 }
    }

    /// Centred on a point.
    pub fn new(text: String, centre: Point, size: f64, colour: Colour) -> Self {
        let room = text.chars().count() as f64 * size * (DIGIT_WIDTH + 0.06) + size * 0.2;
        Self { text, at: centre.moved(0.0, size * 0.36), size, bold: false, colour, align: Align::Middle, room }
    }
}

impl Scene {
    pub fn new(size: Point) -> Self {
        Self { size, ..Self::default() }
    }

    /// Adds a background, for a scene with no page behind it.
    pub fn on(mut self, background: Colour) -> Self {
        let rect = Rect::new(0.0, 0.0, self.size.x, self.size.y);
        self.shapes.insert(0, Shape::Box { rect, radius: 0.0, fill: Some(background), stroke: None });
        self
    }

    pub(super) fn add(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    pub(super) fn text(&mut self, text: Text) {
        self.add(Shape::Text(text));
    }

    pub(super) fn boxed(&mut self, rect: Rect, radius: f64, fill: Option<Colour>, stroke: Option<Stroke>) {
        self.add(Shape::Box { rect, radius, fill, stroke });
    }

    pub(super) fn circle(&mut self, centre: Point, radius: f64, fill: Option<Colour>, stroke: Option<Stroke>) {
        self.boxed(Rect::around(centre, 2.0 * radius, 2.0 * radius), radius, fill, stroke);
    }

    pub(super) fn line(&mut self, from: Point, to: Point, stroke: Stroke) {
        self.add(Shape::Line(vec![from, to], stroke));
    }

    pub(super) fn cross(&mut self, rect: Rect, stroke: Stroke) {
        self.line(rect.at(0.0, 0.0), rect.at(1.0, 1.0), stroke);
        self.line(rect.at(1.0, 0.0), rect.at(0.0, 1.0), stroke);
    }

    /// An arrow that rises this far between its ends.
    pub(super) fn arch(&mut self, [from, to]: [Point; 2], height: f64, stroke: Stroke) {
        let at = |point: u32| {
            let share = f64::from(point) / f64::from(ARCH_POINTS);
            from.towards(to, share).moved(0.0, -height * 4.0 * share * (1.0 - share))
        };
        let neck = (0..ARCH_POINTS).rfind(|&point| at(point).distance(to) > stroke.width * 2.4 + 5.0).unwrap_or(0);
        self.add(Shape::Line((0..=neck).map(at).collect(), stroke));
        self.arrow(at(neck), to, Stroke { dashed: false, ..stroke }, None);
    }

    /// A line with its head's tip at `to`.
    pub(super) fn arrow(&mut self, from: Point, to: Point, stroke: Stroke, halo: Option<Stroke>) {
        let length = from.distance(to).max(0.01);
        let head = (stroke.width * 2.4 + 4.0).min(length);
        let neck = to.towards(from, head / length);
        let (x, y) = ((to.y - neck.y) * 0.5, (neck.x - to.x) * 0.5);
        let (left, right) = (neck.moved(x, y), neck.moved(-x, -y));
        if let Some(halo) = halo {
            self.line(from, neck, halo);
            self.add(Shape::Line(
                vec![neck, left, to, right, neck],
                Stroke { width: halo.width - stroke.width, ..halo },
            ));
        }
        self.line(from, neck, stroke);
        self.add(Shape::Polygon(vec![to, left, right], stroke.colour));
    }
}
