use engine::board::{Size, Square};
use engine::count::Count;
use engine::paths::{PathModel, can_count_through};
use engine::table::{Cell, Method};
use notation::labels::Labels;
use serde::{Deserialize, Serialize};

use super::code::Language;
use crate::puzzle::{Overlay, Step};

/// The squares on show. From afar only every `stride`-th is looked at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Window {
    pub first: Square,
    /// How many are looked at, each way.
    pub samples: Size,
    pub stride: u32,
    /// Whether each square's number is wanted as well as its shade.
    pub numbers: bool,
}

impl Window {
    /// A whole board, with at most `max` samples a side.
    pub fn over(size: Size, max: u32) -> Self {
        let stride = Self::stride_for(size.rows.max(size.cols), max);
        let samples = Size::new(size.rows.div_ceil(stride), size.cols.div_ceil(stride));
        Self { first: Square::default(), samples, stride, numbers: false }
    }

    /// Every square from one corner to the other.
    pub fn between(first: Square, last: Square) -> Self {
        let samples = Size::new(first.row.abs_diff(last.row) + 1, first.col.abs_diff(last.col) + 1);
        Self {
            first: Square::new(first.row.min(last.row), first.col.min(last.col)),
            samples,
            stride: 1,
            numbers: false,
        }
    }

    /// Odd, so that the samples take in both colours.
    pub fn stride_for(squares: u32, max: u32) -> u32 {
        squares.div_ceil(max.max(1)) | 1
    }

    pub fn area(&self) -> usize {
        self.samples.area() as usize
    }

    pub fn square(&self, index: usize) -> Square {
        let sample = self.samples.square(index);
        Square::new(self.first.row + sample.row * self.stride, self.first.col + sample.col * self.stride)
    }

    pub fn contains(&self, square: Square) -> bool {
        self.index(square).is_some()
    }

    /// The sample that stands for a square, if it is in the window.
    pub fn index(&self, square: Square) -> Option<usize> {
        let along = |at: u32, first| at.checked_sub(first)?.checked_div(self.stride);
        let sample = Square::new(along(square.row, self.first.row)?, along(square.col, self.first.col)?);
        self.samples.contains(sample).then(|| self.samples.index(sample))
    }
}

/// How far one press of the player goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    #[default]
    Fine,
    /// A whole move, row, subtree or knight.
    Block,
}

/// All that a frame depends on besides the puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Query {
    pub step: Step,
    /// The number of a call, whose step is to be shown in place of `step`.
    pub call: Option<u64>,
    pub window: Window,
    pub pace: Pace,
    pub labels: Labels,
    pub inspect: Option<Square>,
    pub overlay: Overlay,
    pub path: Option<Count>,
    /// Whether the greedy path is shown beside the best.
    pub greedy: bool,
    /// The setting `merge`, as `rolling` is the setting of that name.
    pub merge: bool,
    pub rolling: bool,
    /// Which page of the attacking pairs.
    pub page: u64,
    /// Whether to compare the methods' costs.
    pub cost: bool,
    /// The language in which a recurrence is listed.
    pub listing: Language,
    /// The steps of the calls that are folded or unfolded against the default.
    pub toggled: Vec<u64>,
    /// The subproblem whose repeats are lit.
    pub chosen: Option<Cell>,
    /// The setting `table`, for a learner's own code. `wants_rows` asks for that table as text too.
    pub table: String,
    pub wants_rows: bool,
}

/// How long the parts of a frame take at worst, where filling the table takes 1.
pub const TABLE_WORK: f32 = 1.0;
pub const TRACE_WORK: f32 = 5.0;
const PATH_WORK: f32 = 4.0;
const THROUGH_WORK: f32 = 20.0;
const COST_WORK: f32 = 3.0;
const STEP_WORK: f32 = 0.05;

/// The work for a stepper: its table, and for a memo or a recursion a trace, or failing that a count of the calls.
pub fn stepper_work(method: Method) -> f32 {
    if method == Method::Table { TABLE_WORK } else { 2.0 * TABLE_WORK + TRACE_WORK }
}

impl Query {
    /// The work for the board, and for the costs.
    pub fn work(&self, model: Option<&PathModel>) -> [f32; 2] {
        let board = match self.overlay {
            Overlay::Through if model.is_some_and(can_count_through) => THROUGH_WORK,
            _ if self.path.is_some() => PATH_WORK,
            _ => STEP_WORK,
        };
        [board, if self.cost { COST_WORK } else { 0.0 }]
    }
}
