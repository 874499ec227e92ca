//! Usual sets of strides, each with the ends that suit it.

use engine::board::{Edge, End, Size, Square};
use notation::strides;
use teaching::problems::Puzzle;
use teaching::puzzle::{Route, Strides};

pub(crate) struct Preset {
    pub label: &'static str,
    strides: &'static str,
    ends: fn(Size) -> [End; 2],
}

fn across(size: Size) -> [End; 2] {
    [End::At(Square::default()), End::At(size.corner())]
}

fn upwards(size: Size) -> [End; 2] {
    [End::At(Square::new(size.corner().row, 0)), End::At(Square::new(0, size.corner().col))]
}

static ON_A_BOARD: [Preset; 6] = [
    Preset { label: "Right or down", strides: "1,0 0,1", ends: across },
    Preset { label: "Also diagonally", strides: "1,0 0,1 1,1", ends: across },
    Preset { label: "Up or right", strides: "-1,0 0,1", ends: upwards },
    Preset { label: "Falling", strides: "1,-1 1,0 1,1", ends: |_| [End::Edge(Edge::Top), End::Edge(Edge::Bottom)] },
    Preset {
        label: "Left to right",
        strides: "-1,1 0,1 1,1",
        ends: |_| [End::Edge(Edge::Left), End::Edge(Edge::Right)],
    },
    Preset { label: "Knight's hops", strides: "1,2 2,1", ends: across },
];

static ON_ONE_ROW: [Preset; 4] = [
    Preset { label: "Stairs", strides: "0,1 0,2", ends: across },
    Preset { label: "Up to three", strides: "0,1 0,2 0,3", ends: across },
    Preset { label: "A die", strides: "0,1 0,2 0,3 0,4 0,5 0,6", ends: across },
    Preset { label: "Coins 1, 3, 4", strides: "0,4 0,3 0,1", ends: across },
];

pub(super) fn presets(size: Size) -> &'static [Preset] {
    if size.rows == 1 { &ON_ONE_ROW } else { &ON_A_BOARD }
}

impl Preset {
    pub fn holds(&self, puzzle: &Puzzle) -> bool {
        strides::write(&puzzle.strides()) == self.strides
    }

    pub fn apply(&self, puzzle: &mut Puzzle) {
        puzzle.set_strides(strides::read(self.strides).unwrap_or_else(|| Strides::USUAL.into()));
        let [start, target] = (self.ends)(puzzle.size());
        puzzle.reroute(|_| Route { start, target });
    }
}
