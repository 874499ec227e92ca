//! One check, from the request to the report.

use serde::Deserialize;

use crate::bench::{Bench, Patience};
use crate::call::Call;
use crate::comparison::{self, Settings};
use crate::entry::{Callable, Probe, Role, best_call, callables};
use crate::report::{Report, Table};
use crate::runner::{Entry, Runner};
use crate::search::{End, Finding, search};
use crate::secret::Secret;
use crate::source::{Language, cleaned};
use crate::tasks::Task;
use crate::value::{Answer, Value, words};
use crate::{candidates, causes, printed, verdict};

const MAX_OFFERED: usize = 40;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Request {
    pub code: String,
    /// Without one, the code is a table that a program printed.
    pub language: Option<Language>,
    /// The label of the call that the learner chose.
    pub call: Option<String>,
    /// Only the table of the board on show is wanted.
    #[serde(default)]
    pub only_table: bool,
    /// What is hidden of the board on show, in the words of the setting.
    #[serde(default)]
    pub hide: String,
    /// The question, and the board on show.
    pub settings: Settings,
}

pub async fn check(request: Request, task: &'static Task, runner: Runner) -> Report {
    let on_show = request.settings.case(task);
    let secret = Secret::new(&request.hide, task, request.settings.size, on_show.as_ref());
    let Some(language) = request.language else {
        return printed::compare(task, on_show, &request.code, &secret);
    };
    let (code, bench) = (cleaned(&request.code), Bench { runner, task, language, secret });
    let outline = match bench.runner.outline(&code).await {
        Ok(outline) => outline,
        Err(failure) => return causes::unread(&failure, &code, language),
    };
    let mut callables = callables(task, &outline);
    let mut calls: Vec<String> = Vec::new();
    for label in callables.iter().flat_map(|callable| &callable.calls).map(Call::label) {
        calls.extend((!calls.contains(&label)).then_some(label));
    }
    if let Some(chosen) = request.call.filter(|chosen| calls.contains(chosen)) {
        callables.iter_mut().for_each(|callable| callable.calls.retain(|call| call.label() == chosen));
        callables.retain(|callable| !callable.calls.is_empty());
    }
    calls.truncate(MAX_OFFERED);
    if request.only_table {
        return Report { table: table_alone(&bench, &callables, &request.settings).await, ..Report::default() };
    }
    let (finding, solutions) = match find(&bench, &callables).await {
        Ok(found) => found,
        Err(Some(probe)) => return Report { calls, ..causes::unanswered(&probe, task) },
        Err(None) => {
            let report = on_its_own_board(&bench, &request.settings).await;
            return report.unwrap_or_else(|| causes::nothing_to_call(&outline, task));
        }
    };
    // Code for another piece or other steps fails our boards, and may be right on its own. So may a script that has
    // lists of its own, which were written for its size.
    let has_own_lists = matches!(&finding.call.entry, Entry::Program { constants } if !constants.is_empty()
        && outline.constants.iter().any(|it| it.depth == 2 && !constants.contains(&it.name)));
    if let End::Failed(trial) | End::Slow(trial) = &finding.end
        && (has_own_lists || !request.settings.is_usual(task))
        && let Some(mut report) = on_its_own_board(&bench, &request.settings).await
    {
        if request.settings.is_usual(task) {
            report.sentences[1] = verdict::differs_elsewhere(trial);
        }
        return report;
    }
    let mut report = Report { calls, ..verdict::report(&finding, &bench, solutions) };
    comparison::add_tables(&mut report, &finding, on_show, &bench).await;
    report
}

async fn table_alone(bench: &Bench, callables: &[Callable], settings: &Settings) -> Option<Table> {
    let case = settings.case(bench.task)?;
    let probe = best_call(bench, &callables.first()?.calls).await?;
    comparison::table(&probe.call, &case, bench).await
}

/// With the number of solutions that the code holds. Any that passes will do, so that right code is never called
/// wrong. Where none gives an answer, it is the best probe, if there was anything to call.
async fn find(bench: &Bench, callables: &[Callable]) -> Result<(Finding, usize), Option<Probe>> {
    let (mut first, mut best) = (None::<Finding>, None::<(Probe, Role)>);
    let solutions = callables.iter().filter(|callable| callable.role == Role::Solution).count();
    for &Callable { ref calls, role } in callables {
        // A helper that is right must not stand in for the solution that calls it wrongly.
        let has_solution = first.is_some() || best.as_ref().is_some_and(|(best, _)| best.is_telling());
        let is_slow = first.as_ref().is_some_and(|first| matches!(first.end, End::Slow(_)));
        if role == Role::Helper && has_solution || role == Role::Script && is_slow {
            continue;
        }
        let Some(probe) = best_call(bench, calls).await else { continue };
        if role == Role::Solution && solutions == 1 && probe.only_prints(bench.task) {
            if best.is_none() && first.is_none() {
                return Err(Some(probe));
            }
        } else if probe.agrees() {
            let finding = search(bench, probe).await;
            if matches!(finding.end, End::Passed) {
                return Ok((finding, solutions));
            }
            first.get_or_insert(finding);
        } else if best.as_ref().is_none_or(|(best, _)| {
            let standing = |probe: &Probe| (probe.merit(), probe.is_telling());
            standing(&probe) > standing(best) && (role != Role::Script || probe.merit().0 > 0)
        }) {
            best = Some((probe, role));
        }
    }
    match (first, best) {
        (Some(finding), _) => Ok((finding, solutions)),
        (None, Some((probe, _))) if probe.is_telling() => Ok((search(bench, probe).await, solutions)),
        (None, best) => Err(best.map(|(probe, _)| probe)),
    }
}

/// A script that cannot be given boards passes if it prints the answer to the board on show.
async fn on_its_own_board(bench: &Bench, settings: &Settings) -> Option<Report> {
    let call = candidates::as_it_is();
    let trial = bench.run(&call, vec![crate::case::Case::open(1, 1)], Patience::Full, 0.5).await.pop()?;
    let printed: Vec<Value> = words(&trial.outcome.printed).map(Value::read).collect();
    if trial.outcome.failure.is_some() || printed.is_empty() || settings.size.is_none() {
        return None;
    }
    let is_printed = |answer: &String| {
        let chance = answer.parse().ok().filter(|_| answer.contains('.')).map(Answer::Chance);
        printed.iter().any(|value| *value == Value::read(answer) || chance.as_ref().is_some_and(|it| it.accepts(value)))
    };
    bench.runner.solve().await.iter().any(is_printed).then(|| verdict::one_board(&call))
}
