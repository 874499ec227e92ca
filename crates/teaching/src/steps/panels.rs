//! The parts of a frame that show a table over frontiers.

use serde::{Deserialize, Serialize};

use super::query::Window;
use engine::board::Square;
use engine::count::Figure;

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

/// A count for each number of pieces.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub title: String,
    pub bars: Vec<Bar>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bar {
    pub label: String,
    pub count: Figure,
    /// Of the greatest.
    pub share: f32,
    pub chosen: bool,
}
