//! The first painter: a scene on a canvas.

use engine::board::Size;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d as Context, Document, HtmlCanvasElement, ImageData, Path2d};

use crate::draw::layout::{Point, Rect};
use crate::draw::{Align, Colour, FONT, Glyph, Scene, Shape, Stroke, Text};

/// iOS refuses a canvas with a longer side.
pub const MAX_PIXELS: f64 = 4096.0;

thread_local! {
    /// Where tiles are put to be stretched from. A new canvas for each would take longer than the painting.
    static TILES: std::cell::Cell<Option<(HtmlCanvasElement, Context)>> = const { std::cell::Cell::new(None) };
}

/// A canvas that is not on the page.
pub fn scratch(document: &Document, width: u32, height: u32) -> Option<(HtmlCanvasElement, Context)> {
    let canvas: HtmlCanvasElement = document.create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let context = canvas.get_context("2d").ok()??.unchecked_into();
    Some((canvas, context))
}

pub fn paint(scene: &Scene, shift: Point, canvas: &HtmlCanvasElement, document: &Document) -> Option<()> {
    let context: Context = canvas.get_context("2d").ok()??.unchecked_into();
    let (width, height) = (f64::from(canvas.width()), f64::from(canvas.height()));
    context.clear_rect(0.0, 0.0, width, height);
    context.save();
    let scale = Point::new(width / scene.size.x.max(1.0), height / scene.size.y.max(1.0));
    context.scale(scale.x, scale.y).ok();
    context.translate(shift.x, shift.y).ok();
    context.set_line_cap("round");
    context.set_line_join("round");
    let mut painter = Painter { context, scale, font: (0, 0), align: None, fill: None, paths: Vec::new() };
    for shape in &scene.shapes {
        painter.shape(shape, document);
    }
    painter.context.restore();
    Some(())
}

struct Painter {
    context: Context,
    scale: Point,
    /// The canvas parses text slowly, so a style is set only when it changes, and a path is parsed once.
    font: (u64, u64),
    align: Option<Align>,
    fill: Option<Colour>,
    paths: Vec<(Glyph, Path2d, Path2d)>,
}

impl Painter {
    fn shape(&mut self, shape: &Shape, document: &Document) -> Option<()> {
        self.context.begin_path();
        match shape {
            Shape::Box { rect, radius, fill, stroke } => {
                self.context.round_rect_with_f64(rect.x, rect.y, rect.width, rect.height, radius.max(0.0)).ok()?;
                self.finish(*fill, *stroke);
            }
            Shape::Line(points, stroke) => {
                points.iter().for_each(|point| self.context.line_to(point.x, point.y));
                self.finish(None, Some(*stroke));
            }
            Shape::Polygon(points, fill) => {
                points.iter().for_each(|point| self.context.line_to(point.x, point.y));
                self.finish(Some(*fill), None);
            }
            Shape::Text(text) => self.text(text),
            Shape::Glyph(glyph, rect, body, outline) => self.glyph(*glyph, *rect, *body, *outline)?,
            Shape::Tiles { rect, size, colours } => self.tiles(*rect, *size, colours, document)?,
            Shape::Clip(rect) => {
                let rect = self.snapped(*rect);
                self.context.rect(rect.x, rect.y, rect.width, rect.height);
                self.context.clip();
            }
        }
        Some(())
    }

    /// Moves a rectangle's edges onto whole device pixels.
    fn snapped(&self, rect: Rect) -> Rect {
        let snap = |at: Point| {
            Point::new((at.x * self.scale.x).round() / self.scale.x, (at.y * self.scale.y).round() / self.scale.y)
        };
        let (from, to) = (snap(rect.at(0.0, 0.0)), snap(rect.at(1.0, 1.0)));
        Rect::new(from.x, from.y, to.x - from.x, to.y - from.y)
    }

    fn pen(&self, stroke: Stroke) {
        self.context.set_stroke_style_str(&stroke.colour.to_string());
        self.context.set_line_width(stroke.width);
    }

    fn brush(&mut self, fill: Colour) {
        if self.fill.replace(fill) != Some(fill) {
            self.context.set_fill_style_str(&fill.to_string());
        }
    }

    fn finish(&mut self, fill: Option<Colour>, stroke: Option<Stroke>) {
        if let Some(fill) = fill {
            self.brush(fill);
            self.context.fill();
        }
        let Some(stroke) = stroke else { return };
        self.pen(stroke);
        let Some([dash, gap]) = stroke.dashes() else { return self.context.stroke() };
        self.context.set_line_dash(&js_sys::Array::of2(&dash.into(), &gap.into())).ok();
        self.context.stroke();
        self.context.set_line_dash(&js_sys::Array::new()).ok();
    }

    fn text(&mut self, text: &Text) {
        let font = (text.weight(), (text.size * 2.0) as u64);
        if std::mem::replace(&mut self.font, font) != font {
            self.context.set_font(&format!("{} {}.{}px {FONT}", font.0, font.1 / 2, font.1 % 2 * 5));
        }
        if self.align.replace(text.align) != Some(text.align) {
            self.context.set_text_align(match text.align {
                Align::Start => "left",
                Align::Middle => "center",
                Align::End => "right",
            });
        }
        self.brush(text.colour);
        self.context.fill_text_with_max_width(&text.text, text.at.x, text.at.y, text.room).ok();
    }

    fn glyph(&mut self, glyph: Glyph, rect: Rect, body: Colour, outline: Colour) -> Option<()> {
        if !self.paths.iter().any(|known| known.0 == glyph) {
            self.paths.push((
                glyph,
                Path2d::new_with_path_string(glyph.drawing().body).ok()?,
                Path2d::new_with_path_string(glyph.drawing().details).ok()?,
            ));
        }
        let (context, (_, shape, details)) = (&self.context, self.paths.iter().find(|known| known.0 == glyph)?);
        context.save();
        context.transform(rect.width / 100.0, 0.0, 0.0, rect.height / 100.0, rect.x, rect.y).ok();
        self.pen(Stroke::new(outline, Glyph::HALO_WIDTH));
        context.stroke_with_path(shape);
        context.set_fill_style_str(&body.to_string());
        context.fill_with_path_2d(shape);
        context.set_line_width(Glyph::DETAIL_WIDTH);
        context.stroke_with_path(details);
        context.restore();
        Some(())
    }

    fn tiles(&self, rect: Rect, size: Size, colours: &[[u8; 4]], document: &Document) -> Option<()> {
        let pixels = ImageData::new_with_u8_clamped_array(Clamped(colours.as_flattened()), size.cols).ok()?;
        let (source, context) = TILES.take().or_else(|| scratch(document, 1, 1))?;
        TILES.set(Some((source.clone(), context.clone())));
        if (source.width(), source.height()) != (size.cols, size.rows) {
            source.set_width(size.cols);
            source.set_height(size.rows);
        }
        context.put_image_data(&pixels, 0.0, 0.0).ok()?;
        let rect = self.snapped(rect);
        self.context.set_image_smoothing_enabled(false);
        self.context
            .draw_image_with_html_canvas_element_and_dw_and_dh(&source, rect.x, rect.y, rect.width, rect.height)
            .ok()
    }
}
