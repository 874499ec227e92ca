//! The questions about knights that attack each other.

use std::collections::BTreeMap;

use super::Part::{Board, Marks, Size};
use super::dealer::{Dealer, TINY, one_in};
use super::knight_slips::{MISSING, WRAPS, wrapped};
use super::slip::{Sign, Slip, has};
use super::{Holds, Task, Tier, View};
use crate::answer::Answer;
use crate::question::{Case, Cell, JUMPS, Leap, Square};

const EITHER: [Cell; 2] = [Cell::EMPTY, Cell::Knight];

pub static PAIRS: Task = Task {
    name: "pairs",
    holds: Holds::Knights,
    parts: &[Board],
    forms: &[&[Board], &[Board, Size], &[Marks], &[Size, Marks]],
    function: "knightsAttack",
    returns: "whether any two knights attack each other, or how many pairs do",
    counts: false,
    yes_or_no: true,
    side: 30,
    moves: 0,
    solve: |case| Answer::count(looks(case, &JUMPS[..4], Case::step)),
    boards: with_knights,
    views: &[View {
        cell: |case, (row, col)| case.keeping(&Vec::from_iter(0..=row), &Vec::from_iter(0..=col)),
        solve: None,
        words: "the board cut off at that square",
        backwards: false,
        looks_ahead: false,
    }],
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
    ],
};

pub static REMOVALS: Task = Task {
    name: "removals",
    function: "fewestRemovals",
    returns: "the fewest knights to take off",
    yes_or_no: false,
    side: 12,
    solve: |case| Answer::count(largest_matching(case)),
    boards: |tier, dealer| {
        let mut crowded = |count, sides| dealer.random(count, sides, 0..=0, one_in(2, Cell::Knight));
        match tier {
            Tier::Small => [crowded(200, 3..=4), dealer.every(&TINY, EITHER)].concat(),
            Tier::Medium => crowded(40, 5..=7),
            Tier::Large => [crowded(3, 10..=11), crowded(1, 12..=12)].concat(),
        }
    },
    slips: &[],
    ..PAIRS
};

pub static PLACEMENTS: Task = Task {
    name: "placements",
    parts: &[],
    forms: &[&[Size], &[Board], &[Size, Marks]],
    function: "countPlacements",
    returns: "the number of ways to stand them so that none attacks another",
    counts: true,
    side: 5,
    solve: |case| Answer::count(placements(case)),
    boards: to_fill,
    views: &[],
    ..REMOVALS
};

/// How often a knight sees another.
fn looks(case: &Case, jumps: &[Leap], step: fn(&Case, Square, Leap) -> Option<Square>) -> usize {
    let seen = |knight| jumps.iter().filter_map(move |&jump| step(case, knight, jump));
    case.marks().into_iter().flat_map(seen).filter(|&square| case.at(square).is_marked()).count()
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

/// The size of a largest matching, which by König's theorem is the fewest knights to take off.
fn largest_matching(case: &Case) -> usize {
    fn pair(case: &Case, knight: Square, seen: &mut [bool], mates: &mut [Option<Square>]) -> bool {
        case.onward(knight).filter(|&other| case.at(other).is_marked()).any(|other| {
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

/// Square by square, by the bits of the later squares that are attacked and by how many pieces stand.
fn placements(case: &Case) -> u64 {
    let mut ways = BTreeMap::from([((0u64, 0), 1)]);
    for square in case.squares() {
        let ahead = case.onward(square).filter_map(|to| case.index(to).checked_sub(case.index(square)));
        let attacks = ahead.fold(0, |bits, ahead| bits | 1 << ahead);
        for ((attacked, stood), count) in std::mem::take(&mut ways) {
            *ways.entry((attacked >> 1, stood)).or_default() += count;
            if attacked & 1 == 0 && !case.is_wall(square) {
                *ways.entry(((attacked | attacks) >> 1, stood + 1)).or_default() += count;
            }
        }
    }
    ways.into_iter().filter(|((_, stood), _)| case.pieces.is_none_or(|it| it == *stood)).map(|(_, count)| count).sum()
}

fn to_fill(tier: Tier, dealer: &mut Dealer<'_>) -> Vec<Case> {
    let mut cases = match tier {
        Tier::Small => [dealer.all_open(1..=3), dealer.random(60, 2..=3, 0..=0, |_| Cell::EMPTY)].concat(),
        Tier::Medium => [dealer.all_open(4..=5), dealer.random(12, 4..=4, 0..=0, |_| Cell::EMPTY)].concat(),
        Tier::Large => return with_pieces(vec![dealer.open((5, 5))], dealer),
    };
    cases.retain(|case| case.area() < 25);
    with_pieces(cases, dealer)
}

fn with_pieces(cases: Vec<Case>, dealer: &Dealer<'_>) -> Vec<Case> {
    let counts: Vec<_> = dealer.rules.pieces.map_or(vec![None], |_| dealer.allowed.pieces.clone().map(Some).collect());
    cases.iter().flat_map(|case| counts.iter().map(|&pieces| Case { pieces, ..case.clone() })).collect()
}

fn with_knights(tier: Tier, dealer: &mut Dealer<'_>) -> Vec<Case> {
    let mut random = |count, sides, sparseness| dealer.random(count, sides, 0..=0, one_in(sparseness, Cell::Knight));
    match tier {
        Tier::Small => {
            let mut cases = [random(150, 3..=8, 8), dealer.every(&TINY, EITHER)].concat();
            for size @ (rows, cols) in [(3, 3), (3, 4), (4, 3), (4, 4)] {
                let pairs = (0..rows * cols).flat_map(|first| (0..first).map(move |second| [first, second]));
                cases.extend(pairs.map(|pair| dealer.board(size, |_, at| EITHER[usize::from(pair.contains(&at))])));
            }
            cases
        }
        Tier::Medium => [random(30, 9..=14, 20), random(10, 9..=14, 3)].concat(),
        Tier::Large => {
            let crowded = [random(1, 24..=29, 4), random(1, 30..=30, 4)].concat();
            let one_colour = dealer.board((23, 23), |_, at| EITHER[at % 2]);
            [crowded, vec![one_colour]].concat()
        }
    }
}
