//! Trying one call on hundreds of boards, and making a failure as small as it goes.

use crate::bench::{Bench, Patience};
use crate::call::Call;
use crate::case::Case;
use crate::entry::{Probe, spread};
use crate::tasks::Tier;
use crate::trial::Trial;

/// Code that takes long to set itself up is tried on fewer boards, so that each tier takes about this long.
const TIER_MS: f64 = 2_500.0;
const STEPS_PER_MS: f64 = 5_000.0;
const FEWEST_BOARDS: usize = 12;
const MAX_SHRINKS: usize = 80;
/// Of a large board's simpler ones, only so many are tried at a time.
const MAX_SIMPLER: usize = 150;

#[derive(Clone, Debug)]
pub struct Finding {
    pub call: Call,
    pub trials: Vec<Trial>,
    pub end: End,
}

#[derive(Clone, Debug)]
pub enum End {
    Passed,
    /// On this board, which is the smallest that was found.
    Failed(Box<Trial>),
    /// It was stopped on this board, which is not a small one.
    Slow(Box<Trial>),
}

pub async fn search(bench: &Bench, probe: Probe) -> Finding {
    let Probe { call, trials: probed, .. } = probe;
    let mut times: Vec<f64> =
        probed.iter().map(|trial| (trial.outcome.steps + trial.outcome.setup) / STEPS_PER_MS).collect();
    times.sort_by(f64::total_cmp);
    let most = ((TIER_MS / times.get(times.len() / 2).unwrap_or(&0.0).max(0.1)) as usize).max(FEWEST_BOARDS);
    let cases = |tier| {
        let fitting: Vec<Case> =
            bench.task.cases(tier).into_iter().filter(|case| bench.task.fits(&call, case)).collect();
        // The very smallest always.
        let (first, rest) = fitting.split_at(fitting.len().min(FEWEST_BOARDS));
        [first.to_vec(), spread(rest.to_vec(), most)].concat()
    };
    let mut trials = bench.run_fairly(&call, cases(Tier::Small), 0.15).await;
    let mut failed = trials.iter().find(|trial| !trial.is_right()).cloned();
    let mut slow = None;
    if failed.is_none() {
        let large = bench.run_fairly(&call, cases(Tier::Large), 0.55).await;
        slow = large.iter().find(|trial| trial.was_stopped()).cloned();
        let medium = match slow {
            Some(_) => bench.run(&call, cases(Tier::Medium), Patience::Brief, 0.7).await,
            None => bench.run_fairly(&call, cases(Tier::Medium), 0.7).await,
        };
        slow = slow.or_else(|| medium.iter().find(|trial| trial.was_stopped()).cloned());
        trials.extend(medium.into_iter().chain(large));
        failed = trials.iter().filter(|trial| trial.is_wrong()).min_by_key(|trial| trial.case.rank()).cloned();
    }
    let end = match (failed, slow) {
        (Some(trial), _) => End::Failed(Box::new(shrink(bench, &call, trial, &trials).await)),
        (None, Some(trial)) => End::Slow(Box::new(trial)),
        (None, None) => End::Passed,
    };
    Finding { call, trials, end }
}

async fn shrink(bench: &Bench, call: &Call, mut smallest: Trial, tried: &[Trial]) -> Trial {
    for _ in 0..MAX_SHRINKS {
        let mut simpler = bench.task.simpler(&smallest.case);
        simpler.retain(|case| bench.task.fits(call, case) && tried.iter().all(|it| it.case != *case || !it.is_right()));
        simpler.sort_by_key(Case::rank);
        simpler.truncate(MAX_SIMPLER);
        let fails_alike = |trial: &Trial| if smallest.was_stopped() { !trial.is_right() } else { trial.is_wrong() };
        match bench.run(call, simpler, Patience::Full, 0.85).await.into_iter().find(fails_alike) {
            Some(trial) => smallest = trial,
            None => break,
        }
    }
    smallest
}
