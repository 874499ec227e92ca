//! A finding, in words.

use crate::answer::Answer;
use crate::bench::Bench;
use crate::question::{Case, Shape, Walls};
use crate::report::{Report, Smallest, Verdict};
use crate::runner::{Fault, Outcome};
use crate::search::{End, Finding};
use crate::tasks::Slip;
use crate::trial::Trial;
use crate::{causes, doubts};

/// A longer number is cut in a sentence.
const MAX_SAID: usize = 40;
const FEW_BOARDS: usize = 30;

impl Finding {
    fn boards(&self) -> usize {
        self.trials.iter().filter(|trial| !trial.was_stopped()).count()
    }
}

pub fn report(finding: &Finding, bench: &Bench) -> Report {
    let boards = finding.boards();
    let report = match (&finding.end, finding.contract.shortfall(&bench.question)) {
        (End::Failed(trial), _) => failed(trial, finding, bench),
        (End::Stale(it), _) => stale(&it.trial, it.before.as_ref(), finding, bench),
        (End::Unclear(trial), _) => doubts::unclear(trial, bench),
        (End::Stopped(trial), _) => {
            too_much(&format!("{boards} boards"), &bench.question.board(&trial.case), &trial.outcome)
        }
        (End::Passed, Some(shortfall)) => doubts::short_of_the_question(shortfall, boards, bench),
        (End::Passed, None) => passed(finding, bench),
    };
    Report { boards, ..report }
}

/// A one-line verdict on a solution other than the one that the report is about.
pub fn in_one_line(finding: &Finding, bench: &Bench) -> String {
    let (name, report) = (&finding.contract.name, report(finding, bench));
    match (&finding.end, report.verdict) {
        _ if report.inconclusive => format!("Knightly cannot tell whether {name} is right."),
        (End::Stale(..), _) => format!("{name} is wrong after another call."),
        (End::Failed(trial), Verdict::Wrong) => format!("{name} is wrong on {}.", bench.question.board(&trial.case)),
        (End::Failed(trial), _) => format!("{name} gives no answer on {}.", bench.question.board(&trial.case)),
        (End::Stopped(trial), _) => {
            format!(
                "{name} is right on {} boards, but was stopped on {}.",
                report.boards,
                bench.question.board(&trial.case)
            )
        }
        _ => format!("{name} passed on {} boards.", report.boards),
    }
}

fn passed(finding: &Finding, bench: &Bench) -> Report {
    let mut sentences = vec![
        format!("Your code passed on {} boards.", finding.boards()),
        "That is no proof, but they were tiny ones, random ones and the largest.".into(),
    ];
    let is_rounded =
        |trial: &&Trial| !trial.answer.accepts(&trial.given.value) && matches!(trial.expected, Answer::About(_));
    if let Some(trial) = finding.trials.iter().filter(is_rounded).min_by_key(|trial| trial.case.rank()) {
        let (board, got) = (bench.question.board(&trial.case), said(&trial.given.text));
        sentences.push(match bench.secret.answer(trial) {
            Some(answer) => format!(
                "It rounds only past 2⁵³: on {board} it gives {got}, and the answer is {}. BigInts would be exact.",
                said(&answer)
            ),
            None => format!("It rounds only past 2⁵³, as on {board}. BigInts would be exact."),
        });
    }
    if matches!(finding.contract.allowed.shape, Shape::Square | Shape::Chess) && !bench.question.rules.is_square {
        sentences.push("The board on screen was not among them, as your code takes only square ones.".into());
    }
    if bench.most_boards(finding.pace) < FEW_BOARDS {
        sentences.push("It has much to do before each board, so few were tried.".into());
    }
    Report::saying(Verdict::Passed, sentences)
}

/// The report on code that was right on `finished`, but was stopped on `board`.
pub fn too_much(finished: &str, board: &str, outcome: &Outcome) -> Report {
    let (flaw, cause) = match &outcome.failure {
        Some(failure) if matches!(failure.kind, Fault::Clock | Fault::Crash) => return causes::lost(board, failure),
        Some(failure) if failure.kind == Fault::Memory => {
            ("takes too much memory", format!("On {board} it ran out, where a table needs very little."))
        }
        Some(failure) if failure.kind == Fault::Depth => (
            "recurses too deeply",
            format!("On {board} it went deeper than a browser can. A table needs no recursion."),
        ),
        _ => (
            "is too slow",
            format!(
                "On {board} it was stopped, after many times the steps that a table takes. Is it working out the same thing again and again?"
            ),
        ),
    };
    Report::saying(Verdict::Slow, [format!("Your code is right on {finished}, but {flaw}."), cause])
}

fn failed(trial: &Trial, finding: &Finding, bench: &Bench) -> Report {
    let (board, got) = (bench.question.board(&trial.case), said(&trial.given.text));
    let mut report = match &trial.outcome.failure {
        Some(failure) if failure.is_something_missing() => return causes::missing(failure, bench.program.language),
        Some(failure) => causes::thrown(&board, &trial.outcome, failure),
        None => {
            let answer = bench.secret.answer(trial).as_deref().map(said);
            wrong_answer(&board, &got, answer, matches!(trial.expected, Answer::Never(_)))
        }
    };
    if report.inconclusive {
        return report;
    }
    let trials = [std::slice::from_ref(trial), &finding.trials].concat();
    if let Some(Slip { name, words, .. }) = bench.question.task.slip_in(&trials) {
        report.mistake = Some(name);
        report.sentences.push(known_mistake("board", words));
    }
    let is_at_an_end = trials.iter().all(|trial| trial.is_right() || trial.case.has_walled_end());
    if is_at_an_end && finding.contract.allowed.walls == Walls::Anywhere && report.mistake.is_none() {
        report.sentences.push("It was right wherever both ends were open.".into());
    }
    Report { smallest: Some(smallest(trial, None, finding, bench)), ..report }
}

fn stale(trial: &Trial, before: Option<&Case>, finding: &Finding, bench: &Bench) -> Report {
    let board = bench.question.board(&trial.case);
    let when = if before.is_some() { "after another board" } else { "after other boards" };
    let headline = match &trial.outcome.failure {
        Some(_) => format!("Your code is right on {board} alone, but throws an error there {when}."),
        None => format!("Your code is right on {board} alone, but gives {} there {when}.", said(&trial.given.text)),
    };
    Report {
        mistake: Some("memo-outlives-board"),
        line: trial.outcome.failure.as_ref().and_then(|failure| failure.line),
        smallest: Some(smallest(trial, before, finding, bench)),
        ..Report::saying(Verdict::Wrong, [headline, outlives("board")])
    }
}

fn smallest(trial: &Trial, before: Option<&Case>, finding: &Finding, bench: &Bench) -> Smallest {
    let (task, told) = (bench.question.task, bench.secret.answer(trial));
    let (contract, language, got) = (&finding.contract, bench.program.language, said(&trial.given.text));
    let written = match before {
        Some(before) => contract.written_after(before, &trial.case, language),
        None => contract.written(&trial.case, language),
    };
    let caption = caption(&written, &got, told.as_deref().map(said));
    Smallest {
        settings: task.settings(&trial.case),
        after: before.map(|case| task.settings(case)),
        expected: told.unwrap_or_default(),
        got: Some(trial.given.text.clone()).filter(|got| !got.is_empty()),
        caption,
        table: None,
    }
}

/// `got` is empty where the code gave nothing, and `answer` is `None` where it is hidden.
pub fn wrong_answer(input: &str, got: &str, answer: Option<String>, has_no_way: bool) -> Report {
    let headline = match answer {
        _ if got.is_empty() => format!("On {input} your code gives no answer."),
        None => format!("Your code gives {got} on {input}, which is not the answer."),
        Some(_) if has_no_way => format!("Your code gives {got} on {input}, where there is no way."),
        Some(answer) => format!("Your code gives {got} on {input}. The answer is {answer}."),
    };
    Report::saying(Verdict::Wrong, [headline])
}

/// What stands under the smallest failing input. Its arguments are as for [`wrong_answer`].
pub fn caption(call: &str, got: &str, answer: Option<String>) -> String {
    match (got, answer) {
        ("", Some(answer)) => format!("{call} should give {answer}"),
        ("", None) => call.into(),
        (_, Some(answer)) => format!("{call} → {got}, not {answer}"),
        (_, None) => format!("{call} → {got}, which is wrong"),
    }
}

pub fn known_mistake(noun: &str, words: &str) -> String {
    format!("On every {noun} tried it behaves as a known mistake does: {words}.")
}

pub fn outlives(noun: &str) -> String {
    format!(
        "Something outlives its {noun}, such as a memo that is a global or a default argument. A judge tries many {noun}s in one run, so make that anew for each."
    )
}

/// Both of its ends, as two long numbers may differ at either.
pub fn said(value: &str) -> String {
    let letters: Vec<char> = value.chars().collect();
    if letters.len() <= MAX_SAID {
        return value.into();
    }
    letters[..MAX_SAID / 2].iter().chain(&['…']).chain(&letters[letters.len() - MAX_SAID / 4..]).collect()
}
