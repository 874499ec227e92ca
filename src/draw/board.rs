//! The board, layer upon layer.

use super::{Align, Palette, Scene, Shape, Stroke, Text};
use crate::app::State;
use crate::app::layout::{Layout, Point, Rect};
use crate::board::Square;
use crate::lesson::{Frame, Thumb};
use crate::notation::names::Names;
use crate::settings::{Overlay, Puzzle};

/// All that the board's picture depends on.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub puzzle: &'a Puzzle,
    pub frame: &'a Frame,
    pub layout: Layout,
    pub palette: &'a Palette,
    pub names: Names,
    /// Whether the frame's trail is a whole path, to be numbered.
    pub path: bool,
    /// How many moves along that path the piece is, unless it has arrived.
    pub travel: Option<f64>,
    /// Whether the pieces leave room for a number on their squares, though there is none.
    pub writable: bool,
    pub hover: Option<Square>,
    pub cursor: Option<Square>,
    pub pair: Option<[Square; 2]>,
}

impl<'a> Picture<'a> {
    /// With nothing pointed at.
    pub fn still(puzzle: &'a Puzzle, frame: &'a Frame, layout: Layout, palette: &'a Palette, names: Names) -> Self {
        Self {
            puzzle,
            frame,
            layout,
            palette,
            names,
            path: false,
            travel: None,
            writable: false,
            hover: None,
            cursor: None,
            pair: None,
        }
    }

    pub fn of(state: &'a State, palette: &'a Palette) -> Self {
        Self {
            path: state.settings.path.is_some() && state.settings.overlay == Overlay::None && !state.is_practising(),
            travel: state.travel,
            hover: state.hover,
            cursor: state.cursor_shown.then_some(state.cursor),
            pair: state.pair,
            ..Self::still(&state.settings.puzzle, &state.frame, state.layout(), palette, state.settings.names())
        }
    }

    pub fn scene(&self) -> Scene {
        let mut scene = Scene::new(self.layout.canvas);
        let plot = self.layout.plot;
        if self.layout.size.is_empty() {
            scene.boxed(plot.inset(1.0), 4.0, None, Some(Stroke::new(self.palette.muted, 1.5).dashed()));
            scene.text(Text::new("no squares".into(), plot.centre(), 14.0, self.palette.muted));
            return scene;
        }
        self.draw_labels(&mut scene);
        scene.add(Shape::Clip(plot));
        self.draw_squares(&mut scene);
        // Pale squares need an edge against the page.
        scene.boxed(
            plot,
            0.0,
            None,
            Some(Stroke::new(self.palette.muted.faded(if self.writable { 1.0 } else { 0.3 }), 2.0)),
        );
        self.draw_lines(&mut scene);
        self.draw_numbers(&mut scene);
        self.draw_reads(&mut scene);
        self.draw_pieces(&mut scene);
        self.draw_miss(&mut scene);
        self.draw_pointers(&mut scene);
        scene
    }

    fn draw_labels(&self, scene: &mut Scene) {
        let Layout { plot, first, label_size: size, .. } = self.layout;
        let (from, to) = (self.layout.nearest_square(plot.at(0.0, 0.0)), self.layout.nearest_square(plot.at(1.0, 1.0)));
        for row in spaced(from.row, to.row, first.height, size * 1.5) {
            let y = self.layout.rect(Square::new(row, 0)).centre().y;
            if (plot.y..plot.y + plot.height).contains(&y) {
                let at = Point::new(plot.x - size * 0.5, y.max(size * 0.5));
                scene.text(Text { align: Align::End, ..Text::new(self.names.row(row), at, size, self.palette.muted) });
            }
        }
        let width = self.names.col(to.col).len() as f64 * size * super::scene::DIGIT_WIDTH;
        for col in spaced(from.col, to.col, first.width, width + size * 0.7) {
            let x = self.layout.rect(Square::new(0, col)).centre().x;
            if x >= plot.x && x < (plot.x + plot.width).min(self.layout.canvas.x - width / 2.0) {
                scene.text(Text::new(
                    self.names.col(col),
                    Point::new(x, plot.y + plot.height + size * 0.95),
                    size,
                    self.palette.muted,
                ));
            }
        }
    }
}

/// Every first, second, fifth, tenth… number, so that labels needing `room` do not touch.
fn spaced(from: u32, to: u32, pixels_each: f64, room: f64) -> impl Iterator<Item = u32> {
    let mut every = 1u32;
    for factor in [2, 5, 10].into_iter().cycle() {
        if f64::from(every) * pixels_each >= room || every > to {
            break;
        }
        every = 10u32.pow(every.ilog10()) * factor;
    }
    (from.next_multiple_of(every)..=to).step_by(every as usize)
}

/// One layer of the strip.
pub fn thumbnail(thumb: &Thumb, puzzle: &Puzzle, palette: &Palette) -> Scene {
    let size = thumb.window.samples;
    let canvas = Point::new(100.0, (100.0 * f64::from(size.rows) / f64::from(size.cols)).clamp(12.0, 100.0));
    let width = (canvas.y * f64::from(size.cols) / f64::from(size.rows)).clamp(12.0, 100.0);
    let colour = |(index, &fill)| {
        super::squares::colour(puzzle, palette, thumb.window.square(index), fill, thumb.window.stride == 1).0
    };
    let colours = thumb.fills.iter().enumerate().map(colour).collect();
    Scene {
        size: canvas,
        shapes: vec![Shape::Tiles { rect: Rect::new(50.0 - width / 2.0, 0.0, width, canvas.y), size, colours }],
    }
}
