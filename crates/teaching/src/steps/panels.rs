//! The parts of a frame that stand beside the board.

use engine::board::{Size, Square};
use engine::count::{Count, Figure, log10};
use engine::table::Cell;
use engine::text::plural;
use serde::{Deserialize, Serialize};

use super::code::Language;
use super::{Fill, GivesAway, Window};
use crate::puzzle::Step;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Panel {
    Layers(Vec<Thumb>),
    Calls(CallReport),
    Pairs(PairPage),
    Costs(CostReport),
    Frontiers(Gallery),
    Tally(Tally),
    /// The cells that a rolling table holds, beside all of them.
    Saving(Tally),
    /// A recurrence as a program, or a sentence on why there is none.
    Listing(Language, Result<String, String>),
}

impl Panel {
    pub fn gives_away(&self) -> GivesAway {
        match self {
            Self::Listing(..) => GivesAway::Nothing,
            Self::Calls(_) | Self::Frontiers(_) | Self::Saving(_) => GivesAway::Table,
            Self::Layers(_) | Self::Pairs(_) | Self::Costs(_) | Self::Tally(_) => GivesAway::Answer,
        }
    }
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
pub struct CallReport {
    /// The number of calls so far; `all_calls` is the number by the end.
    pub calls: u64,
    pub all_calls: u64,
    pub hits: Option<u64>,
    /// Entries so far, and the cells of the table.
    pub memo: Option<[u64; 2]>,
    pub depth: u64,
    /// The top of the call stack, deepest last.
    pub stack: Vec<StackEntry>,
    /// The calls on show, each after its parent.
    pub nodes: Vec<Node>,
    pub form: TreeForm,
    /// Whether the run has too many calls to show at once.
    pub is_large: bool,
    /// Whether the table is small enough to be drawn in place of the tree.
    pub can_merge: bool,
    /// What is said of the chosen subproblem.
    pub repeats: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum TreeForm {
    /// The tree is small, and every call shows.
    #[default]
    Whole,
    /// Only some calls are unfolded.
    Part,
    /// One node for each subproblem, in its place in the table.
    Merged(Merged),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Merged {
    /// Edges from a caller to what it calls, as indexes of nodes.
    pub edges: Vec<[u32; 2]>,
    /// The size of one layer.
    pub size: Size,
    /// Each layer's caption, and the place of its top left cell. A table of one layer has none.
    pub layers: Vec<(String, [f32; 2])>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StackEntry {
    pub label: String,
    pub step: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    pub parent: Option<u32>,
    /// Across and down, in widths and levels of a node.
    pub at: [f32; 2],
    pub depth: u32,
    /// `ways(3)`, and for where that has no room, `3`.
    pub name: String,
    pub label: String,
    pub value: Option<Figure>,
    pub state: NodeState,
    pub hit: bool,
    /// Whether its value is the answer, or may be.
    pub is_root: bool,
    /// The subproblem, as a memo would know it; `None` for a wall or a call off the board.
    pub cell: Option<Cell>,
    /// The steps of its call and of its return.
    pub step: u64,
    pub returns: u64,
    /// How many calls lie beneath it.
    pub beneath: u64,
    pub folded: bool,
    /// Whether it asks for the chosen subproblem, and how many of the calls beneath it do.
    pub lit: bool,
    pub lit_beneath: u64,
    /// How often a merged node has been called so far.
    pub times: u64,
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
    /// The cost in digits, or a figure that begins with ≈ where it is not counted in full.
    pub digits: String,
    pub unit: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub name: String,
    pub costs: Vec<Figure>,
    pub log10: Vec<f32>,
}

impl Series {
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), costs: Vec::new(), log10: Vec::new() }
    }

    pub fn push(&mut self, cost: &Count) {
        self.costs.push(Figure::of(cost));
        self.log10.push(log10(cost).max(0.0) as f32);
    }
}

impl CostRow {
    /// `more` follows the noun.
    pub fn new(method: &str, digits: String, noun: &str, more: &str) -> Self {
        Self { method: method.into(), unit: plural(noun, digits == "1") + more, digits }
    }
}

/// One page of small boards, each with the frame's frontier on it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Gallery {
    pub title: String,
    /// The part of the board that a tile shows.
    pub window: Window,
    /// The squares that leave the frontier if it `merges`, and otherwise the one that joins it.
    pub changing: Vec<Square>,
    pub merges: bool,
    pub changes: Vec<Change>,
    pub page: u64,
    pub pages: u64,
}

/// One frontier that splits, or some that merge.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub from: Vec<Tile>,
    pub to: Vec<Tile>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tile {
    pub pieces: Vec<Square>,
    /// `None` for one that is not allowed.
    pub count: Option<Figure>,
    pub words: String,
    /// How many pieces stand, if that is kept track of.
    pub so_far: String,
}

/// Counts to compare, such as one for each number of pieces.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub title: String,
    pub bars: Vec<Bar>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bar {
    pub label: String,
    pub count: Figure,
    /// The bar's length, as a fraction of the greatest.
    pub share: f32,
    pub chosen: bool,
}
