//! The board's picture, of a released puzzle.

use super::app::State;
use super::puzzle::Puzzle;
use crate::board::Square;
use crate::compat::board::Names;
use crate::compat::frame::Frame;
use crate::draw::layout::Layout;
use crate::draw::{self, Palette, Scene, picture};
use crate::lesson::Thumb;

/// All that the board's picture depends on.
#[deprecated(note = "use the element's Export dialog")]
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
        let (path, travel, writable, hover, cursor, pair) = Default::default();
        Self { puzzle, frame, layout, palette, names, path, travel, writable, hover, cursor, pair }
    }

    pub fn of(state: &'a State, palette: &'a Palette) -> Self {
        let picture::Picture { layout, names, path, travel, pair, .. } = state.shell().picture(palette);
        let (hover, cursor) = (state.hover, state.cursor_shown.then_some(state.cursor));
        let still = Self::still(&state.settings.puzzle, &state.frame, layout, palette, names.into());
        Self { path, travel, pair, hover, cursor, ..still }
    }

    pub fn scene(&self) -> Scene {
        let Self { puzzle, frame, layout, palette, names, path, travel, writable, hover, cursor, pair } = *self;
        let (puzzle, frame, names) = (&puzzle.into(), &frame.clone().into(), names.into());
        let still = picture::Picture::still(puzzle, frame, layout, palette, names);
        picture::Picture { path, travel, writable, hover, cursor, pair, ..still }.scene()
    }
}

/// One layer of the strip.
#[deprecated(note = "use the `knightly-board` element")]
pub fn thumbnail(thumb: &Thumb, puzzle: &Puzzle, palette: &Palette) -> Scene {
    draw::thumbnail::thumbnail(thumb, &puzzle.into(), palette)
}
