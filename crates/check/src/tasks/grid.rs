//! The questions on a grid, crossed by steps right and down.

use num_bigint::BigUint;

use super::Part::{Board, Marks, Size, Start, Target};
use super::boards::{TINY, every, one_in, open, random};
use super::{Holds, Part, Task, Tier, View, grid_slips};
use crate::case::Case;
use crate::value::Answer;
use fastrand::Rng;

const FORMS: &[&[Part]] = &[
    &[Board],
    &[Size],
    &[Board, Size],
    &[Size, Marks],
    &[Board, Start],
    &[Board, Target],
    &[Start, Size],
    &[Board, Start, Size],
    &[Target],
    &[Target, Marks],
];
const WEIGHED_FORMS: &[&[Part]] = &[&[Board], &[Board, Size], &[Board, Start], &[Board, Target], &[Board, Start, Size]];

const UP_TO: View = View { cell: Case::up_to, words: "the board cut off at that square", backwards: false };
const ONWARD: View = View { cell: Case::onward, words: "the board from that square on", backwards: true };

pub static PATHS: Task = Task {
    name: "paths",
    holds: Holds::Walls,
    forms: FORMS,
    function: "countPaths",
    takes: "grid",
    returns: "the number of paths",
    yes_or_no: false,
    solve: paths,
    boards: walled,
    views: &[UP_TO, ONWARD],
    slips: grid_slips::OF_PATHS,
};

pub static CHEAPEST: Task = Task {
    name: "min",
    holds: Holds::Numbers,
    forms: WEIGHED_FORMS,
    function: "cheapestPath",
    returns: "the least total",
    solve: |case| best(case, u64::min),
    boards: weighed,
    slips: grid_slips::OF_CHEAPEST,
    ..PATHS
};

pub static RICHEST: Task = Task {
    name: "max",
    function: "richestPath",
    returns: "the greatest total",
    solve: |case| best(case, u64::max),
    slips: grid_slips::OF_RICHEST,
    ..CHEAPEST
};

pub static GAME: Task = Task {
    name: "game",
    function: "firstPlayerWins",
    returns: "whether the first player wins",
    yes_or_no: true,
    solve: winning_moves,
    boards: |tier, rng| walled(tier, rng).into_iter().filter(|case| case.at(case.start) == 0).collect(),
    views: &[ONWARD],
    slips: &[super::slip::SWAPPED],
    ..PATHS
};

fn paths(case: &Case) -> Answer {
    let mut row = vec![BigUint::ZERO; case.cols];
    row[0] = 1u32.into();
    for square @ (_, col) in case.squares() {
        if case.at(square) > 0 {
            row[col] = BigUint::ZERO;
        } else if col > 0 {
            row[col] = &row[col] + &row[col - 1];
        }
    }
    Answer::Count(row.swap_remove(case.cols - 1))
}

fn best(case: &Case, pick: fn(u64, u64) -> u64) -> Answer {
    let mut totals = vec![0; case.area()];
    for square in case.squares() {
        let before = [(-1, 0), (0, -1)].into_iter().filter_map(|step| case.step(square, step));
        let best = before.map(|before| totals[case.index(before)]).reduce(pick);
        totals[case.index(square)] = best.unwrap_or(0) + u64::from(case.at(square));
    }
    Answer::Count(totals[case.area() - 1].into())
}

fn winning_moves(case: &Case) -> Answer {
    let (board, mut moves) = (case.turned(), vec![0; case.area()]);
    for square in board.squares() {
        let onward = [(-1, 0), (0, -1)].into_iter().filter_map(|step| board.step(square, step));
        moves[board.index(square)] = onward.filter(|&to| board.at(to) == 0 && moves[board.index(to)] == 0).count();
    }
    Answer::Count(moves[case.area() - 1].into())
}

fn walled(tier: Tier, rng: &mut Rng) -> Vec<Case> {
    let passable = |mut cases: Vec<Case>| {
        cases.retain(|case| paths(case).number() > 0.0);
        cases
    };
    match tier {
        Tier::Small => {
            let few = passable(random(200, 3..=7, rng, one_in::<7>));
            [every(&TINY, [0, 1]), every(&[(3, 3)], [0, 1]), open(1..=7), few].concat()
        }
        Tier::Medium => {
            let long = vec![Case::open(1, 100), Case::open(100, 1), Case::open(2, 100), Case::open(100, 3)];
            [open(8..=16), long, passable(random(30, 8..=16, rng, one_in::<7>))].concat()
        }
        Tier::Large => {
            let open = [(18, 18), (24, 24), (40, 30), (60, 60)].map(|(rows, cols)| Case::open(rows, cols));
            [open.to_vec(), passable(random(6, 30..=50, rng, one_in::<12>))].concat()
        }
    }
}

/// Never negative, as judges promise, so that a solution may rely on it.
fn weighed(tier: Tier, rng: &mut Rng) -> Vec<Case> {
    match tier {
        Tier::Small => {
            let (low, high) =
                (random(150, 1..=4, rng, |rng| rng.u32(0..4)), random(150, 2..=6, rng, |rng| rng.u32(0..10)));
            [every(&TINY, [1, 2]), low, high].concat()
        }
        Tier::Medium => random(40, 7..=16, rng, |rng| rng.u32(0..=200)),
        Tier::Large => random(4, 30..=50, rng, |rng| rng.u32(0..=200)),
    }
}
