//! Trying one contract on hundreds of boards, and making a failure as small as it goes.

use crate::bench::{Bench, Pace, spread};
use crate::contract::Contract;
use crate::probe::Probe;
use crate::question::{Case, Question};
use crate::stale::{self, Stale};
use crate::tasks::Tier;
use crate::trial::Trial;

/// Boards with more reads than this are tried only when all others have passed.
const QUICK_WORK: u64 = 25_000;
const MAX_SHRINKS: usize = 80;
/// The most simplifications of a board that are tried at a time.
const MAX_SIMPLER: usize = 150;

pub struct Finding {
    pub contract: Contract,
    pub pace: Pace,
    pub trials: Vec<Trial>,
    pub end: End,
}

pub enum End {
    Passed,
    /// The code failed on this board, the smallest that was found.
    Failed(Box<Trial>),
    Stale(Box<Stale>),
    /// The code was stopped on this board, which is not a small one.
    Stopped(Box<Trial>),
    /// On this board the code says something that it says on no other, which may or may not be the answer.
    Unclear(Box<Trial>),
}

pub async fn search(bench: &Bench, probe: Probe, on_show: Option<&Case>) -> Finding {
    let Probe { contract, pace, .. } = probe;
    let mut finding = Finding { contract, pace, trials: Vec::new(), end: End::Passed };
    let [small, mut medium, mut large] = [Tier::Small, Tier::Medium, Tier::Large].map(|it| boards(bench, &finding, it));
    let is_new = |case: &&Case| [&small, &medium, &large].iter().all(|cases| !cases.contains(case));
    let on_show = on_show.filter(is_new).filter(|case| bench.question.allows(&finding.contract.allowed, case));
    medium.extend(on_show.cloned());
    // One large board shows at once that code is too slow, where each of many medium ones would take a while.
    let first_large: Vec<Case> = large.drain(..large.len().min(1)).collect();
    let largest = large.split_off(large.partition_point(|case| case.work() <= QUICK_WORK));
    let batches = [
        (Tier::Small, small, 0.15),
        (Tier::Medium, first_large.clone(), 0.35),
        (Tier::Medium, medium, 0.4),
        (Tier::Large, large, 0.55),
        (Tier::Large, largest, 0.65),
    ];
    for (tier, cases, progress) in batches {
        finding.trials.extend(bench.run(&finding.contract, cases, pace, progress).await);
        finding.contract.settle_form(&mut finding.trials);
        let is_going_on = !finding.trials.iter().any(Trial::was_stopped);
        let has_failed = |trial: &&Trial| match tier {
            Tier::Small => finding.is_clearly_wrong(trial) || trial.was_stopped(),
            // A medium board may fail too, and is nearer to the smallest; and one miss is too few to name a mistake by.
            Tier::Medium if is_going_on && first_large.contains(&trial.case) => false,
            _ => finding.is_clearly_wrong(trial),
        };
        if let Some(failed) = finding.trials.iter().filter(has_failed).min_by_key(|trial| trial.case.rank()) {
            finding.end = failure(bench, &finding, failed.clone()).await;
            return finding;
        }
        if let Some(stopped) = finding.trials.iter().find(|trial| trial.was_stopped()) {
            finding.end = End::Stopped(Box::new(stopped.clone()));
            break;
        }
    }
    if let Some(stale) = stale::find(bench, &finding.contract, pace, &finding.trials).await {
        finding.end = End::Stale(Box::new(stale));
    } else if let Some(unclear) = finding.trials.iter().find(|trial| trial.is_wrong()) {
        finding.end = End::Unclear(Box::new(unclear.clone()));
    }
    finding
}

fn boards(bench: &Bench, finding: &Finding, tier: Tier) -> Vec<Case> {
    let (Question { task, rules }, allowed) = (&bench.question, &finding.contract.allowed);
    let mut cases = task.cases(tier, rules, allowed);
    let most = bench.most_boards(finding.pace);
    let rest = cases.split_off(cases.len().min(most / 2));
    cases.extend(spread(rest, most - most / 2));
    cases
}

impl Finding {
    /// A sentence is understood only if it is worded as one that held a right answer.
    fn is_clearly_wrong(&self, trial: &Trial) -> bool {
        let mut right = self.trials.iter().filter(|trial| trial.is_right()).peekable();
        trial.is_wrong()
            && trial
                .given
                .wording()
                .is_none_or(|own| right.peek().is_none() || right.any(|it| it.given.wording().as_ref() == Some(&own)))
    }
}

async fn failure(bench: &Bench, finding: &Finding, failed: Trial) -> End {
    let (contract, pace) = (&finding.contract, finding.pace);
    let smallest = shrink(bench, finding, failed).await;
    if pace.keeps_state {
        let alone = bench.run(contract, vec![smallest.case.clone()], Pace { keeps_state: false, ..pace }, 0.9).await;
        if alone.iter().all(Trial::is_right) {
            let stale = stale::find(bench, contract, pace, &finding.trials).await;
            return End::Stale(Box::new(stale.unwrap_or(Stale { trial: smallest, before: None })));
        }
    }
    End::Failed(Box::new(smallest))
}

async fn shrink(bench: &Bench, finding: &Finding, mut smallest: Trial) -> Trial {
    let (question, contract) = (&bench.question, &finding.contract);
    let most = bench.most_boards(finding.pace);
    for _ in 0..MAX_SHRINKS.min(most) {
        let is_known = |case: &Case| finding.trials.iter().any(|trial| trial.case == *case && trial.is_right());
        let mut simpler = smallest.case.simpler();
        simpler.sort_by_cached_key(Case::rank);
        let simpler = simpler.into_iter().filter(|case| question.allows(&contract.allowed, case) && !is_known(case));
        let trials = bench.run(contract, simpler.take(MAX_SIMPLER.min(most)).collect(), finding.pace, 0.8).await;
        let fails_alike =
            |trial: &Trial| finding.is_clearly_wrong(trial) || smallest.was_stopped() && trial.was_stopped();
        match trials.into_iter().find(fails_alike) {
            Some(trial) => smallest = trial,
            None => break,
        }
    }
    smallest
}
