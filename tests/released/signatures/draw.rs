use std::fmt::{Debug, Display};

use knightly::app::State;
use knightly::app::layout::{Layout, Point, Rect};
use knightly::app::tree_layout::TreeLayout;
use knightly::board::{Size, Square};
use knightly::draw;
use knightly::draw::{Align, Colour, Drawing, Glyph, Palette, Picture, Scene, Shape, Stroke, Text};
use knightly::lesson::{CostReport, Frame, Thumb};
use knightly::notation::names::Names;
use knightly::settings::Puzzle;
use serde::Serialize;
use serde::de::DeserializeOwned;

all_fields!(Picture<'a> {
    puzzle: &'a Puzzle,
    frame: &'a Frame,
    layout: Layout,
    palette: &'a Palette,
    names: Names,
    path: bool,
    travel: Option<f64>,
    writable: bool,
    hover: Option<Square>,
    cursor: Option<Square>,
    pair: Option<[Square; 2]>,
});
implements!(Picture<'static>: Clone, Copy);

fn _picture_still<'a>(
    puzzle: &'a Puzzle,
    frame: &'a Frame,
    layout: Layout,
    palette: &'a Palette,
    names: Names,
) -> Picture<'a> {
    Picture::still(puzzle, frame, layout, palette, names)
}

fn _picture_of<'a>(state: &'a State, palette: &'a Palette) -> Picture<'a> {
    Picture::of(state, palette)
}

fn _picture_scene<'a>(it: &Picture<'a>) -> Scene {
    Picture::scene(it)
}

const _: fn(&Thumb, &Puzzle, &Palette) -> Scene = draw::thumbnail;

const _: fn(&CostReport, f64, &Palette) -> Scene = draw::chart;

const _: fn([u8; 4]) -> Colour = Colour;
const _: fn(Colour) -> [u8; 4] = |Colour(inner)| inner;
implements!(Colour: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
const _: fn(u32) -> Colour = Colour::hex;
const _: fn(Colour, f32) -> Colour = Colour::faded;
const _: fn(Colour, Colour, f32) -> Colour = Colour::mix;
const _: fn(Colour, Colour) -> f64 = Colour::contrast;
const _: fn(Colour, Colour) -> Colour = Colour::legible_on;
implements!(Colour: Display);

all_fields!(Palette {
    surface: Colour,
    text: Colour,
    muted: Colour,
    light_square: Colour,
    dark_square: Colour,
    wall: Colour,
    count: Colour,
    read: Colour,
});
implements!(Palette: Clone, Copy, Debug, PartialEq, Eq);
constant!(Palette::NAMES, [&str; 8]);
constant!(Palette::PRINT, Palette);
const _: fn([Colour; 8]) -> Palette = Palette::of;
const _: fn(&Palette, f32) -> Colour = Palette::heat;

variants!(Glyph { Knight, King, Pawn, Flag, Bricks });
implements!(Glyph: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);

all_fields!(Drawing { body: &'static str, details: &'static str });
constant!(Glyph::HALO_WIDTH, f64);
constant!(Glyph::DETAIL_WIDTH, f64);
const _: fn(Glyph) -> &'static Drawing = Glyph::drawing;

constant!(draw::FONT, &str);

all_fields!(Scene { size: Point, shapes: Vec<Shape> });
implements!(Scene: Clone, Debug, Default, PartialEq, Serialize, DeserializeOwned);

variants!(Shape {
    Box { rect: Rect, radius: f64, fill: Option<Colour>, stroke: Option<Stroke> },
    Line(Vec<Point>, Stroke),
    Polygon(Vec<Point>, Colour),
    Text(Text),
    Glyph(Glyph, Rect, Colour, Colour),
    Tiles { rect: Rect, size: Size, colours: Vec<[u8; 4]> },
    Clip(Rect),
});
implements!(Shape: Clone, Debug, PartialEq, Serialize, DeserializeOwned);

all_fields!(Stroke { colour: Colour, width: f64, dashed: bool });
implements!(Stroke: Clone, Copy, Debug, PartialEq, Serialize, DeserializeOwned);
const _: fn(Colour, f64) -> Stroke = Stroke::new;
const _: fn(Stroke) -> Stroke = Stroke::dashed;
const _: fn(Stroke) -> Option<[f64; 2]> = Stroke::dashes;

variants!(Align { Start, Middle, End });
implements!(Align: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned);

all_fields!(Text { text: String, at: Point, size: f64, bold: bool, colour: Colour, align: Align, room: f64 });
implements!(Text: Clone, Debug, PartialEq, Serialize, DeserializeOwned);
const _: fn(&Text) -> u64 = Text::weight;
const _: fn(String, Point, f64, Colour) -> Text = Text::new;
const _: fn(Point) -> Scene = Scene::new;
const _: fn(Scene, Colour) -> Scene = Scene::on;

const _: fn(&TreeLayout<'_>, &Palette) -> Scene = draw::tree;
