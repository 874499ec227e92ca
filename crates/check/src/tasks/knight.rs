//! The questions about a piece's walks.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::Part::{Board, Marks, Moves, Size, Start, Target};
use super::dealer::Dealer;
use super::knight_moves::{chance, fewest_moves, last_layer};
use super::{Holds, Task, Tier, View, knight_slips};
use crate::answer::Answer;
use crate::question::{Case, Cell, End, Shape};

const TO: View = View {
    cell: |case, square| Case { target: End::Square(square), ..case.clone() },
    solve: None,
    words: "that square as the target",
    backwards: false,
    looks_ahead: false,
};
const FROM: View = View {
    cell: |case, square| Case { start: End::Square(square), ..case.clone() },
    solve: None,
    words: "that square as the start",
    backwards: false,
    looks_ahead: true,
};

pub static WALKS: Task = Task {
    name: "walks",
    holds: Holds::Nothing,
    parts: &[Moves, Start, Target],
    forms: &[
        &[Size, Moves, Start, Target],
        &[Moves, Start, Target],
        &[Board, Moves, Start, Target],
        &[Size, Moves, Start, Target, Marks],
    ],
    function: "countWalks",
    returns: "the number of walks",
    counts: true,
    yes_or_no: false,
    side: 20,
    moves: 30,
    solve: count_walks,
    boards: walks,
    views: &[TO, FROM],
    slips: knight_slips::OF_WALKS,
};

pub static SHORTEST: Task = Task {
    name: "shortest",
    parts: &[Start, Target],
    function: "fewestMoves",
    returns: "the fewest moves",
    counts: false,
    side: 40,
    moves: 0,
    solve: |case| Answer::if_reached(fewest_moves(case, &case.leaps)),
    boards: |tier, dealer| match tier {
        Tier::Small => [every(dealer, 1..=4, 0..=0), random(dealer, 60, 3..=4, 0..=0)].concat(),
        Tier::Medium => {
            let sizes = [(60, 5..=7), (120, 8..=8), (30, 11..=14)];
            [sizes.map(|(count, sides)| random(dealer, count, sides, 0..=0)).concat(), alike_in_digits(dealer)].concat()
        }
        Tier::Large => [8, 24, *dealer.allowed.sides.end()].map(|side| dealer.open((side, side))).to_vec(),
    },
    slips: knight_slips::OF_SHORTEST,
    ..WALKS
};

pub static SURVIVAL: Task = Task {
    name: "survival",
    parts: &[Moves, Start],
    function: "chanceOfStaying",
    returns: "the chance of staying on the board",
    counts: false,
    solve: |case| Answer::Chance(chance(case, &last_layer(case, &case.leaps)), 6),
    boards: |tier, dealer| {
        let more = if tier == Tier::Small { every(dealer, 4..=4, 0..=3) } else { Vec::new() };
        [walks(tier, dealer), more].concat()
    },
    views: &[FROM, TO, View { solve: Some(count_walks), ..TO }, View { solve: Some(count_walks), ..FROM }],
    slips: knight_slips::OF_SURVIVAL,
    ..WALKS
};

fn count_walks(case: &Case) -> Answer {
    let layer: Vec<BigUint> = last_layer(case, &case.leaps);
    Answer::count(case.squares_at(case.target).map(|end| &layer[case.index(end)]).sum::<BigUint>())
}

fn walks(tier: Tier, dealer: &mut Dealer<'_>) -> Vec<Case> {
    let (side, moves) = (*dealer.allowed.sides.end(), dealer.allowed.most_moves);
    let (tiny, kinds) = match tier {
        Tier::Small => (every(dealer, 1..=3, 0..=2), vec![(240, 3..=8, 0..=4)]),
        Tier::Medium => (Vec::new(), vec![(20, 4..=8, 5..=6), (20, 11..=13, 4..=7), (8, 8..=8, 8..=11)]),
        Tier::Large => (
            Vec::new(),
            vec![(2, 8..=8, 14..=14), (4, 12..=15, 12..=16), (3, 8..=12, 24..=30), (1, side..=side, moves..=moves)],
        ),
    };
    tiny.into_iter()
        .chain(kinds.into_iter().flat_map(|(count, sides, moves)| random(dealer, count, sides, moves)))
        .collect()
}

/// Boards whose targets a key with no separator mixes up: 1,11 and 11,1 are both "111".
fn alike_in_digits(dealer: &mut Dealer<'_>) -> Vec<Case> {
    let open = dealer.open((12, 12));
    let targets = [(1, 10), (1, 11), (11, 0), (11, 1)].map(End::Square);
    targets.map(|target| Case { target, ..open.clone() }).into()
}

fn random(
    dealer: &mut Dealer<'_>,
    count: usize,
    sides: RangeInclusive<usize>,
    moves: RangeInclusive<u32>,
) -> Vec<Case> {
    dealer.random(count, sides, moves, |_| Cell::EMPTY)
}

fn every(dealer: &mut Dealer<'_>, sides: RangeInclusive<usize>, moves: RangeInclusive<u32>) -> Vec<Case> {
    let oblong = [(1, 2), (2, 3), (3, 2)].into_iter().filter(|_| *sides.start() == 1);
    let sizes = sides.clone().map(|side| (side, side)).chain(oblong);
    // A chessboard is too large for every pair of ends.
    let is_sized = dealer.allowed.shape != Shape::Chess;
    let open = sizes.filter(|_| is_sized).map(|size| dealer.open(size)).collect();
    let cases = dealer.with_every_end(open).into_iter();
    cases.flat_map(|case| moves.clone().map(move |moves| Case { moves, ..case.clone() })).collect()
}
