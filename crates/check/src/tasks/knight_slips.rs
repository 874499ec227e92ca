//! Wrong solutions for a knight.

use super::knight_moves::{at_end, chance, fewest_moves, last_layer};
use super::slip::{Sign, Slip, has};
use crate::question::{Case, JUMPS, Leap, Square};
use crate::trial::Trial;

pub const WRAPS: &str = "a negative index does not fail, but wraps round to the other side of the board";
pub const RUNS_TOGETHER: &str = "a key joins its numbers with nothing between them, so 1,12 and 11,2 look the same";
pub const MISSING: &str = "one of the knight's jumps is missing or mistyped";

/// Each jump in turn gives way to any step of up to two squares, or to none.
const MISTYPED: u32 = 8 * 26;
const HALVES: u32 = 256;

pub const OF_WALKS: &[Slip] = &[
    missing_jump::<false>(),
    one_move_short::<false>(),
    in_place::<false>(),
    negative_index::<false>(),
    shared_rows::<false>(),
    KEY_WITHOUT_MOVES,
    KEY_WITHOUT_SEPARATOR,
    Slip {
        name: "at-most-moves",
        words: "it counts walks of at most that many moves, not of exactly that many",
        sign: Sign::Like(2, at_most),
    },
];

pub const OF_SURVIVAL: &[Slip] = &[
    missing_jump::<true>(),
    one_move_short::<true>(),
    in_place::<true>(),
    negative_index::<true>(),
    shared_rows::<true>(),
    KEY_WITHOUT_MOVES,
    KEY_WITHOUT_SEPARATOR,
    Slip {
        name: "lost-precision",
        words: "the chance is rounded, or divided as whole numbers are",
        sign: Sign::Like(7, |case, version| {
            let (chance, scale) = (chance(case, &last_layer(case, &JUMPS)), 10f64.powi(version as i32 / 2 + 2));
            match version {
                6 => chance.floor(),
                _ if has(version, 0) => (chance * scale).round() / scale,
                _ => (chance * scale).round_ties_even() / scale,
            }
        }),
    },
];

pub const OF_SHORTEST: &[Slip] = &[
    Slip {
        name: "missing-jump",
        words: MISSING,
        sign: Sign::Like(MISTYPED + HALVES, |case, version| {
            fewest_moves(case, &other_jumps(version)).map_or(f64::INFINITY, f64::from)
        }),
    },
    Slip {
        name: "zero-for-unreachable",
        words: "it gives 0 where there is no way, which cannot be told from being there already",
        sign: Sign::Like(1, |case, _| fewest_moves(case, &JUMPS).map_or(0.0, f64::from)),
    },
    Slip {
        name: "squares-for-moves",
        words: "it counts the squares of the walk, which are one more than its moves",
        sign: Sign::Like(1, |case, _| fewest_moves(case, &JUMPS).map_or(f64::INFINITY, |moves| f64::from(moves + 1))),
    },
    KEY_WITHOUT_SEPARATOR,
];

/// A memo keyed without the moves, whose values depend on the order of the jumps. No square is met with two numbers of
/// moves left before the third move, and a square of the wrong colour is never reached.
const KEY_WITHOUT_MOVES: Slip = Slip {
    name: "key-without-moves",
    words: "the memo's key leaves out the moves, so a square's first answer is used for all",
    sign: Sign::Where(|trials| {
        let longer =
            || trials.iter().filter(|trial| trial.case.moves > 3 && trial.case.rows > 3 && trial.answer.number() > 0.0);
        trials.iter().all(|trial| trial.is_right() || trial.case.moves > 2 && trial.has_value())
            && 2 * longer().filter(|trial| !trial.is_right()).count() > longer().count()
    }),
};

/// Numbers of one digit cannot run together.
const KEY_WITHOUT_SEPARATOR: Slip = Slip {
    name: "key-without-separator",
    words: RUNS_TOGETHER,
    sign: Sign::Where(|trials| {
        let is_long = |trial: &Trial| trial.case.rows > 10;
        trials.iter().all(|trial| trial.is_right() || is_long(trial) && trial.has_value())
    }),
};

pub fn other_jumps(version: u32) -> Vec<Leap> {
    let mut jumps = JUMPS.to_vec();
    if let Some(kept) = version.checked_sub(MISTYPED) {
        // Of those with several missing, only the likely ones: half of them.
        return (0..8).filter(|&at| has(kept, at) || kept.count_ones() != 4).map(|at| JUMPS[at as usize]).collect();
    }
    match (version as usize % 8, version as isize / 8) {
        (at, 25) => drop(jumps.remove(at)),
        (at, step) => jumps[at] = (step / 5 - 2, step % 5 - 2),
    }
    jumps
}

/// The walks to the target, or the chance of staying on.
fn read<const CHANCE: bool>(case: &Case, layer: &[f64]) -> f64 {
    if CHANCE { chance(case, layer) } else { at_end(case, case.target, layer) }
}

const fn missing_jump<const CHANCE: bool>() -> Slip {
    let solve = |case: &Case, version| read::<CHANCE>(case, &last_layer(case, &other_jumps(version)));
    Slip { name: "missing-jump", words: MISSING, sign: Sign::Like(MISTYPED + HALVES, solve) }
}

const fn one_move_short<const CHANCE: bool>() -> Slip {
    let solve = |case: &Case, _| {
        let shorter = Case { moves: case.moves.saturating_sub(1), ..case.clone() };
        if case.moves == 0 { f64::NAN } else { read::<CHANCE>(&shorter, &last_layer(&shorter, &JUMPS)) }
    };
    Slip { name: "one-move-short", words: "the last move is not made, or not checked", sign: Sign::Like(1, solve) }
}

/// The choice: a walk ends as soon as it comes to the target.
fn at_most(case: &Case, version: u32) -> f64 {
    let (mut layer, mut total) = (first_layer(case), 0.0);
    for _ in 0..=case.moves {
        total += at_end(case, case.target, &layer);
        case.squares_at(case.target).for_each(|end| layer[case.index(end)] *= f64::from(!has(version, 0)));
        layer = case.squares().map(|square| case.onward(square).map(|from| layer[case.index(from)]).sum()).collect();
    }
    total
}

fn first_layer(case: &Case) -> Vec<f64> {
    case.squares().map(|square| f64::from(case.is_at(case.start, square))).collect()
}

/// Makes each layer by `advance`, which is given the share that one jump has. The first choice: it works back from the
/// target, or from every square.
fn sweep<const CHANCE: bool>(case: &Case, version: u32, advance: impl Fn(&mut Vec<f64>, f64)) -> f64 {
    let ends = if has(version, 0) { case.reversed() } else { case.clone() };
    let mut layer = first_layer(&ends);
    for _ in 0..case.moves {
        advance(&mut layer, if CHANCE { 0.125 } else { 1.0 });
    }
    at_end(case, ends.target, &layer)
}

/// The choices: each square gives, not takes; it keeps what it had.
const fn in_place<const CHANCE: bool>() -> Slip {
    let solve = |case: &Case, version| {
        sweep::<CHANCE>(case, version, |layer, share| {
            for square in case.squares() {
                let (at, others) = (case.index(square), case.onward(square).map(|other| case.index(other)));
                let (own, kept) = (layer[at], layer[at] * f64::from(has(version, 2)));
                if has(version, 1) {
                    others.for_each(|other| layer[other] += own * share);
                    layer[at] = kept;
                } else {
                    layer[at] = kept + others.map(|other| layer[other] * share).sum::<f64>();
                }
            }
        })
    };
    let words = "one layer is updated in place, so a move reads what the same move has just written";
    Slip { name: "layer-in-place", words, sign: Sign::Like(8, solve) }
}

/// Python's reading of an index that is only checked against the far side.
pub fn wrapped(case: &Case, (row, col): Square, (down, right): Leap) -> Option<Square> {
    let wrap = |at: isize, side: usize| {
        usize::try_from(if at < 0 { at + side as isize } else { at }).ok().filter(|&at| at < side)
    };
    Some((wrap(row as isize + down, case.rows)?, wrap(col as isize + right, case.cols)?))
}

/// The choice: each square gives, not takes.
const fn negative_index<const CHANCE: bool>() -> Slip {
    let solve = |case: &Case, version| {
        sweep::<CHANCE>(case, version, |layer, share| {
            let before = std::mem::replace(layer, vec![0.0; case.area()]);
            for square in case.squares() {
                for other in JUMPS.into_iter().filter_map(|jump| wrapped(case, square, jump)) {
                    let (from, to) = if has(version, 1) { (square, other) } else { (other, square) };
                    layer[case.index(to)] += before[case.index(from)] * share;
                }
            }
        })
    };
    Slip { name: "negative-index", words: WRAPS, sign: Sign::Like(4, solve) }
}

/// What is written to a square is written to its whole column. The choices: the first layer's rows are its own; a sum is
/// assigned, not added.
const fn shared_rows<const CHANCE: bool>() -> Slip {
    let solve = |case: &Case, version| {
        let is_first = std::cell::Cell::new(!has(version, 1));
        let value = sweep::<CHANCE>(case, version, |layer, share| {
            let column = |col: usize| (0..case.rows).map(|row| layer[case.index((row, col))]).fold(0.0, f64::max);
            let before: Vec<f64> =
                if is_first.take() { case.squares().map(|(_, col)| column(col)).collect() } else { layer.clone() };
            let mut row = vec![0.0; case.cols];
            for square @ (_, col) in case.squares() {
                let sum: f64 = case.onward(square).map(|other| before[case.index(other)] * share).sum();
                row[col] = sum + if has(version, 2) { 0.0 } else { row[col] };
            }
            *layer = row.repeat(case.rows);
        });
        if case.moves == 0 { f64::NAN } else { value }
    };
    let words = "a layer's rows are all one list, as [[0] * n] * n and fill([]) make them";
    Slip { name: "shared-rows", words, sign: Sign::Like(8, solve) }
}
