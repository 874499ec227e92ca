//! The second painter: a scene as SVG.

use engine::board::Size;

use crate::draw::layout::{Point, Rect};
use crate::draw::{Align, Colour, DIGIT_WIDTH, Drawing, FONT, Glyph, Scene, Shape, Stroke, Text};
use crate::html::{Markup, el, hundredths};

/// The width of a digit in a wide bold font, in ems.
const WIDEST_DIGIT: f64 = 0.7;

/// `number` keeps apart the clips of several pictures in one page.
pub(crate) fn picture(scene: &Scene, number: usize) -> Markup {
    let (width, height) = (hundredths(scene.size.x), hundredths(scene.size.y));
    let mut svg = el("svg", "")
        .attr("xmlns", "http://www.w3.org/2000/svg")
        .attr("viewBox", &format!("0 0 {width} {height}"))
        .attr("width", &width)
        .attr("height", &height)
        .attr("font-family", FONT)
        .attr("stroke-linecap", "round")
        .attr("stroke-linejoin", "round");
    let mut group = el("g", "");
    for shape in &scene.shapes {
        let node = match shape {
            Shape::Box { rect, radius, fill, stroke } => paint(boxed(*rect).length("rx", *radius), *fill, *stroke),
            Shape::Line(points, stroke) => paint(through("polyline", points), None, Some(*stroke)),
            Shape::Polygon(points, fill) => paint(through("polygon", points), Some(*fill), None),
            Shape::Text(text) => held_to_its_room(written(text), text),
            Shape::Glyph(glyph, rect, body, outline) => drawing(glyph.drawing(), *rect, *body, *outline),
            Shape::Tiles { rect, size, colours } => tiles(*rect, *size, colours),
            Shape::Clip(rect) => {
                let id = format!("clip{number}");
                svg.push(std::mem::replace(&mut group, el("g", "").attr("clip-path", &format!("url(#{id})"))));
                svg.push(el("clipPath", "").attr("id", &id).child(boxed(*rect)));
                continue;
            }
        };
        group.push(node);
    }
    svg.child(group)
}

/// A canvas measures its font, but a file cannot know how wide the reader's is.
fn held_to_its_room(node: Markup, text: &Text) -> Markup {
    let ems = text.text.chars().count() as f64 * text.size;
    if !text.bold || ems * WIDEST_DIGIT <= text.room {
        return node;
    }
    node.length("textLength", (ems * DIGIT_WIDTH).min(text.room)).attr("lengthAdjust", "spacingAndGlyphs")
}

impl Markup {
    fn length(self, name: &'static str, value: f64) -> Self {
        self.attr(name, &hundredths(value))
    }

    /// Sets a colour with its opacity as a separate attribute, as some drawing programs cannot read eight digits.
    fn colour(self, [name, opacity]: [&'static str; 2], colour: Colour) -> Self {
        let node = self.attr(name, &colour.faded(1.0).to_string());
        if colour.0[3] == u8::MAX { node } else { node.length(opacity, f64::from(colour.0[3]) / 255.0) }
    }
}

fn boxed(rect: Rect) -> Markup {
    el("rect", "")
        .length("x", rect.x)
        .length("y", rect.y)
        .length("width", rect.width.max(0.0))
        .length("height", rect.height.max(0.0))
}

fn through(tag: &'static str, points: &[Point]) -> Markup {
    let points: Vec<String> =
        points.iter().map(|point| format!("{},{}", hundredths(point.x), hundredths(point.y))).collect();
    el(tag, "").attr("points", &points.join(" "))
}

fn paint(node: Markup, fill: Option<Colour>, stroke: Option<Stroke>) -> Markup {
    let node = match fill {
        Some(fill) => node.colour(["fill", "fill-opacity"], fill),
        None => node.attr("fill", "none"),
    };
    let Some(stroke) = stroke else { return node };
    let node = node.colour(["stroke", "stroke-opacity"], stroke.colour).length("stroke-width", stroke.width);
    match stroke.dashes() {
        Some([dash, gap]) => node.attr("stroke-dasharray", &format!("{} {}", hundredths(dash), hundredths(gap))),
        None => node,
    }
}

fn written(text: &Text) -> Markup {
    let anchor = match text.align {
        Align::Start => "start",
        Align::Middle => "middle",
        Align::End => "end",
    };
    let node = el("text", "").length("x", text.at.x).length("y", text.at.y).length("font-size", text.size);
    paint(node.number("font-weight", text.weight()).attr("text-anchor", anchor), Some(text.colour), None)
        .text(&text.text)
}

fn drawing(glyph: &Drawing, rect: Rect, body: Colour, outline: Colour) -> Markup {
    let path = |data| el("path", "").attr("d", data);
    let transform = format!(
        "translate({} {}) scale(0.01) scale({})",
        hundredths(rect.x),
        hundredths(rect.y),
        hundredths(rect.width)
    );
    el("g", "")
        .attr("transform", &transform)
        .child(paint(path(glyph.body), None, Some(Stroke::new(outline, Glyph::HALO_WIDTH))))
        .child(paint(path(glyph.body), Some(body), None))
        .child(paint(path(glyph.details), None, Some(Stroke::new(outline, Glyph::DETAIL_WIDTH))))
}

/// One rectangle for each run of a colour.
fn tiles(rect: Rect, size: Size, colours: &[[u8; 4]]) -> Markup {
    let (width, height) = (rect.width / f64::from(size.cols), rect.height / f64::from(size.rows));
    let mut group = el("g", "").attr("shape-rendering", "crispEdges");
    for (row, line) in colours.chunks(size.cols.max(1) as usize).enumerate() {
        let mut x = rect.x;
        for run in line.chunk_by(|a, b| a == b) {
            let tile = Rect::new(x, rect.y + row as f64 * height, run.len() as f64 * width, height);
            group.push(paint(boxed(tile), Some(Colour(run[0])), None));
            x += tile.width;
        }
    }
    group
}
