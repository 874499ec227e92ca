//! Mistakes that can be made in any question, with any leaps and ends.

use num_bigint::BigInt;
use num_integer::Integer;

use super::slip::{Sign, Slip};
use crate::answer::Answer;
use crate::question::{Case, STEPS};
use crate::trial::Trial;

pub const ALL: &[Slip] = &[
    Slip {
        name: "walls-ignored",
        words: "it goes through the walls",
        sign: Sign::Answers(1, |case, _, _| case.without_walls()),
    },
    Slip {
        name: "other-moves",
        words: "it moves as in another question, and not as this one says",
        sign: Sign::Answers(2, |case, usual, version| {
            let diagonal = (version == 1 && usual == STEPS).then_some((1, 1));
            Case { leaps: usual.iter().copied().chain(diagonal).collect(), ..case.clone() }
        }),
    },
    Slip {
        name: "rows-columns-swapped",
        words: "rows and columns are mixed up, so it is right only where the board is square",
        sign: Sign::Where(|trials| {
            let (square, oblong): (Vec<_>, Vec<_>) = trials.iter().partition(|it| it.case.rows == it.case.cols);
            let open = || oblong.iter().filter(|trial| trial.answer.number() > 0.0);
            square.iter().any(|trial| trial.case.rows > 2)
                && square.iter().all(|trial| trial.is_right())
                && 3 * open().filter(|trial| !trial.is_right()).count() > open().count()
        }),
    },
    Slip {
        name: "lost-precision",
        words: "it works in floating point, which rounds, where whole numbers would be exact",
        sign: Sign::Where(|trials| {
            wrong(trials).all(|trial| matches!(trial.answer, Answer::Whole(_)) && !is_reduced(trial) && is_near(trial))
        }),
    },
    Slip {
        name: "modulus-ignored",
        words: "it gives the whole count, and not its remainder",
        sign: Sign::Where(|trials| wrong(trials).all(|trial| is_reduced(trial) && is_near(trial))),
    },
    Slip {
        name: "overflow",
        words: "its numbers have too few bits, so a large answer wraps round",
        sign: Sign::Where(|trials| divisor_of_misses(trials).is_some_and(|it| it.trailing_zeros() >= Some(8))),
    },
    Slip {
        name: "wrong-modulus",
        words: "it gives remainders, by a modulus that was not asked for",
        sign: Sign::Where(|trials| {
            divisor_of_misses(trials).is_some_and(|modulus| {
                let is_remainder = |trial: &Trial| {
                    matches!(&trial.answer, Answer::Whole(answer) if trial.given.value.whole() == Some(answer % &modulus))
                };
                modulus.trailing_zeros() < Some(16) && modulus.bits() > 16 && trials.iter().all(is_remainder)
            })
        }),
    },
    Slip {
        name: "infinity-too-small",
        words: "a number stands for infinity, and a real total can be larger",
        sign: Sign::Where(|trials| {
            let got = |trial: &Trial| trial.given.value.number().unwrap_or(f64::NAN);
            let least = wrong(trials).map(got).fold(f64::INFINITY, f64::min);
            let is_capped =
                |trial: &Trial| trial.case.cells.iter().any(|it| it.number() > 0) && got(trial) < trial.answer.number();
            // Where it begins to go wrong, it gives that number and no more than one square's besides.
            let is_round = |size: f64| (size - 1.0..=size + 200.0).contains(&least);
            [1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9].into_iter().any(is_round) && wrong(trials).all(is_capped)
        }),
    },
];

fn wrong(trials: &[Trial]) -> impl Iterator<Item = &Trial> {
    trials.iter().filter(|trial| trial.is_wrong())
}

/// The greatest number that divides every miss, if there are enough that differ for it to be no accident.
fn divisor_of_misses(trials: &[Trial]) -> Option<BigInt> {
    let miss = |trial: &Trial| match &trial.answer {
        Answer::Whole(answer) => Some(answer - trial.given.value.whole()?),
        _ => None,
    };
    let mut misses: Vec<BigInt> = wrong(trials).map(miss).collect::<Option<_>>()?;
    misses.sort();
    misses.dedup();
    (misses.len() > 1 && !wrong(trials).any(is_near))
        .then(|| misses.into_iter().fold(BigInt::ZERO, |all, miss| all.gcd(&miss)))
}

/// Whether a remainder is expected that is not the count itself.
fn is_reduced(trial: &Trial) -> bool {
    matches!(trial.expected, Answer::Whole(_)) && trial.expected != trial.answer
}

fn is_near(trial: &Trial) -> bool {
    trial.given.value.number().is_some_and(|got| (got / trial.answer.number() - 1.0).abs() < 1e-9)
}
