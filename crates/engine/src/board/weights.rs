//! A number on every square.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Size, Square};

/// Clones share their numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weights {
    size: Size,
    #[serde(with = "super::set::as_bytes")]
    numbers: Arc<Vec<i32>>,
}

impl Weights {
    /// Either way from 0.
    pub const MAX: i32 = 1_000_000_000;
    pub const MAX_AREA: u64 = 4_000_000;
    /// What a square weighs until it is given a number.
    pub const USUAL: i32 = 1;

    /// Makes weights from numbers in row order. `None` for no squares, and past [`Weights::MAX_AREA`].
    pub fn of(size: Size, mut numbers: Vec<i32>) -> Option<Self> {
        (1..=Self::MAX_AREA).contains(&size.area()).then(|| {
            numbers.resize(size.area() as usize, Self::USUAL);
            Self { size, numbers: Arc::new(numbers) }
        })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn numbers(&self) -> &[i32] {
        &self.numbers
    }

    pub fn first_past_the_limit(&self) -> Option<usize> {
        self.numbers.iter().position(|number| !(-Self::MAX..=Self::MAX).contains(number))
    }

    #[inline]
    pub fn at(weights: Option<&Self>, square: Square) -> i32 {
        weights.map_or(Self::USUAL, |weights| weights.numbers[weights.size.index(square)])
    }

    pub fn set(&mut self, square: Square, number: i32) {
        if self.size.contains(square) && Self::at(Some(self), square) != number {
            Arc::make_mut(&mut self.numbers)[self.size.index(square)] = number;
        }
    }

    /// Each square that is still there keeps its number.
    pub fn resized(&self, size: Size) -> Option<Self> {
        if size == self.size {
            return Some(self.clone());
        }
        let (mut resized, kept) = (Self::of(size, Vec::new())?, size.cols.min(self.size.cols) as usize);
        let numbers = Arc::make_mut(&mut resized.numbers);
        for first in (0..size.rows.min(self.size.rows)).map(|row| Square::new(row, 0)) {
            numbers[size.index(first)..][..kept].copy_from_slice(&self.numbers[self.size.index(first)..][..kept]);
        }
        Some(resized)
    }
}
