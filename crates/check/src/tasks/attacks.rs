//! The questions about knights that attack each other.

use super::Part::{Board, Marks, Size};
use super::boards::{TINY, every, one_in, open, random};
use super::knight_moves::{JUMPS, Jump};
use super::knight_slips::{MISSING, WRAPS, wrapped};
use super::slip::{SWAPPED, Sign, Slip, has};
use super::{Holds, Task, Tier, View};
use crate::case::{Case, Square};
use crate::value::Answer;
use fastrand::Rng;

pub static PAIRS: Task = Task {
    name: "pairs",
    holds: Holds::Knights,
    forms: &[&[Board], &[Board, Size], &[Marks], &[Size, Marks]],
    function: "knightsAttack",
    takes: "board",
    returns: "whether any two knights attack each other, or how many pairs do",
    yes_or_no: true,
    solve: |case| Answer::Count(looks(case, &JUMPS[..4], Case::step).into()),
    boards: with_knights,
    views: &[View { cell: Case::up_to, words: "the board cut off at that square", backwards: false }],
    slips: &[
        Slip { name: "missing-jump", words: MISSING, sign: Sign::Like(2 * 4 * 26, missing_jump) },
        Slip {
            name: "negative-index",
            words: WRAPS,
            sign: Sign::Like(3, |case, version| match version {
                0 => looks(case, &JUMPS[..4], wrapped) as f64,
                1 => looks(case, &JUMPS[4..], wrapped) as f64,
                _ => looks(case, &JUMPS, wrapped).div_ceil(2) as f64,
            }),
        },
        Slip {
            name: "pairs-twice",
            words: "each pair is counted twice, once from each knight",
            sign: Sign::Like(1, |case, _| looks(case, &JUMPS, Case::step) as f64),
        },
        SWAPPED,
    ],
};

pub static REMOVALS: Task = Task {
    name: "removals",
    function: "fewestRemovals",
    returns: "the fewest knights to take off",
    yes_or_no: false,
    solve: |case| Answer::Count(largest_matching(case).into()),
    boards: |tier, rng| match tier {
        Tier::Small => [every(&TINY, [0, 1]), random(200, 3..=4, rng, one_in::<2>)].concat(),
        Tier::Medium => random(40, 5..=7, rng, one_in::<2>),
        Tier::Large => random(4, 10..=12, rng, one_in::<2>),
    },
    slips: &[SWAPPED],
    ..PAIRS
};

pub static PLACEMENTS: Task = Task {
    name: "placements",
    forms: &[&[Size]],
    function: "countPlacements",
    takes: "rows, cols",
    returns: "the number of ways to stand knights in peace",
    solve: |case| Answer::Count(placements(case, 0, 0).into()),
    boards: |tier, _| match tier {
        Tier::Small => open(1..=3),
        Tier::Medium => open(4..=5).into_iter().filter(|case| case.area() < 25).collect(),
        Tier::Large => vec![Case::open(5, 5)],
    },
    views: &[],
    slips: &[],
    ..REMOVALS
};

/// How often a knight sees another.
fn looks(case: &Case, jumps: &[Jump], step: fn(&Case, Square, Jump) -> Option<Square>) -> usize {
    let seen = |knight| jumps.iter().filter_map(move |&jump| step(case, knight, jump));
    case.marks().into_iter().flat_map(seen).filter(|&square| case.at(square) > 0).count()
}

/// One of the four jumps down the board, or up it, gives way to any step of up to two squares, or to none.
fn missing_jump(case: &Case, version: u32) -> f64 {
    let mut jumps = JUMPS[if has(version, 0) { 4..8 } else { 0..4 }].to_vec();
    match (version as usize / 2 % 4, version as isize / 8) {
        (at, 25) => drop(jumps.remove(at)),
        (at, step) => jumps[at] = (step / 5 - 2, step % 5 - 2),
    }
    looks(case, &jumps, Case::step) as f64
}

/// By König's theorem, that is the fewest to take off.
fn largest_matching(case: &Case) -> usize {
    fn pair(case: &Case, knight: Square, seen: &mut [bool], mates: &mut [Option<Square>]) -> bool {
        JUMPS.iter().filter_map(|&jump| case.step(knight, jump)).filter(|&other| case.at(other) > 0).any(|other| {
            let at = case.index(other);
            let is_free =
                !std::mem::replace(&mut seen[at], true) && mates[at].is_none_or(|mate| pair(case, mate, seen, mates));
            if is_free {
                mates[at] = Some(knight);
            }
            is_free
        })
    }
    let (mut mates, light) = (vec![None; case.area()], |(row, col): &Square| (row + col) % 2 == 0);
    case.marks()
        .into_iter()
        .filter(light)
        .filter(|&it| pair(case, it, &mut vec![false; case.area()], &mut mates))
        .count()
}

/// Of the squares from one on, given the bits of those that are attacked.
fn placements(case: &Case, from: usize, attacked: u64) -> u64 {
    if from == case.area() {
        return 1;
    }
    let reached = JUMPS[..4].iter().filter_map(|&jump| case.step((from / case.cols, from % case.cols), jump));
    let with_a_knight = || placements(case, from + 1, reached.fold(attacked, |bits, to| bits | 1 << case.index(to)));
    placements(case, from + 1, attacked) + if attacked >> from & 1 == 0 { with_a_knight() } else { 0 }
}

fn with_knights(tier: Tier, rng: &mut Rng) -> Vec<Case> {
    let two = |(rows, cols): (usize, usize)| {
        let pairs = (0..rows * cols).flat_map(|first| (0..first).map(move |second| [first, second]));
        pairs.map(move |pair| Case::filled(rows, cols, |(row, col)| pair.contains(&(row * cols + col)).into()))
    };
    match tier {
        Tier::Small => {
            let pairs = [(3, 3), (3, 4), (4, 3), (4, 4)].into_iter().flat_map(two).collect();
            [every(&TINY, [0, 1]), pairs, random(150, 3..=8, rng, one_in::<8>)].concat()
        }
        Tier::Medium => [random(30, 9..=14, rng, one_in::<20>), random(10, 9..=14, rng, one_in::<3>)].concat(),
        Tier::Large => {
            let one_colour = Case::filled(24, 24, |(row, col)| u32::from((row + col) % 2 == 0));
            [vec![one_colour], random(2, 24..=30, rng, one_in::<4>)].concat()
        }
    }
}
