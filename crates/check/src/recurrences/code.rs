//! The verdict on a learner's code, against a recurrence.

use engine::count::counted;
use engine::table::Value;
use recurrence::limits::SMALL_STEPS;

use super::bench::{Bench, Trial};
use super::calling::Signature;
use super::problem::{Case, Problem};
use super::shrinking::{simpler, size};
use super::signatures;
use super::slips::slip;
use crate::answer::Value as Given;
use crate::bench::spread;
use crate::causes;
use crate::report::{Report, Smallest, Verdict};
use crate::runner::Runner;
use crate::source::Language;
use crate::verdict::{known_mistake, outlives, said, too_much, wrong_answer};

const MAX_SHRINKS: usize = 60;
const IN_ONE_RUN: usize = 60;

pub async fn check(
    problem: &Problem,
    code: &str,
    language: Language,
    chosen: Option<String>,
    runner: &Runner,
) -> Report {
    let bench = match Bench::new(problem, code, language, runner).await {
        Ok(bench) => bench,
        Err(report) => return *report,
    };
    let (cases, offered) = (problem.cases(runner).await, signatures::offered(&bench));
    let calls: Vec<String> = offered.iter().flatten().map(Signature::label).collect();
    let report = match signatures::settle(&bench, &offered, chosen.as_deref(), &cases).await {
        Ok(signature) => {
            let report = judge(&bench, &signature, &cases).await;
            Report { call: Some(signature.label()), assumed: Some(signature.assumed()), ..report }
        }
        Err(report) => *report,
    };
    Report { calls, ..report }
}

async fn judge(bench: &Bench<'_>, signature: &Signature, cases: &[Case]) -> Report {
    let (small, others): (Vec<Case>, Vec<Case>) = cases.iter().cloned().partition(|case| case.is_small);
    let mut trials = Vec::new();
    for (cases, progress) in [(&small, 0.3), (&others, 0.6), (&bench.problem.large_cases(), 0.7)] {
        if trials.iter().all(Trial::is_right) {
            trials.extend(bench.run(signature, cases, false, progress).await);
        }
    }
    let boards = trials.iter().filter(|trial| !trial.outcome.was_stopped()).count();
    let inputs = counted(boards as u64, "input");
    let report = if let Some(first) = trials.iter().find(|trial| trial.has_failed()) {
        let smallest = shrink(bench, signature, first.clone()).await;
        trials.push(smallest.clone());
        failed(bench, signature, &smallest, &trials)
    } else if let Some(stale) = stale(bench, signature, &small).await {
        stale
    } else if let Some(Trial { call, outcome }) = trials.iter().find(|trial| !trial.is_right()) {
        too_much(&inputs, &abridged_call(&bench.written(signature, call)), outcome)
    } else if boards == 0 {
        Report::cannot_tell(["No input could be given to your code.".into()])
    } else {
        let sentences =
            [format!("Your code passed on {inputs}."), "That is no proof, but they went from the smallest up.".into()];
        Report::saying(Verdict::Passed, sentences)
    };
    Report { boards, ..report }
}

async fn shrink(bench: &Bench<'_>, signature: &Signature, mut smallest: Trial) -> Trial {
    for _ in 0..MAX_SHRINKS {
        let others = simpler(&smallest.call.case.inputs, bench.problem.classic.is_some()).into_iter().take(IN_ONE_RUN);
        let cases = Vec::from_iter(others.filter_map(|inputs| bench.problem.case(inputs, SMALL_STEPS)));
        // An error on a smaller input is another mistake than a wrong answer.
        let is_smaller = |trial: &Trial| {
            trial.has_failed()
                && trial.outcome.failure.is_some() == smallest.outcome.failure.is_some()
                && size(&trial.call.case.inputs) < size(&smallest.call.case.inputs)
        };
        match bench.run(signature, &cases, false, 0.8).await.into_iter().find(is_smaller) {
            Some(trial) => smallest = trial,
            None => break,
        }
    }
    smallest
}

/// Looks for a wrong answer caused by leftover state, by calling the function repeatedly as a judge does.
async fn stale(bench: &Bench<'_>, signature: &Signature, cases: &[Case]) -> Option<Report> {
    let run = bench.run(signature, &spread(cases.into(), IN_ONE_RUN), true, 0.85).await;
    let at = run.iter().position(|trial| !trial.is_right())?;
    let (mut trial, mut after) = (run[at].clone(), None);
    for before in &run[..at] {
        let mut pair = bench.run(signature, &[before.call.case.clone(), trial.call.case.clone()], true, 0.9).await;
        if let Some(second) = pair.pop().filter(|second| !second.is_right()) {
            (trial, after) = (second, Some(bench.problem.settings_for(&before.call.case.inputs)));
            break;
        }
    }
    let (call, got) =
        (bench.written(signature, &trial.call), Some(said(&trial.outcome.returned)).filter(|it| !it.is_empty()));
    let does = got.as_ref().map_or_else(|| "throws an error".into(), |got| format!("gives {got}"));
    let headline = format!("Your code is right on {call} alone, but {does} there after another call.");
    let smallest = bench.problem.smallest(&trial.call.case.inputs, &call, got, &trial.call.expected);
    Some(Report {
        mistake: Some("memo-outlives-board"),
        smallest: Some(Smallest { after, ..smallest }),
        ..Report::saying(Verdict::Wrong, [headline, outlives("input")])
    })
}

fn failed(bench: &Bench<'_>, signature: &Signature, Trial { call, outcome }: &Trial, trials: &[Trial]) -> Report {
    let (written, got) = (abridged_call(&bench.written(signature, call)), said(&outcome.returned));
    let mut report = match (&outcome.failure, bench.problem.told(&call.case.inputs, &call.expected)) {
        (Some(failure), _) if failure.is_something_missing() => {
            return causes::missing(failure, bench.program.language);
        }
        (Some(failure), _) => causes::thrown(&written, outcome, failure),
        _ if trials.iter().all(|it| Given::read(&it.outcome.returned) == Given::Nothing)
            && !outcome.printed.is_empty() =>
        {
            return Report::cannot_tell([
                "Your function prints, but returns nothing.".into(),
                "Return the answer.".into(),
            ]);
        }
        (None, answer) => {
            wrong_answer(&written, &got, answer, matches!(call.expected, Value::Infinity | Value::MinusInfinity))
        }
    };
    let gives_infinity = Given::read(&outcome.returned).number().is_some_and(f64::is_infinite);
    if let Some(judge) = signature.judge.filter(|_| gives_infinity && call.expected.small() == Some(-1)) {
        report.sentences.push(format!("Where there is no way, {} asks for -1.", judge.setter));
    }
    if let Some((name, words)) = slip(bench, signature, trials) {
        report.mistake = Some(name);
        report.sentences.push(known_mistake("input", &words));
    }
    let (got, is_told) = (outcome.failure.is_none().then_some(got), !report.inconclusive);
    Report {
        smallest: is_told.then(|| bench.problem.smallest(&call.case.inputs, &written, got, &call.expected)),
        ..report
    }
}

/// A call on a large input is cut short.
fn abridged_call(call: &str) -> String {
    engine::text::abridged(call, 120)
}
