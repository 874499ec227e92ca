//! What stands on a board.

use serde::{Deserialize, Serialize};

use super::{Size, Square, SquareSet, Weights};

/// A board's walls, pieces and weights, all of one size.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub walls: SquareSet,
    pub pieces: SquareSet,
    /// The squares' weights. With `None`, every square weighs 1.
    pub weights: Option<Weights>,
}

impl Board {
    pub fn empty(size: Size) -> Self {
        Self { walls: SquareSet::new(size), pieces: SquareSet::new(size), weights: None }
    }

    pub fn size(&self) -> Size {
        self.walls.size()
    }

    /// Each square that is still there keeps what it has.
    pub fn resized(&self, size: Size) -> Self {
        let weights = self.weights.as_ref().and_then(|weights| weights.resized(size));
        Self { walls: self.walls.resized(size), pieces: self.pieces.resized(size), weights }
    }

    pub fn is_occupied(&self, square: Square) -> bool {
        self.walls.contains(square) || self.pieces.contains(square)
    }

    pub fn weight(&self, square: Square) -> i32 {
        Weights::at(self.weights.as_ref(), square)
    }

    pub fn set_weight(&mut self, square: Square, number: i32) {
        self.weights = self.weights.take().or_else(|| Weights::of(self.size(), Vec::new()));
        self.weights.iter_mut().for_each(|weights| weights.set(square, number));
    }

    /// How many words of memory it takes.
    pub fn words(&self) -> usize {
        let weights = self.weights.as_ref().map_or(0, |weights| weights.numbers().len() / 2);
        self.walls.words().len() + self.pieces.words().len() + weights
    }
}
