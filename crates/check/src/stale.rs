//! Finding what outlives its board, and spoils the answer to the next.

use crate::answer::Reading;
use crate::bench::{Bench, Pace, spread};
use crate::contract::Contract;
use crate::question::Case;
use crate::trial::Trial;

/// How many boards are tried: the very smallest, and as many others.
const IN_ONE_RUN: usize = 60;

/// A trial that fails only after other boards.
pub struct Stale {
    pub trial: Trial,
    /// One that is enough, if there is one.
    pub before: Option<Case>,
}

/// `trials` are of each board alone.
pub async fn find(bench: &Bench, contract: &Contract, pace: Pace, trials: &[Trial]) -> Option<Stale> {
    match contract.lines {
        Some(lines) if lines.counted && contract.reading == Reading::LAST_PRINTED => {
            of_program(bench, contract, pace, trials).await
        }
        None if contract.is_function() && contract.constants.is_empty() => {
            of_function(bench, contract, pace, trials).await
        }
        _ => None,
    }
}

/// Looks for leftover state in a program, by giving it several tests in one input as a judge does.
async fn of_program(bench: &Bench, contract: &Contract, pace: Pace, trials: &[Trial]) -> Option<Stale> {
    let right: Vec<&Trial> = trials.iter().filter(|trial| trial.is_right() && trial.case.area() <= 64).collect();
    let right = spread(right, bench.most_boards(pace).min(IN_ONE_RUN));
    let pairs: Vec<[&Trial; 2]> = right.windows(2).flat_map(|it| [[it[0], it[1]], [it[1], it[0]]]).collect();
    let run = bench.run_pairs(contract, &pairs.iter().map(|it| it.map(|it| &it.case)).collect::<Vec<_>>(), pace).await;
    let lines = |trial: &Trial| trial.outcome.printed.lines().filter(|line| !line.trim().is_empty()).count();
    // It may read the number of tests and not heed it.
    let is_stale =
        |(both, [_, alone]): &(Trial, [&Trial; 2])| both.has_value() && both.is_wrong() && lines(both) > lines(alone);
    let (trial, [before, _]) = run.into_iter().zip(pairs).find(is_stale)?;
    Some(Stale { trial, before: Some(before.case.clone()) })
}

/// Looks for leftover state in a function, by calling it repeatedly as a judge does.
async fn of_function(bench: &Bench, contract: &Contract, pace: Pace, trials: &[Trial]) -> Option<Stale> {
    let pace = Pace { keeps_state: true, ..pace };
    let most = bench.most_boards(pace).min(IN_ONE_RUN);
    let is_quick = |trial: &&Trial| !trial.was_stopped() && trial.outcome.steps <= 2 * pace.overhead + 10_000;
    let mut cases: Vec<Case> = trials.iter().filter(is_quick).map(|trial| trial.case.clone()).collect();
    let rest = cases.split_off(cases.len().min(most));
    cases.extend(spread(rest, most));
    let is_stale = |trial: &Trial| trial.is_wrong() && (trial.given.sentence.is_none() || trial.has_value());
    let mut run = bench.run(contract, cases, pace, 0.85).await;
    let at = run.iter().position(is_stale)?;
    let stale = run.swap_remove(at);
    for before in run.into_iter().take(at.min(bench.most_boards(Pace { keeps_state: false, ..pace }))) {
        let mut pair = bench.run(contract, vec![before.case.clone(), stale.case.clone()], pace, 0.9).await;
        if let Some(second) = pair.pop_if(|second| second.case == stale.case && is_stale(second)) {
            return Some(Stale { trial: second, before: Some(before.case) });
        }
    }
    Some(Stale { trial: stale, before: None })
}
