//! A solution to the question on screen, on one board.

use super::references::references;
use super::{Run, SAMPLES, Stepped, judge, record};
use crate::bench::{Bench, spread};
use crate::checking::Request;
use crate::doubts;
use crate::question::{Allowed, Case, MAX_SIDE, Question};
use crate::report::Report;
use crate::runner::Runner;
use crate::solutions::{callables, probes_of};
use crate::tasks::Tier;

pub async fn on_a_board(request: Request, question: Question, runner: Runner) -> Stepped {
    let case = request.input.as_ref().unwrap_or(&request.settings).case(question.task, &question.rules);
    let on_show = request.settings.case(question.task, &question.rules);
    let bench = request.bench(question, runner, on_show.as_ref()).await?;
    let Some(probe) = probes_of(&bench, &callables(&bench), request.call.as_deref()).await.into_iter().next() else {
        return Err(doubts::nothing_to_call(&bench, on_show.as_ref()).await.into());
    };
    let (contract, task) = (&probe.contract, bench.question.task);
    let refusal =
        |cause: String| Report::cannot_tell(["Your code cannot be stepped through on this board.".into(), cause]);
    let case = case.ok_or_else(|| {
        refusal(format!("Use one of up to {MAX_SIDE}×{MAX_SIDE} squares, and a walk of up to 30 moves."))
    })?;
    if !bench.question.allows(&contract.allowed, &case) {
        return Err(
            refusal(format!("It cannot be told of all that is on it. {}", contract.assumed(&bench.question))).into()
        );
    }
    let run = Run { runner: &bench.runner, program: &bench.program, entry: &contract.entry };
    let written = contract.written(&case, bench.program.language);
    let (mut player, report, outcome) = record(&run, contract.input(&case, 0), &written).await;
    let is_right = |case: &Case, outcome| contract.trial(case.clone(), (task.solve)(case), outcome).is_right();
    if outcome.failure.is_none() && !bench.secret.covers(&case) {
        let samples = samples(&bench, &probe.contract.allowed);
        let others = samples.iter().map(|it| (contract.input(it, 0), references(task, it))).collect();
        let own = (references(task, &case), is_right(&case, outcome));
        judge(&run, &mut player, own, others, |at, outcome| is_right(&samples[at], outcome)).await;
    }
    Ok((player, Report { call: Some(contract.label()), ..report }))
}

/// Large enough to tell rows from columns and one end from the other, and the smallest first.
fn samples(Bench { question: Question { task, rules }, .. }: &Bench, allowed: &Allowed) -> Vec<Case> {
    let mut cases = [Tier::Small, Tier::Medium].map(|tier| task.cases(tier, rules, allowed)).concat();
    cases.retain(|it| (6..=30).contains(&it.area()) && it.moves <= 3 && (task.solve)(it).number().is_normal());
    cases.retain(|it| rules.shape.is_line() || it.rows.min(it.cols) > 2);
    cases.sort_by_key(|case| case.work());
    spread(cases, SAMPLES)
}
