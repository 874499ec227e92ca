use super::Palette;
use super::layout::Layout;
use engine::board::Square;
use notation::labels::Names;
use teaching::puzzle::Puzzle;
use teaching::steps::frame::Frame;

/// All that the board's picture depends on.
#[derive(Clone, Copy)]
pub(crate) struct Picture<'a> {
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
    /// In Play: the way that the piece has come, and where it may go.
    pub walked: &'a [Square],
    pub legal: &'a [Square],
    pub compared: Option<&'a Comparison>,
    pub hover: Option<Square>,
    pub cursor: Option<Square>,
    pub pair: Option<[Square; 2]>,
}

/// A learner's table beside ours.
#[derive(Clone)]
pub(crate) struct Comparison {
    pub caption: String,
    /// Two for each square, in row order: theirs, and then ours if that differs.
    pub cells: Vec<String>,
    /// The first square that differs.
    pub first: Option<usize>,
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
            walked: &[],
            legal: &[],
            compared: None,
            hover: None,
            cursor: None,
            pair: None,
        }
    }
}
