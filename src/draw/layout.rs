//! Where the squares are. Painting and hit testing both ask here.

use engine::board::{Size, Square};
use serde::{Deserialize, Serialize};
use teaching::steps::{Found, Window};

/// The smallest square that holds a number, and the largest that is drawn, in pixels.
pub const NUMBERED_SQUARE: f64 = 20.0;
pub(super) const LARGEST_SQUARE: f64 = 132.0;
/// The smallest square on which a knight or a wall is drawn; on smaller ones it is only a colour.
pub(super) const DRAWN_SQUARE: f64 = 14.0;
/// Between smaller squares a trail is one line, as arrows would be all head.
pub(super) const ARROWED_SQUARE: f64 = 36.0;
/// A board is never drawn thinner than this, however long it is.
const THINNEST_BOARD: f64 = 24.0;
const SMALLEST_STAIR: f64 = 44.0;
const MAX_SAMPLES: u32 = 280;
/// About the width of a digit, as a share of the font's size.
pub(crate) const DIGIT_WIDTH: f64 = 0.62;
/// In a heading, an item's type as a multiple of a name's, and a line's height as a multiple of its type.
pub(super) const ITEM_TYPE: f64 = 1.35;
pub(super) const LINE: f64 = 1.5;
/// The rows' headings take at most this share of the canvas.
const MAX_HEADINGS: f64 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn moved(self, x: f64, y: f64) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    pub fn distance(self, other: Self) -> f64 {
        ((self.x - other.x) * (self.x - other.x) + (self.y - other.y) * (self.y - other.y)).sqrt()
    }

    /// The point this fraction of the way to another.
    pub fn towards(self, other: Self, fraction: f64) -> Self {
        self.moved((other.x - self.x) * fraction, (other.y - self.y) * fraction)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub const fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { x, y, width, height }
    }

    pub fn around(centre: Point, width: f64, height: f64) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// The point at these fractions of the width and the height.
    pub fn at(self, across: f64, down: f64) -> Point {
        Point::new(self.x + self.width * across, self.y + self.height * down)
    }

    pub fn inset(self, by: f64) -> Self {
        Self::around(self.centre(), self.width - 2.0 * by, self.height - 2.0 * by)
    }

    /// Where a line from inside leaves this, or its end if it does not.
    pub fn exit(self, from: Point, to: Point) -> Point {
        let share = |from: f64, to: f64, low: f64, length: f64| match to.min(low + length).max(low) {
            kept if kept == to || from == to => 1.0,
            kept => (kept - from) / (to - from),
        };
        from.towards(to, share(from.x, to.x, self.x, self.width).min(share(from.y, to.y, self.y, self.height)))
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        let apart = |from: f64, length: f64, other: f64, other_length: f64| {
            from + length <= other || other + other_length <= from
        };
        !apart(self.x, self.width, other.x, other.width) && !apart(self.y, self.height, other.y, other.height)
    }

    /// Moved as little as puts it inside another.
    pub(crate) fn kept_in(self, outer: Self) -> Self {
        let inside = |at: f64, length: f64, from: f64, room: f64| at.min(from + room - length).max(from);
        Self {
            x: inside(self.x, self.width, outer.x, outer.width),
            y: inside(self.y, self.height, outer.y, outer.height),
            ..self
        }
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.x + self.width).contains(&point.x) && (self.y..self.y + self.height).contains(&point.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// 1 shows the whole board.
    pub zoom: f64,
    /// The centre of the view, in squares from the top left corner.
    pub centre: Point,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, centre: Point::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub size: Size,
    pub canvas: Point,
    /// The part of the canvas that shows squares.
    pub plot: Rect,
    /// The top left square, wherever the camera has put it.
    pub first: Rect,
    /// The camera, kept from going past the edges.
    pub camera: Camera,
    pub label_size: f64,
    /// A square's side when the whole board shows.
    fitted: f64,
    headings: Option<Headings>,
    /// How much higher each column is than the one before.
    pub rise: f64,
}

/// What the headings of a table with no board take, in multiples of the labels' type.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Headings {
    /// A row's name, and then each of its items.
    widths: [f64; 3],
    height: f64,
}

impl Layout {
    pub fn new(size: Size, canvas: Point, camera: Camera) -> Self {
        Self::fit(size, None, canvas, camera)
    }

    /// A layout with room for the headings of `found`, if there is such a table.
    pub fn headed(size: Size, found: Option<&Found>, canvas: Point, camera: Camera) -> Self {
        let headings = found.map(|found| {
            let width = |at: usize| match (found.row_letters.get(at).filter(|_| size.rows > 1 || size.cols == 1), at) {
                (None, _) => 0.0,
                (Some(&letters), 0) => letters as f64 * DIGIT_WIDTH + 0.8,
                (Some(&letters), _) => (letters as f64 * DIGIT_WIDTH + 0.9) * ITEM_TYPE,
            };
            Headings {
                widths: [0, 1, 2].map(width),
                height: LINE * (1.0 + ITEM_TYPE * found.column_lines.saturating_sub(1) as f64),
            }
        });
        Self::fit(size, headings, canvas, camera)
    }

    fn fit(size: Size, headings: Option<Headings>, canvas: Point, camera: Camera) -> Self {
        let (rows, cols) = (f64::from(size.rows.max(1)), f64::from(size.cols.max(1)));
        let least_side = if headings.is_some() && size.rows == 1 { canvas.x } else { canvas.x.min(canvas.y) };
        let label_size = (least_side / 42.0).clamp(11.0, 22.0).round();
        let (left, margin) = match headings {
            Some(it) => {
                ((it.widths.iter().sum::<f64>() * label_size).min(canvas.x * MAX_HEADINGS), it.height * label_size)
            }
            None => (label_size * (DIGIT_WIDTH * f64::from(size.rows.max(1).ilog10() + 1) + 0.8), label_size * 1.6),
        };
        let (left, margin) = (left.round(), margin.round());
        let room = Point::new((canvas.x - left).max(1.0), (canvas.y - margin).max(1.0));
        let fitted = (room.x / cols).min(room.y / rows).min(LARGEST_SQUARE.max(room.x.min(room.y) / 3.0));
        // One row leaves room for its arcs.
        let fitted = if size.rows == 1 && size.cols > 1 { fitted.min(room.y * 0.62) } else { fitted };
        // Whole pixels keep the squares equal and their edges sharp.
        let fitted = if fitted >= 12.0 { fitted.floor() } else { fitted };
        let zoom = camera.zoom.min(LARGEST_SQUARE / fitted).max(1.0);
        let along = |count: f64, room: f64, centre: f64| {
            let side = (fitted * zoom).max(THINNEST_BOARD.min(room) / count);
            let shown = (side * count).min(room);
            // Exact where all of it shows, so that a link always names the same middle square.
            let half = (room / side).min(count) / 2.0;
            (side, shown, centre.min(count - half).max(half))
        };
        let ((width, shown_x, centre_x), (height, shown_y, centre_y)) =
            (along(cols, room.x, camera.centre.x), along(rows, room.y, camera.centre.y));
        // One row stands low, under its arcs.
        let top = (room.y - shown_y) * if size.rows == 1 { 0.9 } else { 0.5 };
        let top = if headings.is_some() && (size.rows > 1 || size.cols == 1) { top + margin } else { top };
        let plot = Rect::new(left + ((room.x - shown_x) / 2.0).floor(), top.floor(), shown_x, shown_y);
        let first = Rect::new(plot.centre().x - centre_x * width, plot.centre().y - centre_y * height, width, height);
        let camera = Camera { zoom, centre: Point::new(centre_x, centre_y) };
        Self { size, canvas, plot, first, camera, label_size, fitted, headings, rise: 0.0 }
    }

    /// With `is_stairs`, makes a single row that shows whole rise from left to right.
    pub fn climbing(self, is_stairs: bool) -> Self {
        let (side, steps) = (self.side(), f64::from(self.size.cols.max(2) - 1));
        if !is_stairs || self.size.rows != 1 || self.camera.zoom > 1.0 || side < DRAWN_SQUARE {
            return self;
        }
        // A square, the room for its arcs and a third of one for each step must fit, while numbers can still be read.
        let (bottom, cols) = (self.plot.y + self.plot.height, f64::from(self.size.cols));
        let side = side.min((bottom / (1.55 + steps / 3.0)).max(SMALLEST_STAIR)).floor();
        let rise = ((bottom - side * 1.55) / steps).clamp(0.0, side * 0.5).floor();
        let first = Rect::new((self.plot.centre().x - side * cols / 2.0).floor(), bottom - side, side, side);
        let plot = Rect::new(first.x, first.y - rise * steps, side * cols, side + rise * steps);
        Self { plot, first, rise, ..self }
    }

    /// The widths in pixels of a row's name, and then of each of its items.
    pub(super) fn heading_widths(&self) -> [f64; 3] {
        let widths = self.headings.map_or([0.0; 3], |it| it.widths.map(|width| width * self.label_size));
        widths.map(|width| width * (self.canvas.x * MAX_HEADINGS / widths.iter().sum::<f64>()).min(1.0))
    }

    /// The shorter side of a square.
    pub fn side(&self) -> f64 {
        self.first.width.min(self.first.height)
    }

    /// Whether zooming would show more, or has.
    pub fn is_zoomable(&self) -> bool {
        self.camera.zoom > 1.0 || self.fitted < 26.0 && self.size.rows.max(self.size.cols) > 12
    }

    pub fn rect(&self, square: Square) -> Rect {
        self.rect_at(square.row.into(), square.col.into())
    }

    /// Like [`Layout::rect`], but the position may be off the board.
    pub fn rect_at(&self, row: f64, col: f64) -> Rect {
        let y = self.first.y + row * self.first.height - col.max(0.0) * self.rise;
        Rect { x: self.first.x + col * self.first.width, y, ..self.first }
    }

    /// A point in squares from the top left corner.
    fn in_squares(&self, point: Point) -> Point {
        Point::new((point.x - self.first.x) / self.first.width, (point.y - self.first.y) / self.first.height)
    }

    pub fn nearest_square(&self, point: Point) -> Square {
        let at = self.in_squares(point);
        self.size.nearest(Square::new(at.y as u32, at.x as u32))
    }

    pub fn square_at(&self, point: Point) -> Option<Square> {
        (self.plot.contains(point) && !self.size.is_empty()).then(|| self.nearest_square(point))
    }

    pub fn window(&self) -> Window {
        if self.size.is_empty() {
            return Window::over(self.size, 1);
        }
        let (first, last) = (self.nearest_square(self.plot.at(0.0, 0.0)), self.nearest_square(self.plot.at(1.0, 1.0)));
        let stride = Window::stride_for((last.row - first.row).max(last.col - first.col) + 1, MAX_SAMPLES);
        // Samples stay on the same squares as the view pans, or the picture would shimmer.
        let first = Square::new(first.row - first.row % stride, first.col - first.col % stride);
        let samples = Size::new((last.row - first.row) / stride + 1, (last.col - first.col) / stride + 1);
        Window { first, samples, stride, numbers: self.side() >= NUMBERED_SQUARE && stride == 1 }
    }

    /// Zooms, keeping what is under a point where it is.
    pub fn zoomed(&self, factor: f64, about: Point) -> Camera {
        let zoomed =
            Self::fit(self.size, self.headings, self.canvas, Camera { zoom: self.camera.zoom * factor, ..self.camera });
        let (before, after) = (self.in_squares(about), zoomed.in_squares(about));
        Camera { centre: zoomed.camera.centre.moved(before.x - after.x, before.y - after.y), ..zoomed.camera }
    }

    /// Moves the view by some pixels.
    pub fn panned(&self, by: Point) -> Camera {
        let centre = self.camera.centre.moved(by.x / self.first.width, by.y / self.first.height);
        Self::fit(self.size, self.headings, self.canvas, Camera { centre, ..self.camera }).camera
    }

    /// Brings a square into view; if `close`, near enough to read.
    pub fn showing(&self, square: Square, close: bool) -> Camera {
        let too_small = close && self.side() < NUMBERED_SQUARE;
        if !too_small && self.plot.contains(self.rect(square).centre()) {
            return self.camera;
        }
        let zoom = if too_small { 2.0 * NUMBERED_SQUARE / self.fitted } else { self.camera.zoom };
        Camera { zoom, centre: Point::new(f64::from(square.col) + 0.5, f64::from(square.row) + 0.5) }
    }
}
