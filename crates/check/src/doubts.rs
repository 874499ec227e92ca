//! Where a verdict could be false, because what the code means is not known. Each says so, and what would settle it.

use classics::{CHECKS, CLASSICS, Check};

use crate::answer::{Reading, Value, values_in};
use crate::bench::Bench;
use crate::causes::{always_thrown, lost, missing, quoted, with_its_line};
use crate::contract::{Contract, Source, Starter, as_it_is, of_another_question};
use crate::outline::Function;
use crate::probe::Probe;
use crate::question::Case;
use crate::report::{Report, Verdict};
use crate::runner::{Failure, Fault};
use crate::search::{End, Finding};
use crate::trial::Trial;

const PRINT_IT_ALONE: &str = "Print the answer alone, on the last line.";

fn remedy(Bench { question, program, .. }: &Bench) -> String {
    let signature = Starter::new(question, program.language).signature();
    format!("Write a function {signature} that returns {}, as the starter does.", question.task.returns)
}

/// The report, if any, on code whose answers do not bear its contract out.
pub async fn about(probe: &Probe, bench: &Bench, on_show: Option<&Case>) -> Option<Report> {
    let contract = &probe.contract;
    let function = contract.entry.function.and_then(|at| bench.program.outline.functions.get(at));
    if let Some(title) = function.and_then(|function| of_another_question(function, &bench.question)) {
        return Some(Report::cannot_tell(another_question(&contract.name, title)));
    }
    if contract.is_script()
        && let Some(report) = one_board(bench, on_show).await
    {
        return Some(report);
    }
    match probe.failure() {
        Some((trial, failure)) if !probe.gives_values() => misfit(contract, trial, failure, bench),
        _ if !probe.gives_values() => Some(unanswered(probe, bench)),
        _ if !contract.is_function() && has_several_numbers(probe) => {
            let said = probe.trials.iter().find_map(|it| it.outcome.printed.lines().last()).unwrap_or_default();
            let headline = "Knightly cannot tell which of the numbers that your program prints is its answer.";
            Some(Report::cannot_tell([
                headline.into(),
                format!("Its last line is {}.", quoted(said)),
                PRINT_IT_ALONE.into(),
            ]))
        }
        _ if contract.source == Source::Guess => Some(Report::cannot_tell([
            format!("Knightly cannot tell how {} takes its board.", lower(contract)),
            "Most of its answers are wrong in every way that was tried. Choose the call that you meant, to see where."
                .into(),
            remedy(bench),
        ])),
        _ => None,
    }
}

/// A script with lists of its own may fail on other boards only because those were written for its size.
pub async fn about_a_failure(finding: &Finding, bench: &Bench, on_show: Option<&Case>) -> Option<Report> {
    let Finding { contract, end, .. } = finding;
    let is_in_doubt = contract.is_script() && contract.source == Source::Guess && matches!(end, End::Failed(_));
    one_board(bench, on_show.filter(|_| is_in_doubt)).await
}

fn lower(contract: &Contract) -> &str {
    if contract.is_function() { &contract.name } else { "your program" }
}

fn another_question(name: &str, title: &str) -> [String; 2] {
    [
        format!("{name} seems to answer another question."),
        format!("That is its name in {title}. Set the board to ask that, or change the code to answer this."),
    ]
}

fn has_several_numbers(probe: &Probe) -> bool {
    let holds_it =
        |it: &&Trial| values_in(&it.outcome.printed).iter().any(|word| it.expected.accepts(&Value::read(word)));
    let is_crowded = |it: &Trial| it.given.wording().is_some_and(|(_, values)| values > 1);
    2 * probe.trials.iter().filter(holds_it).count() > probe.trials.len() || probe.trials.iter().all(is_crowded)
}

/// The report on code that throws or is stopped on every board. It blames a line only if our input cannot be the cause.
fn misfit(contract: &Contract, trial: &Trial, failure: &Failure, bench: &Bench) -> Option<Report> {
    let takes_lists = contract.lines.is_some() || contract.arguments.iter().any(|argument| argument.depth() > 0);
    let is_in_doubt = match contract.source {
        _ if failure.is_something_missing() => return Some(missing(failure, bench.program.language)),
        _ if failure.kind == Fault::Clock => return Some(lost(&bench.question.board(&trial.case), failure)),
        _ if failure.is_unknown_name() => return contract.lines.map(|_| always_thrown(failure)),
        Source::Guess => true,
        Source::Names | Source::Judge(_) if contract.lines.is_some() => {
            failure.is_misfit() || contract.source == Source::Names && failure.kind == Fault::Exception
        }
        Source::Names => takes_lists && failure.is_misfit(),
        _ => false,
    };
    let what = if failure.kind == Fault::Exception { with_its_line(failure) } else { "It had to be stopped.".into() };
    let sentences = [
        format!("Knightly cannot tell how {} takes its board.", lower(contract)),
        format!(
            "No way that was tried gives an answer. One was {}.",
            contract.written(&trial.case, bench.program.language)
        ),
        what,
        "Either that is a mistake, or the code takes its board in another form.".into(),
        remedy(bench),
    ];
    is_in_doubt.then(|| Report { line: failure.line, ..Report::cannot_tell(sentences) })
}

/// The report on code that ran but gave nothing that could be an answer.
fn unanswered(probe: &Probe, bench: &Bench) -> Report {
    let (name, returned) = (probe.contract.subject(), probe.trials.first().map_or("", |it| &it.outcome.returned));
    if !probe.contract.is_function() {
        let said = probe.trials.iter().find_map(|it| it.outcome.printed.trim().lines().last());
        let what = said.map_or("It prints nothing.".into(), |said| format!("Its last line is {}.", quoted(said)));
        let headline = format!("{name} prints no number that could be its answer.");
        return Report::cannot_tell([headline, what, "Print the answer as a number, alone on the last line.".into()]);
    }
    let sentences = if Value::read(returned) == Value::Nothing && probe.reread(Reading::LAST_PRINTED).is_borne_out() {
        [format!("{name} prints its answer, but returns nothing."), "Write return in place of the print.".into()]
    } else {
        let returned = if returned.len() > 20 { quoted(returned) } else { returned.into() };
        [
            format!("{name} returns {returned}, which is no answer."),
            format!("It should return {}.", bench.question.task.returns),
        ]
    };
    Report::saying(Verdict::Error, sentences)
}

pub fn unclear(trial: &Trial, bench: &Bench) -> Report {
    let said = quoted(trial.given.sentence.as_deref().unwrap_or_default());
    let headline = format!("Knightly cannot tell what your code answers on {}.", bench.question.board(&trial.case));
    Report::cannot_tell([headline, format!("It says {said}."), "Give the answer as a number alone.".into()])
}

/// A script that cannot be given boards may still print the answer to the one on show.
async fn one_board(bench: &Bench, on_show: Option<&Case>) -> Option<Report> {
    let contract = as_it_is(&bench.question, &bench.program);
    let trial = bench.run(&contract, vec![on_show?.clone()], bench.first_pace(), 0.5).await.pop()?;
    let is_answer = |word: &&str| {
        contract.forms.iter().any(|form| trial.answer.in_form(form, contract.never).accepts(&Value::read(word)))
    };
    let sentences = [
        "Your code prints the answer to this board, but Knightly cannot tell whether it is right.".into(),
        "Its board is written into it, so no other could be tried.".into(),
        remedy(bench),
    ];
    let is_printed = values_in(&trial.outcome.printed).iter().any(is_answer);
    (trial.outcome.failure.is_none() && is_printed).then(|| Report { boards: 1, ..Report::cannot_tell(sentences) })
}

pub async fn nothing_to_call(bench: &Bench, on_show: Option<&Case>) -> Report {
    let functions = &bench.program.outline.functions;
    if let Some((function, title)) =
        functions.iter().find_map(|it| Some((it, of_another_question(it, &bench.question)?)))
    {
        return Report::cannot_tell(another_question(&function.name, title));
    }
    if let Some(report) = one_board(bench, on_show).await {
        return report;
    }
    if let Some((name, label)) = functions.iter().find_map(|it| Some((&it.name, classic_solved_by(it)?))) {
        let remedy = format!("Choose “{label}” among the problems, and paste it there.");
        return Report::cannot_tell([format!("{name} seems to answer another problem."), remedy]);
    }
    let found = functions.last().map(|function| {
        format!("The parameters of {}({}) do not fit this question.", function.name, function.parameters.join(", "))
    });
    Report::cannot_tell(["There is nothing to call.".into()].into_iter().chain(found).chain([remedy(bench)]))
}

/// The classic problem that a function solves, going by the names that judges give its function.
fn classic_solved_by(function: &Function) -> Option<&'static str> {
    let is_known = |check: &Check| check.judges.iter().any(|judge| function.is_named(judge.function));
    CLASSICS.iter().zip(CHECKS).find(|(_, check)| is_known(check)).map(|(classic, _)| classic.label)
}

/// The report on code that is right on every board it can be given, but cannot be given the one on screen.
pub fn short_of_the_question(shortfall: &str, boards: usize, bench: &Bench) -> Report {
    let headline = format!("Your code is right on {boards} simpler boards, but cannot be asked this one.");
    Report::cannot_tell([headline, shortfall.into(), remedy(bench)])
}
