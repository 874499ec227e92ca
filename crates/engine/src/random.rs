//! Seeded random numbers. Exercises are stored as seeds, so this sequence never changes, which is
//! why it is not left to a crate.

use crate::board::{Size, Square, SquareSet};
use crate::count::Count;

/// The SplitMix64 generator.
#[derive(Clone, Debug, Default)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number below `bound`, or 0 if there is none.
    pub fn below(&mut self, bound: u32) -> u32 {
        (((self.bits() >> 32) * u64::from(bound)) >> 32) as u32
    }

    pub fn square(&mut self, size: Size) -> Square {
        Square::new(self.below(size.rows), self.below(size.cols))
    }

    /// Picks `count` different squares. The board must have that many.
    pub fn squares(&mut self, size: Size, count: usize) -> SquareSet {
        let mut set = SquareSet::new(size);
        while set.len() < count {
            set.insert(self.square(size));
        }
        set
    }

    /// A count from 1 to `most`, or 1 if there is none.
    pub fn count_up_to(&mut self, most: &Count) -> Count {
        if most.bits() == 0 {
            return Count::from(1u32);
        }
        // The spare words make the remainder's bias too small to matter.
        let words = (0..most.bits() / 32 + 3).map(|_| self.bits() as u32).collect();
        Count::new(words) % most + 1u32
    }
}
