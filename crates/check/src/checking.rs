//! One check, from the request to the report.

use serde::Deserialize;

use crate::bench::Bench;
use crate::probe::Probe;
use crate::question::{Case, Question, Secret, Settings};
use crate::report::Report;
use crate::runner::Runner;
use crate::search::search;
use crate::solutions::{callables, offered, probes_of};
use crate::source::Language;
use crate::{comparison, doubts, printed, program, verdict};

/// The most other solutions that get a line in the report.
const MAX_OTHERS: usize = 4;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Request {
    pub code: String,
    /// Without one, the code is a table that a program printed.
    pub language: Option<Language>,
    /// The label of the contract that the learner chose.
    pub call: Option<String>,
    /// Only the table of the board on show is wanted. The report is inconclusive if the code cannot be asked that board.
    #[serde(default)]
    pub only_table: bool,
    /// What is hidden of the board on show, in the words of the setting.
    #[serde(default)]
    pub hide: String,
    /// The question, and the board on show.
    pub settings: Settings,
    /// The board to step through, if that is another.
    pub input: Option<Settings>,
}

impl Request {
    /// Parses the request's code into a bench, or reports why it cannot be checked.
    pub async fn bench(
        &self,
        question: Question,
        runner: Runner,
        on_show: Option<&Case>,
    ) -> Result<Bench, Box<Report>> {
        if let Some(sentences) = self.obstacle(&question) {
            return Err(Report::cannot_tell(sentences).into());
        }
        let program = program::read(&self.code, self.language.ok_or_else(Report::default)?, true, &runner).await?;
        let secret = Secret::new(&self.hide, self.settings.size, on_show);
        Ok(Bench { runner, question, program, secret })
    }

    /// Why it cannot be checked, whatever its code.
    pub fn obstacle(&self, question: &Question) -> Option<[String; 2]> {
        let Question { task, rules } = question;
        match self.language {
            Some(_) => Some(["Code cannot be checked on this board.".into(), self.settings.obstacle(task, rules)?]),
            None => Some([
                "A table cannot be compared here.".into(),
                printed::obstacle(task, self.settings.case(task, rules).as_ref())?,
            ]),
        }
    }
}

pub async fn check(request: Request, question: Question, runner: Runner) -> Report {
    let on_show = request.settings.case(question.task, &question.rules);
    if request.language.is_none() && request.obstacle(&question).is_none() {
        let secret = Secret::new(&request.hide, request.settings.size, on_show.as_ref());
        return on_show.map(|case| printed::compare(&question, &case, &request.code, &secret)).unwrap_or_default();
    }
    let (bench, on_show) = match request.bench(question, runner, on_show.as_ref()).await {
        Ok(bench) => (bench, on_show.as_ref()),
        Err(report) => return *report,
    };
    let callables = callables(&bench);
    let mut probes = probes_of(&bench, &callables, request.call.as_deref()).await.into_iter();
    let Some(probe) = probes.next() else { return doubts::nothing_to_call(&bench, on_show).await };
    if request.only_table {
        return Report {
            inconclusive: !on_show.is_some_and(|case| bench.question.allows(&probe.contract.allowed, case)),
            table: comparison::table(&probe.contract, probe.pace, on_show, &bench).await,
            ..Report::default()
        };
    }
    let (call, calls) = (Some(probe.contract.label()), offered(&callables, &probe.contract, &bench));
    let mut report = judged(probe, &bench, on_show).await;
    for other in probes.take(MAX_OTHERS) {
        report.others.push(match other.gives_values() {
            true => verdict::in_one_line(&search(&bench, other, None).await, &bench),
            false => format!("{} gives no answer.", other.contract.name),
        });
    }
    Report { call, calls, ..report }
}

async fn judged(probe: Probe, bench: &Bench, on_show: Option<&Case>) -> Report {
    if !probe.is_borne_out()
        && let Some(report) = doubts::about(&probe, bench, on_show).await
    {
        return report;
    }
    let finding = search(bench, probe, on_show).await;
    if let Some(report) = doubts::about_a_failure(&finding, bench, on_show).await {
        return report;
    }
    let mut report = verdict::report(&finding, bench);
    comparison::add_tables(&mut report, &finding, on_show, bench).await;
    Report { assumed: Some(finding.contract.assumed(&bench.question)), ..report }
}
