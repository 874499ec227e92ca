//! Motion, planned by comparing a scene with the one before it, so that no feature animates itself.

use engine::board::Size;

use super::folding::Folding;
use super::layout::{Point, Rect};
use super::{Colour, Glyph, Scene, Shape, Stroke, Text};

/// In milliseconds. A tree that folds has many calls for the eye to follow.
const DURATION: f64 = 260.0;
const FOLDING_DURATION: f64 = 900.0;
/// A scene of more could not be painted at every frame.
const MAX_SHAPES: usize = 1_200;
const MAX_TILES: usize = 2_500;
/// The share of the time that a change of shades takes to reach the farthest square.
const SPREAD: f64 = 0.6;

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Motion {
    /// Where a piece was, and where it is.
    piece: Option<[Rect; 2]>,
    /// Each number that is read, and where it goes.
    flows: Vec<(Text, Point)>,
    /// The squares' shades before, if they have changed, each with the share of the time that it waits.
    shades: Vec<([u8; 4], f64)>,
    /// How far from here a tree was.
    shift: Point,
    folding: Option<Folding>,
}

impl Motion {
    /// Arrows of the colour `read` carry numbers. `None` if nothing should move.
    pub fn plan(old: &Scene, new: &Scene, read: Colour) -> Option<Self> {
        if old.size != new.size || new.shapes.len() > MAX_SHAPES {
            return None;
        }
        let mut motion = Self { folding: Folding::between(old, new), ..Self::default() };
        match (tiles(old), tiles(new)) {
            (Some((was, before)), Some((is, now))) if was == is && now.len() <= MAX_TILES => {
                if before != now {
                    motion.shades = spreading(is.1, before, now);
                }
                if let (&[from], &[to]) = (&pieces_only_in(old, new)[..], &pieces_only_in(new, old)[..]) {
                    // One that only makes way for a number, or is on its way already, does not travel.
                    let has_left = from.centre().distance(to.centre()) > from.width.max(to.width);
                    motion.piece = has_left.then_some([from, to]);
                }
                motion.flows = flows(old, new, read);
            }
            (None, None) if motion.folding.is_none() => {
                let (was, is) = (old.anchors.first()?, new.anchors.first()?);
                let (from, to) = (was.rect.centre(), is.rect.centre());
                motion.shift = if was.cell == is.cell { from.moved(-to.x, -to.y) } else { Point::default() };
            }
            _ => {}
        }
        (motion != Self::default()).then_some(motion)
    }

    /// In milliseconds.
    pub fn duration(&self) -> f64 {
        if self.folding.is_some() { FOLDING_DURATION } else { DURATION }
    }

    /// The scene when a share of the time has gone, and how far to shift it.
    pub fn at(&self, scene: &Scene, share: f64, paper: Colour) -> (Scene, Point) {
        let (mut scene, eased) = (scene.clone(), share * share * (3.0 - 2.0 * share));
        if let Some(folding) = &self.folding {
            return (folding.at(eased), Point::default());
        }
        for shape in &mut scene.shapes {
            match (shape, self.piece) {
                (Shape::Tiles { colours, .. }, _) => {
                    for (colour, &(before, wait)) in colours.iter_mut().zip(&self.shades) {
                        let turned = ((share - wait) / (1.0 - SPREAD)).clamp(0.0, 1.0);
                        *colour = Colour(before).mix(Colour(*colour), turned as f32).0;
                    }
                }
                (Shape::Glyph(_, rect, ..), Some([from, to])) if *rect == to => {
                    let side = from.width + (to.width - from.width) * eased;
                    *rect = Rect::around(along_a_leap(from.centre(), to.centre(), eased), side, side);
                }
                _ => {}
            }
        }
        for (text, to) in &self.flows {
            let centre = text.at.moved(0.0, -text.size * 0.36).towards(*to, eased);
            let (ink, height) = (text.colour.faded((3.0 - 3.0 * share).min(1.0) as f32), text.size * 1.5);
            let rect = Rect::around(centre, height.max(text.size * 0.7 * text.text.len() as f64), height);
            scene.boxed(
                rect,
                height / 2.0,
                Some(paper.faded((3.0 - 3.0 * share).min(1.0) as f32)),
                Some(Stroke::new(ink, 1.5)),
            );
            scene.text(Text { bold: true, ..Text::new(text.text.clone(), centre, text.size, ink) });
        }
        (scene, self.shift.towards(Point::default(), eased))
    }
}

/// Where a leap turns: it goes the long way first. A straight or a diagonal one does not turn.
fn corner(from: Point, to: Point) -> Point {
    let (across, down) = ((to.x - from.x).abs(), (to.y - from.y).abs());
    match across.min(down) < 1.0 || (across - down).abs() < 1.0 {
        true => from.towards(to, 0.5),
        false if across > down => Point::new(to.x, from.y),
        false => Point::new(from.x, to.y),
    }
}

/// A share of the way along its L.
pub(super) fn along_a_leap(from: Point, to: Point, share: f64) -> Point {
    let turn = corner(from, to);
    let (first, second) = (from.distance(turn), turn.distance(to));
    let gone = share * (first + second);
    if gone <= first { from.towards(turn, gone / first.max(0.01)) } else { turn.towards(to, (gone - first) / second) }
}

/// A change spreads from the middle of the squares that it touches.
fn spreading(size: Size, before: &[[u8; 4]], now: &[[u8; 4]]) -> Vec<([u8; 4], f64)> {
    let place = |at: usize| Point::new((at % size.cols as usize) as f64, (at / size.cols as usize) as f64);
    let changed: Vec<Point> = (0..now.len()).filter(|&at| before[at] != now[at]).map(place).collect();
    let share = 1.0 / changed.len() as f64;
    let middle = changed.iter().fold(Point::default(), |sum, point| sum.moved(point.x * share, point.y * share));
    let reach = changed.iter().fold(1.0, |reach, point| point.distance(middle).max(reach));
    before
        .iter()
        .enumerate()
        .map(|(at, &shade)| (shade, SPREAD * (place(at).distance(middle) / reach).min(1.0)))
        .collect()
}

/// Where the squares are, and how many.
type Grid = (Rect, Size);

fn tiles(scene: &Scene) -> Option<(Grid, &[[u8; 4]])> {
    scene.shapes.iter().find_map(|shape| match shape {
        Shape::Tiles { rect, size, colours } => Some(((*rect, *size), colours.as_slice())),
        _ => None,
    })
}

fn pieces_only_in(scene: &Scene, other: &Scene) -> Vec<Rect> {
    let place = |shape: &Shape| match *shape {
        Shape::Glyph(Glyph::Knight | Glyph::King | Glyph::Pawn, rect, ..) => Some(rect),
        _ => None,
    };
    let others: Vec<Rect> = other.shapes.iter().filter_map(place).collect();
    scene.shapes.iter().filter_map(place).filter(|rect| !others.contains(rect)).collect()
}

/// For each new arrow, the number at its tail.
fn flows(old: &Scene, new: &Scene, read: Colour) -> Vec<(Text, Point)> {
    let mut flows = Vec::new();
    for pair in new.shapes.windows(2) {
        let [Shape::Line(shaft, Stroke { dashed: false, .. }), head @ Shape::Polygon(points, colour)] = pair else {
            continue;
        };
        if *colour != read || old.shapes.contains(head) {
            continue;
        }
        let mut nearest: Option<&Text> = None;
        for shape in &new.shapes {
            if let Shape::Text(text) = shape
                && text.bold
                && text.text.ends_with(|last: char| last.is_ascii_digit())
                && text.at.distance(shaft[0]) < nearest.map_or(2.0 * text.size, |other| other.at.distance(shaft[0]))
            {
                nearest = Some(text);
            }
        }
        flows.extend(nearest.map(|text| (Text { colour: read, ..text.clone() }, points[0])));
    }
    flows
}
