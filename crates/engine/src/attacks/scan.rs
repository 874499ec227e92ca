//! The scan: row by row, from each knight, four looks.

use crate::board::{Leap, Square, SquareSet};
use crate::job::Meter;

/// How many squares are scanned in one of the meter's units.
const SQUARES_A_UNIT: u64 = 2;

/// The four jumps that go down. The other four are these, seen from the lower knight.
pub const LOOKS: [Leap; 4] = [Leap::new(1, -2), Leap::new(1, 2), Leap::new(2, -1), Leap::new(2, 1)];

/// The knight that a look finds.
pub fn seen(knights: &SquareSet, from: Square, look: Leap) -> Option<Square> {
    knights.size().leap(from, look).filter(|&square| knights.contains(square))
}

/// The pairs in which this knight is the upper one.
pub fn pairs_of(knights: &SquareSet, knight: Square) -> impl Iterator<Item = [Square; 2]> + '_ {
    LOOKS.into_iter().filter_map(move |look| Some([knight, seen(knights, knight, look)?]))
}

/// Every pair, exactly as the steps find them.
pub fn plain_pairs(knights: &SquareSet) -> Vec<[Square; 2]> {
    knights.iter().flat_map(|knight| pairs_of(knights, knight)).collect()
}

/// The scan, counted 64 squares at a time, with running totals by row to seek in it.
pub struct Scan {
    pub knights: SquareSet,
    /// For each row and then the end, how many knights and how many pairs come before it.
    before: Vec<(u64, u64)>,
}

impl Scan {
    pub async fn new(knights: &SquareSet, meter: &Meter) -> Self {
        meter.spend(knights.size().area() / SQUARES_A_UNIT).await;
        let mut before = vec![(0, 0)];
        for row in 0..knights.size().rows {
            let (here, (knights_before, pairs_before)) = (knights.row(row), before[row as usize]);
            let pairs = overlaps(here, knights.row(row + 1), 2) + overlaps(here, knights.row(row + 2), 1);
            before.push((knights_before + knights.len_in_row(row) as u64, pairs_before + pairs));
        }
        Self { knights: knights.clone(), before }
    }

    pub fn pairs(&self) -> u64 {
        self.before.last().map_or(0, |totals| totals.1)
    }

    /// The knight with this number, from 0, and how many pairs are found before it looks.
    pub fn knight(&self, number: u64) -> Option<(Square, u64)> {
        let row = self.before.partition_point(|totals| totals.0 <= number) - 1;
        let (first, mut pairs) = self.before[row];
        for (knight, at) in self.knights.in_row(row as u32).zip(first..) {
            if at == number {
                return Some((knight, pairs));
            }
            pairs += pairs_of(&self.knights, knight).count() as u64;
        }
        None
    }

    /// Up to `most` pairs, from the one with this number on.
    pub fn pairs_from(&self, number: u64, most: usize) -> Vec<[Square; 2]> {
        let first_row = self.before.partition_point(|totals| totals.1 <= number) - 1;
        let rows = (first_row..self.before.len() - 1).filter(|&row| self.before[row + 1].1 > self.before[row].1);
        let pairs =
            rows.flat_map(|row| self.knights.in_row(row as u32)).flat_map(|knight| pairs_of(&self.knights, knight));
        pairs.skip((number - self.before[first_row].1) as usize).take(most).collect()
    }
}

/// How many knights of one row have one `shift` columns to either side in another.
fn overlaps(upper: &[u64], lower: &[u64], shift: u32) -> u64 {
    let (mut pairs, mut upper_before, mut lower_before) = (0, 0, 0);
    for (&upper, &lower) in upper.iter().zip(lower) {
        let (upper_moved, lower_moved) =
            (upper << shift | upper_before >> (64 - shift), lower << shift | lower_before >> (64 - shift));
        pairs += (upper_moved & lower).count_ones() + (upper & lower_moved).count_ones();
        (upper_before, lower_before) = (upper, lower);
    }
    pairs.into()
}
