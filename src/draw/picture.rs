use engine::board::{Size, Square};
use notation::labels::Names;
use teaching::problems::Setup;
use teaching::steps::{Frame, Mark, Ring, Role, Shape};

use super::Palette;
use super::layout::Layout;

/// All that the board's picture depends on.
#[derive(Clone)]
pub(crate) struct Picture<'a> {
    pub setup: Setup<'a>,
    pub frame: &'a Frame,
    pub layout: Layout,
    pub palette: &'a Palette,
    pub names: Names,
    /// The frame's marks that every square asks after, found once.
    pub focus: Option<Ring>,
    pub reads: Vec<Ring>,
    /// What the focus reads in its own place, in another layer.
    pub beneath_focus: Option<Ring>,
    pub trail: &'a [Square],
    /// Whether the trail is a whole path, to be numbered.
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

impl Comparison {
    /// Compares one wrong square's value with the right one. The pair replaces the square's number in `frame`.
    pub fn of_one((square, both): (Square, [String; 2]), size: Size, frame: &mut Frame) -> Self {
        let (at, mut cells) = (size.index(square), vec![String::new(); 2 * size.area() as usize]);
        cells[2 * at..][..2].clone_from_slice(&both);
        let shown = frame.cells.window.index(square).and_then(|index| frame.cells.figures.get_mut(index));
        shown.into_iter().for_each(|figure| *figure = None);
        frame.marks.retain(|mark| mark.squares() != [square] || !mark.role.is_read());
        frame.marks.iter_mut().filter(|mark| mark.squares() == [square]).for_each(|it| it.shape = Shape::Ring(square));
        // A step's own ring is enough.
        let first = frame.focus().is_none_or(|focus| focus.square != square).then_some(at);
        Self { caption: String::new(), cells, first }
    }
}

impl<'a> Picture<'a> {
    /// A picture with nothing pointed at.
    pub fn still(setup: Setup<'a>, frame: &'a Frame, layout: Layout, palette: &'a Palette, names: Names) -> Self {
        let trail = frame.marks.iter().find(|mark| matches!(mark.role, Role::Trail | Role::Path));
        let is_beneath =
            |read: &Ring| setup.is_bare() && frame.focus().is_some_and(|focus| focus.square == read.square);
        let (beneath, reads): (Vec<_>, _) = frame.reads().into_iter().partition(is_beneath);
        Self {
            setup,
            frame,
            layout,
            palette,
            names,
            focus: frame.focus(),
            reads,
            beneath_focus: beneath.into_iter().max_by_key(|read| read.role == Role::Read),
            trail: trail.map_or(&[], Mark::squares),
            path: trail.is_some_and(|trail| trail.role == Role::Path),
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
