//! Which of the code's functions is the solution, and which input goes to which of its parameters.

use recurrence::Named;

use super::bench::{Bench, Trial};
use super::calling::Signature;
use super::problem::Case;
use super::slips::slip;
use super::starter;
use crate::bench::spread;
use crate::report::Report;

const PROBES: usize = 14;
const MAX_FUNCTIONS: usize = 6;

/// The signatures of each function that could be the solution, the likeliest first: the starter's or a judge's, and
/// then the last that no other calls.
pub fn offered(bench: &Bench) -> Vec<Vec<Signature>> {
    let (outline, starter) = (&bench.program.outline, starter::text(bench.problem, bench.program.language));
    let all = outline.functions.iter().enumerate().rev().map(|(at, it)| Signature::all(bench.problem, at, it));
    let mut all: Vec<Vec<Signature>> = all.filter(|ways| !ways.is_empty()).collect();
    let is_untouched = bench.program.code.contains(starter.trim());
    all.sort_by_cached_key(|ways| {
        let function = &outline.functions[ways[0].function];
        let is_the_starter = function.is_named(bench.problem.function());

        (is_the_starter && is_untouched, !is_the_starter && ways[0].judge.is_none(), outline.is_a_helper(function))
    });
    all.truncate(MAX_FUNCTIONS);
    all
}

/// The one with the `chosen` label. Otherwise what the code gives only chooses among those that its names leave open.
pub async fn settle(
    bench: &Bench<'_>,
    offered: &[Vec<Signature>],
    chosen: Option<&str>,
    cases: &[Case],
) -> Result<Signature, Box<Report>> {
    if let Some(picked) = offered.iter().flatten().find(|it| Some(it.label().as_str()) == chosen) {
        return Ok(picked.clone());
    }
    let probes = spread(cases.iter().filter(|case| case.is_small).cloned().collect(), PROBES);
    for ways in offered {
        if ways[0].is_sure {
            return Ok(ways[0].clone());
        }
        let mut tried = Vec::new();
        for way in ways {
            tried.push((way, bench.run(way, &probes, false, 0.15).await));
        }
        let right = |trials: &[Trial]| trials.iter().filter(|trial| trial.is_right()).count();
        let is_borne_out = |(way, trials): &&(&Signature, Vec<Trial>)| {
            4 * right(trials) >= 3 * probes.len() || slip(bench, way, trials).is_some()
        };
        let answering = Vec::from_iter(tried.iter().filter(|it| it.1.iter().any(Trial::has_value)));
        let only = if let [only] = answering[..] { Some(only) } else { tried.first().filter(|_| tried.len() == 1) };
        if let Some((way, _)) = tried.iter().rev().filter(is_borne_out).max_by_key(|it| right(&it.1)).or(only) {
            return Ok((*way).clone());
        } else if !answering.is_empty() {
            // A helper that is right must not stand in for the solution that calls it.
            break;
        }
    }
    let names = Vec::from_iter(Named::of(&bench.problem.text).0.into_iter().map(|input| input.0)).join(", ");
    let remedy = format!(
        "Write a function that takes ({names}), by those names, and returns the answer. A program that reads standard input is not taken here."
    );
    Err(Report::cannot_tell(["Knightly cannot tell how to call your code.".into(), remedy]).into())
}
