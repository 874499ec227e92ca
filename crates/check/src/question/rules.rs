//! What the question on screen holds for every board.

use std::ops::RangeInclusive;
use std::rc::Rc;

use num_bigint::BigInt;

use super::{Edge, End, Leap, Shape, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub leaps: Rc<[Leap]>,
    /// The piece's name in a sentence, such as "a knight".
    pub piece: String,
    pub start: Ends,
    pub target: Ends,
    pub shape: Shape,
    /// Whether the board on screen is square, and whether it has walls.
    pub is_square: bool,
    pub has_walls: bool,
    /// The range of the numbers on the board on screen.
    pub numbers: RangeInclusive<i32>,
    /// How many to place, if it says.
    pub pieces: Option<u32>,
    pub modulus: Option<BigInt>,
}

/// Where one end is on any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    /// The one that the strides lead away from, or towards.
    Corner,
    /// Any square, of which the code is told.
    Given,
    Edge(Edge),
}

impl Rules {
    /// Whether the strides lead up, and whether they lead left.
    pub fn heading(&self) -> [bool; 2] {
        [
            self.leaps.iter().map(|leap| leap.0).sum::<isize>() < 0,
            self.leaps.iter().map(|leap| leap.1).sum::<isize>() < 0,
        ]
    }

    /// The start and the target, with a corner for one that is given.
    pub fn ends(&self, (rows, cols): Square) -> [End; 2] {
        let [up, left] = self.heading();
        [(self.start, true), (self.target, false)].map(|(ends, is_start)| match ends {
            Ends::Edge(edge) => End::Edge(edge),
            _ => End::Square((if up == is_start { rows - 1 } else { 0 }, if left == is_start { cols - 1 } else { 0 })),
        })
    }

    pub fn has_given_ends(&self) -> bool {
        [self.start, self.target].contains(&Ends::Given)
    }

    /// The most rows or columns that one leap crosses.
    pub fn reach(&self) -> usize {
        self.leaps.iter().map(|leap| leap.0.unsigned_abs().max(leap.1.unsigned_abs())).max().unwrap_or(0)
    }
}
