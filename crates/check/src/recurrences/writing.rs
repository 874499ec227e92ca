//! A learner's own recurrence, against the right one.

use engine::count::counted;
use recurrence::limits::SMALL_STEPS;
use recurrence::{Attempt, Grid, Run};

use super::problem::{Case, Problem};
use super::shrinking::simpler;
use crate::report::{Report, Verdict};
use crate::runner::Runner;

/// A mistake that is the same on so many inputs has nothing to do with them.
const ALIKE: usize = 12;

struct Failure {
    case: Case,
    attempt: Attempt,
}

fn failure(problem: &Problem, written: &str, case: Case) -> Option<Failure> {
    let attempt = Attempt::new(written, &Run::within(&case.inputs.put_in(&problem.text), SMALL_STEPS).ok()?);
    (!attempt.answer.as_ref().is_ok_and(|answer| answer.agrees_with(&case.value))).then_some(Failure { case, attempt })
}

pub async fn check(problem: &Problem, written: &str, runner: &Runner) -> Report {
    let cases = problem.cases(runner).await;
    for (done, case) in cases.iter().enumerate() {
        runner.pause_at_times(done, 0.1 + 0.8 * done as f32 / cases.len() as f32).await;
        let Some(mut found) = failure(problem, written, case.clone()) else { continue };
        let fails_alike = |other: &Case| {
            failure(problem, written, other.clone()).is_some_and(|it| it.attempt.answer == found.attempt.answer)
        };
        if let Err((line, message)) = &found.attempt.answer
            && cases.iter().rev().take(ALIKE).all(fails_alike)
        {
            let sentences = ["Your recurrence has no answer yet.".into(), format!("Line {line}: {message}")];
            return Report { line: Some(*line as u32), ..Report::saying(Verdict::Error, sentences) };
        }
        loop {
            runner.pause_at_times(0, 0.9).await;
            let others = simpler(&found.case.inputs, problem.classic.is_some()).into_iter();
            let mut failures = others.filter_map(|it| failure(problem, written, problem.case(it, SMALL_STEPS)?));
            // An error on a smaller input is another mistake than a wrong answer.
            match failures.find(|it| it.attempt.answer.is_ok() == found.attempt.answer.is_ok()) {
                Some(smaller) => found = smaller,
                None => return Report { boards: done, ..report(problem, &found) },
            }
        }
    }
    let sentences = [
        format!("Your recurrence passed on {}.", counted(cases.len() as u64, "input")),
        "That is no proof, but it gave the right answer on each, from the smallest up.".into(),
    ];
    Report { boards: cases.len(), ..Report::saying(Verdict::Passed, sentences) }
}

fn report(problem: &Problem, Failure { case: Case { inputs, value, .. }, attempt }: &Failure) -> Report {
    let got = attempt.answer.as_ref().ok().map(|answer| answer.in_words());
    let smallest = Some(problem.smallest(inputs, &inputs.to_string(), got.clone(), value));
    let told = problem.told(inputs, value);
    if let Err((line, message)) = &attempt.answer {
        let sentences = [format!("With {inputs} your recurrence has no answer."), format!("Line {line}: {message}")];
        return Report { line: Some(*line as u32), smallest, ..Report::saying(Verdict::Error, sentences) };
    }
    let answer = told.as_ref().map_or_else(|| ", which is not the answer".into(), |it| format!(". The answer is {it}"));
    let headline = format!("With {inputs} your recurrence gives {}{answer}.", got.unwrap_or_default());
    let mut report = Report { smallest, ..Report::saying(Verdict::Wrong, [headline]) };
    if let Ok(Some(right)) = Grid::small(&inputs.put_in(&problem.text))
        && let Some(wrong) = attempt.first_wrong(&right)
    {
        let should =
            told.filter(|_| !problem.hidden.table).map(|_| format!(" It should be {}.", wrong.right.in_words()));
        report.sentences.push(format!("Here is the first wrong cell. {}{}", wrong.words, should.unwrap_or_default()));
        report.line = Some(wrong.line as u32);
    }
    report
}
