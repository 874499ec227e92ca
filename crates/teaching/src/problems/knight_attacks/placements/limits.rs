//! What a sweep would take, judged before it begins. Walls and standing pieces only make it less, and are left out,
//! so that no click on the board is ever refused.

use engine::attacks::frontiers::{LIMB_BITS, SQUARE_WORK, WORD_WORK};
use engine::attacks::room::{set_work, width};
use engine::board::{Leap, Piece, Size};

use super::PlacementInputs;
use crate::puzzle::{PastLimit, PuzzleOf};

/// Up to this many pieces are counted by a formula, on any board.
pub const BY_FORMULA: u64 = 2;
/// A frontier is a word, with a bit to spare for the square in hand.
const LONGEST_FRONTIER: i64 = 63;
/// What the answer may take: about a minute.
pub const ANSWER: Effort = Effort { bytes: 300e6, work: 6e10 };

#[derive(Clone, Copy)]
pub struct Effort {
    pub bytes: f64,
    /// In the meter's units.
    pub work: f64,
}

impl Effort {
    /// The effort of counting placements, of at most `most` pieces if they are counted by number.
    pub fn of_count(size: Size, piece: Piece, most: Option<u64>) -> Self {
        if most.is_some_and(|most| most <= BY_FORMULA) {
            return Self { bytes: size.area() as f64, work: set_work(size) as f64 };
        }
        Self::of_sweep(size, piece, most)
    }

    pub fn of_sweep(size: Size, piece: Piece, most: Option<u64>) -> Self {
        let (area, leaps) = (size.area(), leaps_back(size, piece));
        let bits = most.map_or(area, |most| area.min(most.saturating_mul(u64::from(area.max(1).ilog2()) + 1)));
        let words = (most.map_or(1, |most| most.min(area) + 1) * (bits / LIMB_BITS + 1)) as f64;
        let frontiers = most_frontiers(&leaps, width(size).into(), most);
        // Counts begin short, so on the whole they are half as long as they end.
        let square_work = SQUARE_WORK as f64 + frontiers * (2.0 + words / 2.0) * WORD_WORK as f64;
        Self { bytes: 2.0 * 8.0 * frontiers * (1.0 + words), work: area as f64 * square_work }
    }

    pub fn is_within(self, limit: Self) -> bool {
        self.bytes <= limit.bytes && self.work <= limit.work
    }
}

/// The leaps that go back to an earlier square of some square, on the board turned so that its lines are rows.
pub fn leaps_back(size: Size, piece: Piece) -> Vec<Leap> {
    let mut leaps = piece.leaps();
    leaps.retain(|leap| {
        let fits = leap.down.unsigned_abs() < size.rows.max(size.cols) && leap.right.unsigned_abs() < width(size);
        fits && (leap.down, leap.right) < (0, 0)
    });
    leaps
}

/// How many squares back the furthest of them lands.
fn reach(leaps: &[Leap], width: i64) -> i64 {
    leaps.iter().map(|&leap| squares_back(leap, width)).max().unwrap_or(0)
}

fn squares_back(leap: Leap, width: i64) -> i64 {
    -(i64::from(leap.down) * width + i64::from(leap.right))
}

/// An upper bound on the number of frontiers at any step.
fn most_frontiers(leaps: &[Leap], width: i64, most: Option<u64>) -> f64 {
    let length = reach(leaps, width);
    if length > LONGEST_FRONTIER {
        return f64::INFINITY;
    }
    let (mut choices, mut subsets) = (1.0, 1.0);
    for pieces in 0..most.unwrap_or(u64::MAX).min(length as u64) as i64 {
        choices *= (length - pieces) as f64 / (pieces + 1) as f64;
        subsets += choices;
    }
    let peaceful = |first: i64| {
        let mut stretch = Stretch { leaps, width, first, unseen: (1 << length) - 1 };
        (0..length).fold(1.0, |ways, at| ways * stretch.ways(at).map_or(1.0, |[empty, stood]| empty + stood))
    };
    (0..width.min(length + 1)).map(peaceful).fold(1.0, f64::max).min(subsets)
}

/// Squares that follow one another, the first this far along its line.
struct Stretch<'a> {
    leaps: &'a [Leap],
    width: i64,
    first: i64,
    unseen: u64,
}

impl Stretch<'_> {
    /// The placements on a tree of attacks from a square, with that empty and not. Any other attacks only make fewer.
    fn ways(&mut self, at: i64) -> Option<[f64; 2]> {
        if !(0..LONGEST_FRONTIER).contains(&at) || self.unseen >> at & 1 == 0 {
            return None;
        }
        self.unseen &= !(1 << at);
        let (mut empty, mut stood, along) = (1.0, 1.0, (self.first + at) % self.width);
        for leap in self.leaps.iter().flat_map(|&leap| [leap, leap.reversed()]) {
            if (0..self.width).contains(&(along + i64::from(leap.right)))
                && let Some([without, with]) = self.ways(at - squares_back(leap, self.width))
            {
                (empty, stood) = (empty * (without + with), stood * without);
            }
        }
        Some([empty, stood])
    }
}

pub fn check(puzzle: &PuzzleOf<PlacementInputs>) -> Result<(), PastLimit> {
    let (size, noun) = (puzzle.size(), puzzle.inputs.piece.noun());
    let fits = |size| Effort::of_count(size, puzzle.inputs.piece, puzzle.inputs.pieces).is_within(ANSWER);
    if puzzle.inputs.pieces > Some(size.area()) || fits(size) {
        return Ok(());
    }
    // The largest square that would do, and where the board is narrower than that, how long it could be.
    let side = greatest(Size::MAX_SIDE.min(size.rows.max(size.cols)), |side| fits(Size::new(side, side)));
    let cropped = |long: u32| Size::new(size.rows.min(long), size.cols.min(long));
    let smaller = cropped(if width(size) <= side {
        greatest(size.rows.max(size.cols), |long| fits(cropped(long)))
    } else {
        side
    });
    let remedy = format!(
        "the table keeps a count for every way that {noun}s can stand along the edge of what is decided, and here those are too many to finish. {smaller} would do, and so would {BY_FORMULA} {noun}s on any board"
    );
    Err(PastLimit::size(size, remedy))
}

/// Bisects for a number below `too_much` that fits, and whose successor does not.
fn greatest(mut too_much: u32, fits: impl Fn(u32) -> bool) -> u32 {
    let mut enough = 1;
    while enough + 1 < too_much {
        let middle = enough.midpoint(too_much);
        *(if fits(middle) { &mut enough } else { &mut too_much }) = middle;
    }
    enough
}
