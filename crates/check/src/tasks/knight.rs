//! The questions about a knight's walks, on a square board with no walls.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::Part::{Moves, Size, Start, Target};
use super::knight_moves::{JUMPS, chance, fewest_moves, last_layer};
use super::{Holds, Task, Tier, View, knight_slips};
use crate::case::Case;
use crate::value::Answer;
use fastrand::Rng;

const TO: View =
    View { cell: |case, target| Case { target, ..case.clone() }, words: "that square as the target", backwards: false };
const FROM: View =
    View { cell: |case, start| Case { start, ..case.clone() }, words: "that square as the start", backwards: false };

pub static WALKS: Task = Task {
    name: "walks",
    holds: Holds::Nothing,
    forms: &[&[Size, Moves, Start, Target], &[Moves, Start, Target]],
    function: "countWalks",
    takes: "size, moves, startRow, startCol, targetRow, targetCol",
    returns: "the number of walks",
    yes_or_no: false,
    solve: |case| Answer::Count(last_layer::<BigUint>(case, &JUMPS).swap_remove(case.index(case.target))),
    boards: |tier, rng| match tier {
        Tier::Small => [every(1..=3, 0..=2), random(240, 3..=8, 0..=4, rng)].concat(),
        Tier::Medium => {
            [random(20, 4..=8, 5..=6, rng), random(20, 11..=13, 4..=7, rng), random(8, 8..=8, 8..=11, rng)].concat()
        }
        Tier::Large => [random(2, 8..=8, 14..=14, rng), random(3, 8..=12, 24..=30, rng)].concat(),
    },
    views: &[TO, FROM],
    slips: knight_slips::OF_WALKS,
};

pub static SHORTEST: Task = Task {
    name: "shortest",
    forms: &[&[Size, Start, Target], &[Start, Target]],
    function: "fewestMoves",
    takes: "size, startRow, startCol, targetRow, targetCol",
    returns: "the fewest moves, or -1 if there is no way",
    solve: |case| Answer::Moves(fewest_moves(case, &JUMPS)),
    boards: |tier, rng| match tier {
        Tier::Small => every(1..=4, 0..=0),
        Tier::Medium => [apart(60, 5..=7, rng), apart(120, 8..=8, rng), apart(30, 11..=14, rng)].concat(),
        Tier::Large => vec![Case::open(8, 8), Case::open(24, 24), Case::open(40, 40)],
    },
    slips: knight_slips::OF_SHORTEST,
    ..WALKS
};

pub static SURVIVAL: Task = Task {
    name: "survival",
    forms: &[&[Size, Moves, Start], &[Moves, Start]],
    function: "chanceOfStaying",
    takes: "size, moves, row, col",
    returns: "the chance of staying on the board",
    solve: |case| Answer::Chance(chance(case, &last_layer(case, &JUMPS))),
    boards: |tier, rng| {
        let more = if tier == Tier::Small { every(4..=4, 0..=3) } else { Vec::new() };
        [(WALKS.boards)(tier, rng), more].concat().into_iter().map(|case| Case { target: case.start, ..case }).collect()
    },
    views: &[FROM],
    slips: knight_slips::OF_SURVIVAL,
    ..WALKS
};

fn every(sides: RangeInclusive<usize>, moves: RangeInclusive<u32>) -> Vec<Case> {
    let mut cases = Vec::new();
    for board in sides.map(|side| Case::open(side, side)) {
        for (start, target) in board.squares().flat_map(|start| board.squares().map(move |target| (start, target))) {
            cases.extend(moves.clone().map(|moves| Case { start, target, moves, ..board.clone() }));
        }
    }
    cases
}

fn apart(count: usize, sides: RangeInclusive<usize>, rng: &mut Rng) -> Vec<Case> {
    let board = |_| {
        let side = rng.usize(sides.clone());
        let [start, target] = [(); 2].map(|()| (rng.usize(0..side), rng.usize(0..side)));
        Case { start, target, ..Case::open(side, side) }
    };
    (0..count).map(board).collect()
}

/// Most targets are where some walk ends.
fn random(count: usize, sides: RangeInclusive<usize>, moves: RangeInclusive<u32>, rng: &mut Rng) -> Vec<Case> {
    let mut cases = apart(count, sides, rng);
    for (at, case) in cases.iter_mut().enumerate() {
        case.moves = rng.u32(moves.clone());
        if at % 6 < 5 {
            case.target = case.start;
            for _ in 0..case.moves {
                let onward: Vec<_> = JUMPS.iter().filter_map(|&jump| case.step(case.target, jump)).collect();
                case.target = rng.choice(onward).unwrap_or(case.target);
            }
        }
    }
    cases
}
