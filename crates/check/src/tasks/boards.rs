//! Ways to lay out boards.

use std::ops::RangeInclusive;

use crate::case::Case;
use fastrand::Rng;

/// Every size of at most six squares, and a side of at most four.
pub const TINY: [(usize, usize); 10] = [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (1, 4), (4, 1), (2, 2), (2, 3), (3, 2)];

/// Every board of these sizes on which each square holds one of two values.
pub fn every(sizes: &[(usize, usize)], values: [u32; 2]) -> Vec<Case> {
    let of_size = |&(rows, cols): &(usize, usize)| {
        (0..1usize << (rows * cols))
            .map(move |bits| Case::filled(rows, cols, |(r, c)| values[bits >> (r * cols + c) & 1]))
    };
    sizes.iter().flat_map(of_size).collect()
}

pub fn open(sides: RangeInclusive<usize>) -> Vec<Case> {
    let end = *sides.end();
    let all = (1..=end).flat_map(|rows| (1..=end).map(move |cols| Case::open(rows, cols)));
    all.filter(|case| sides.contains(&case.rows.max(case.cols))).collect()
}

/// Every other one is square, for solutions that take no other.
pub fn random(count: usize, sides: RangeInclusive<usize>, rng: &mut Rng, cell: fn(&mut Rng) -> u32) -> Vec<Case> {
    let board = |at: usize| {
        let rows = rng.usize(sides.clone());
        let cols = if at.is_multiple_of(2) { rows } else { rng.usize(sides.clone()) };
        Case::filled(rows, cols, |_| cell(rng))
    };
    (0..count).map(board).collect()
}

/// A wall or a knight, once in so many squares.
pub fn one_in<const SQUARES: u32>(rng: &mut Rng) -> u32 {
    u32::from(rng.u32(0..SQUARES) == 0)
}
