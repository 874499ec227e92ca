//! The squares and their shades.

use engine::board::{Square, SquareSet};
use engine::count::Figure;
use teaching::problems::Setup;
use teaching::problems::facts::TableKind;
use teaching::steps::{Fill, Role, Window};

use super::layout::{DRAWN_SQUARE, Rect};
use super::picture::Picture;
use super::{Colour, Glyph, Palette, Scene, Shape, Stroke};

/// The side in pixels at which walls or knights are drawn from afar, if there are few.
const SPECK: f64 = 4.0;
const MAX_SPECKS: usize = 300;

/// A square's colour. From afar there is no chequer, which would only make a moiré.
#[inline]
pub(super) fn colour(setup: Setup<'_>, palette: &Palette, square: Square, fill: Fill, chequered: bool) -> Colour {
    if setup.is_bare() {
        return bare_colour(palette, fill);
    }
    let plain = if square.is_light() || !chequered { palette.light_square } else { palette.dark_square };
    match fill.heat_level() {
        _ if setup.board.walls.contains(square) => palette.wall,
        // A grid fills both colours, and needs a trace of the chequer to keep its squares apart.
        Some(level) if setup.table == TableKind::Board => {
            palette.heat(level).mix(palette.surface, if plain == palette.light_square { 0.1 } else { 0.0 })
        }
        Some(level) => palette.heat(level),
        None if fill == Fill::BEST => palette.heat(0.2),
        None if fill == Fill::PENDING => plain.mix(palette.surface, 0.5),
        None if fill == Fill::FORGOTTEN => plain.mix(palette.surface, 0.8),
        None if fill == Fill::REMOVED => palette.light_square.mix(palette.read, 0.25),
        None => fill.effort_level().map_or(plain, |level| palette.light_square.mix(palette.muted, 0.2 + 0.42 * level)),
    }
}

/// The colour of a cell in a table with no board, which is not chequered.
fn bare_colour(palette: &Palette, fill: Fill) -> Colour {
    match (fill, fill.heat_level(), fill.effort_level()) {
        (_, Some(level), _) => palette.heat(level),
        (_, _, Some(level)) => palette.light_square.mix(palette.muted, 0.2 + 0.42 * level),
        (Fill::BEST, ..) => palette.heat(0.2),
        (Fill::BASE, ..) => palette.surface.mix(palette.muted, 0.14),
        (Fill::PENDING | Fill::FORGOTTEN | Fill::UNUSED | Fill::UNWRITTEN, ..) => {
            palette.surface.mix(palette.muted, 0.05)
        }
        (Fill::ABSENT, ..) => palette.surface.faded(0.0),
        _ => palette.surface,
    }
}

impl Picture<'_> {
    pub(super) fn fill(&self, square: Square) -> Fill {
        self.frame.cells.fill(square).unwrap_or_default()
    }

    pub(super) fn background(&self, square: Square) -> Colour {
        let fill = if self.shows_layer_before(square) { Fill::PLAIN } else { self.fill(square) };
        colour(self.setup, self.palette, square, fill, true)
    }

    /// Whether a circle holds the number that a walk reads here, under which this layer's shade would be wrong.
    fn shows_layer_before(&self, square: Square) -> bool {
        self.setup.table != TableKind::Board
            && self.frame.cells.window.numbers
            && self.reads.iter().any(|read| read.square == square && read.label.is_some())
    }

    /// The number that a square shows.
    pub(super) fn figure(&self, square: Square) -> Option<Figure> {
        let own = || self.frame.cells.figure(square);
        match self.focus.filter(|focus| focus.square == square) {
            Some(focus) if focus.role == Role::Asked => None,
            Some(focus) => focus.label.or_else(own),
            None => own(),
        }
    }

    /// The squares of `marks` that are in view, if squares are large enough to draw.
    pub(super) fn drawn(&self, marks: &SquareSet) -> Vec<Square> {
        let window = if self.layout.side() >= DRAWN_SQUARE { self.layout.window() } else { Window::default() };
        (0..window.area()).map(|index| window.square(index)).filter(|&square| marks.contains(square)).collect()
    }

    fn shade(&self, square: Square, fill: Fill) -> Colour {
        let (palette, side) = (self.palette, self.layout.side());
        let plain = colour(self.setup, palette, square, fill, side >= 4.0);
        match fill {
            _ if side >= DRAWN_SQUARE || self.setup.board.walls.contains(square) => plain,
            Fill::IN_PAIR | Fill::REMOVED => palette.read,
            Fill::ATTACKED => palette.light_square.mix(palette.read, 0.3),
            _ if self.setup.board.pieces.contains(square) => palette.text,
            _ => plain,
        }
    }

    fn shades(&self, window: Window) -> Vec<[u8; 4]> {
        let in_step = window == Window { numbers: window.numbers, ..self.frame.cells.window };
        let (fills, cols) = (self.frame.cells.fills.as_slice(), window.samples.cols as usize);
        // Mixing is slow, and a shade depends only on the fill, what stands there and the square's own colour.
        let (mut shades, mut mixed) = (vec![[0; 4]; window.area()], [[None; 6]; 256]);
        let bit = |row: &[u64], col: u32| row.get(col as usize / 64).map_or(0, |word| word >> (col % 64) & 1);
        for first in (0..window.area()).step_by(cols) {
            let mut square = window.square(first);
            let (walls, pieces) = (self.setup.board.walls.row(square.row), self.setup.board.pieces.row(square.row));
            for index in first..first + cols {
                let fill = match index < fills.len() && in_step {
                    true => fills[index],
                    false if fills.is_empty() => Fill::PLAIN,
                    false => self.fill(square),
                };
                let mark = (2 * bit(walls, square.col)).max(bit(pieces, square.col));
                let known = &mut mixed[usize::from(fill.byte())][2 * mark as usize + usize::from(square.is_light())];
                shades[index] = *known.get_or_insert_with(|| self.shade(square, fill).0);
                square.col += window.stride;
            }
        }
        for read in self.reads.iter().filter(|read| self.shows_layer_before(read.square)) {
            if let Some(index) = window.index(read.square) {
                shades[index] = self.shade(read.square, Fill::PLAIN).0;
            }
        }
        shades
    }

    pub(super) fn draw_squares(&self, scene: &mut Scene) {
        let (window, palette) = (self.layout.window(), self.palette);
        let first = self.layout.rect(window.first);
        let [width, height] =
            [first.width * f64::from(window.samples.cols), first.height * f64::from(window.samples.rows)];
        let rect = Rect { width: width * f64::from(window.stride), height: height * f64::from(window.stride), ..first };
        if self.layout.rise > 0.0 {
            self.draw_stairs(scene);
        } else {
            scene.add(Shape::Tiles { rect, size: window.samples, colours: self.shades(window) });
        }
        self.draw_specks(scene);
        let mortar = palette.wall.mix(palette.light_square, 0.35);
        for wall in self.drawn(&self.setup.board.walls) {
            scene.add(Shape::Glyph(Glyph::Bricks, self.layout.rect(wall), palette.wall, mortar));
        }
    }

    /// Each stands on the ground, and has its square at the top.
    fn draw_stairs(&self, scene: &mut Scene) {
        let (palette, ground) = (self.palette, self.layout.plot.at(0.0, 1.0).y);
        for square in self.layout.size.squares() {
            let (rect, shade) =
                (self.layout.rect(square), colour(self.setup, palette, square, self.fill(square), false));
            scene.boxed(Rect { height: ground - rect.y, ..rect }, 0.0, Some(palette.dark_square), None);
            scene.boxed(rect, 0.0, Some(shade), Some(Stroke::new(palette.muted.faded(0.4), 1.0)));
            scene.line(rect.at(0.0, 0.0), rect.at(1.0, 0.0), Stroke::new(palette.muted, 2.0));
        }
    }

    /// Draws lone walls or knights as specks, as from afar they would fall between the samples or be too small to see.
    fn draw_specks(&self, scene: &mut Scene) {
        let (marks, colour) = match self.setup.route {
            Some(_) => (&self.setup.board.walls, self.palette.wall),
            None => (&self.setup.board.pieces, self.palette.text),
        };
        if self.layout.side() >= SPECK || marks.len() > MAX_SPECKS {
            return;
        }
        for square in marks.iter().chain(self.frame.squares(Role::Placed).into_iter().take(MAX_SPECKS)) {
            scene.boxed(Rect::around(self.layout.rect(square).centre(), SPECK, SPECK), 1.0, Some(colour), None);
        }
    }
}
