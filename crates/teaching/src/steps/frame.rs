//! What one step looks like, in squares and words. The view decides the pixels.

use serde::{Deserialize, Serialize};

use super::code::Line;
use super::panels::{Gallery, Tally};
use super::query::{Query, Window};
use crate::puzzle::Step;
use engine::board::{Size, Square};
use engine::count::{Count, Figure, ratio};
use engine::dp::Cell;
use engine::job::{Meter, Task};

/// One puzzle, worked far enough that any step of it can be shown quickly.
pub trait Lesson {
    /// The same query always gives the same frame, whatever was asked before.
    fn frame<'a>(&'a self, query: &'a Query, meter: &'a Meter) -> Task<'a, Frame>;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// `None` where there is nothing to step through; the explanation then says why.
    pub timeline: Option<Timeline>,
    pub explanation: Explanation,
    pub window: Window,
    /// One for each sample of the window, or none.
    pub fills: Vec<Fill>,
    /// Likewise, where the window wants numbers.
    pub figures: Vec<Option<Figure>>,
    /// Likewise: a second number, in small type. Over an effort it counts calls, and otherwise shortest walks.
    pub footnotes: Vec<Option<Figure>>,
    pub focus: Option<Focus>,
    pub reads: Vec<Read>,
    /// The call stack, or the path on show.
    pub trail: Vec<Square>,
    /// Row and column of a look that finds nothing, on the board or off it.
    pub miss: Option<[i32; 2]>,
    pub links: Vec<[Square; 2]>,
    /// Those of the reads that the focus passes over for a better one.
    pub losers: Vec<Square>,
    /// For each filled square the steps that are best, as the traveller takes them.
    pub choices: Vec<[Square; 2]>,
    /// As much of a best path as is traced back, and the greedy path, both as they are travelled.
    pub traced: Vec<Square>,
    pub greedy: Vec<Square>,
    /// In practice: squares that should not have been used, and squares that should.
    pub mistaken: Vec<Square>,
    pub missed: Vec<Square>,
    pub strip: Vec<Thumb>,
    pub trace: Option<TraceReport>,
    pub pairs: Option<PairPage>,
    pub cost: Option<CostReport>,
    /// The pieces of the placement on show, besides those that stand in all.
    pub placed: Vec<Square>,
    /// In a sweep, the decided squares that still matter.
    pub frontier: Vec<Square>,
    pub gallery: Option<Gallery>,
    pub tally: Option<Tally>,
}

impl Frame {
    /// Shades and numbers the squares by a count for each, in row order.
    pub fn show_counts(&mut self, counts: &[Count], size: Size) {
        let (window, most) = (self.window, counts.iter().max().cloned().unwrap_or_default());
        self.fills.resize(window.len(), Fill::PLAIN);
        for (index, fill) in self.fills.iter_mut().enumerate() {
            let count = &counts[size.index(window.square(index))];
            let used = count.bits() > 0;
            if used {
                *fill = Fill::heat(ratio(count, &most).sqrt() as f32);
            }
            self.figures.extend(window.numbers.then(|| used.then(|| Figure::of(count))));
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timeline {
    pub steps: u64,
    pub step: u64,
    /// How many steps the slider moves at a time.
    pub notch: u64,
    pub back: Step,
    pub forward: Step,
    pub caption: String,
    /// What the two paces are called.
    pub paces: [String; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub sentence: String,
    pub formula: String,
    pub line: Option<Line>,
    /// Every digit of a value that the formula had to shorten.
    pub exact: Option<String>,
}

impl Explanation {
    pub fn saying(sentence: impl Into<String>, line: Option<Line>) -> Self {
        Self { sentence: sentence.into(), line, ..Self::default() }
    }
}

/// How a square is coloured, in one byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fill(u8);

impl Fill {
    pub const PLAIN: Self = Self(0);
    /// Not filled yet.
    pub const PENDING: Self = Self(1);
    /// In the table, but never needed by the memo.
    pub const UNUSED: Self = Self(2);
    /// A knight that is in an attacking pair.
    pub const IN_PAIR: Self = Self(3);
    /// An empty square that a knight attacks.
    pub const ATTACKED: Self = Self(4);
    /// A knight to take off.
    pub const REMOVED: Self = Self(5);
    /// On the best path that is traced back.
    pub const BEST: Self = Self(6);
    /// Decided by a sweep, and of no more use to it.
    pub const FORGOTTEN: Self = Self(7);
    const EFFORTS: std::ops::RangeInclusive<u8> = 8..=63;
    const HEATS: std::ops::RangeInclusive<u8> = 64..=255;

    /// A count, from the least (0) to the greatest (1).
    pub fn heat(level: f32) -> Self {
        Self::on_scale(Self::HEATS, level)
    }

    /// Likewise, a number of calls.
    pub fn effort(level: f32) -> Self {
        Self::on_scale(Self::EFFORTS, level)
    }

    pub fn byte(self) -> u8 {
        self.0
    }

    pub fn heat_level(self) -> Option<f32> {
        self.level_on(Self::HEATS)
    }

    pub fn effort_level(self) -> Option<f32> {
        self.level_on(Self::EFFORTS)
    }

    fn on_scale(scale: std::ops::RangeInclusive<u8>, level: f32) -> Self {
        Self(scale.start() + (level.min(1.0) * f32::from(scale.end() - scale.start())) as u8)
    }

    fn level_on(self, scale: std::ops::RangeInclusive<u8>) -> Option<f32> {
        let (first, last) = (*scale.start(), *scale.end());
        (first <= self.0 && self.0 <= last).then(|| f32::from(self.0 - first) / f32::from(last - first))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Focus {
    pub square: Square,
    /// A number to show in place of the square's own.
    pub value: Option<Figure>,
    /// Whether the value came from the memo.
    pub hit: bool,
    /// Whether the learner is to say what belongs here.
    pub asked: bool,
}

impl Focus {
    pub fn on(square: Square) -> Self {
        Self { square, value: None, hit: false, asked: false }
    }
}

/// A square that the focus reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Read {
    pub square: Square,
    /// `None` where the square already shows what is read.
    pub value: Option<Figure>,
}

/// One layer of the table, small.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thumb {
    pub layer: u32,
    pub window: Window,
    pub fills: Vec<Fill>,
    pub caption: String,
    pub current: bool,
    pub read: bool,
    /// The step that completes it, where one does.
    pub step: Option<Step>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TraceReport {
    pub calls: u64,
    /// Hits so far, entries so far, and the cells of the table.
    pub memo: Option<[u64; 3]>,
    pub depth: u64,
    /// The top of the call stack, deepest last.
    pub stack: Vec<StackEntry>,
    /// The calls on show, each after its parent.
    pub nodes: Vec<Node>,
    /// What is said of the chosen subproblem.
    pub repeats: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StackEntry {
    pub term: String,
    pub step: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    pub parent: Option<u32>,
    /// In widths of a leaf.
    pub across: f32,
    pub depth: u32,
    pub label: String,
    pub value: Option<Figure>,
    pub state: NodeState,
    pub hit: bool,
    /// The subproblem; `None` for a wall or a call off the board.
    pub cell: Option<Cell>,
    pub step: u64,
    /// How many calls lie beneath it.
    pub beneath: u64,
    pub folded: bool,
    /// Whether it asks for the chosen subproblem, and how many of the calls beneath it do.
    pub lit: bool,
    pub lit_beneath: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NodeState {
    Ahead,
    OnStack,
    Current,
    Done,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PairPage {
    pub title: String,
    pub page: u64,
    pub pages: u64,
    pub pairs: Vec<[Square; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CostReport {
    pub rows: Vec<CostRow>,
    /// The inputs along the chart, and which of them is this puzzle.
    pub inputs: Vec<String>,
    pub here: u32,
    pub axis: String,
    pub series: Vec<Series>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CostRow {
    pub method: String,
    pub digits: String,
    pub unit: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub name: String,
    pub costs: Vec<Figure>,
    pub log10: Vec<f32>,
}
