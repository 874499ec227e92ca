//! A finding, in words.

use crate::bench::Bench;
use crate::call::Call;
use crate::case::Case;
use crate::causes;
use crate::report::{Report, Smallest, Verdict};
use crate::runner::Fault;
use crate::search::{End, Finding};
use crate::tasks::Slip;
use crate::trial::Trial;
use crate::value::Answer;

pub fn report(Finding { call, trials, end }: &Finding, bench: &Bench, solutions: usize) -> Report {
    let boards = trials.iter().filter(|trial| !trial.was_stopped()).count();
    let mut report = match end {
        End::Passed => passed(boards, trials, call, bench),
        End::Slow(trial) => slow(boards, trial),
        End::Failed(trial) => failed(trial, trials, call, bench),
    };
    let others = "The code holds more than one function that could be called. Choose another call to check that one.";
    report.sentences.extend((solutions > 1).then(|| others.into()));
    Report { boards, call: Some(call.label()), ..report }
}

fn passed(boards: usize, trials: &[Trial], call: &Call, bench: &Bench) -> Report {
    let mut sentences = vec![
        format!("Your code passed on {boards} boards."),
        "That is no proof, but it agrees with the table on every tiny board, and on larger ones at random.".into(),
    ];
    let has_marks = |case: &Case| case.cells.iter().any(|&cell| cell > 0);
    if !trials.iter().any(|trial| has_marks(&trial.case)) && bench.task.is_walled() {
        sentences.push(format!("{} is given no walls, so only open boards were tried.", causes::subject(call)));
    }
    let huge = trials.iter().filter(|trial| !trial.is_right());
    if let Some(trial @ Trial { case, answer, got, .. }) =
        huge.min_by(|a, b| a.answer.number().total_cmp(&b.answer.number()))
    {
        let limit = if answer.number() > 2f64.powi(53) { "2⁵³" } else { "2³¹" };
        let (board, got) = (in_words(case), if got.is_empty() { "an error" } else { got });
        sentences.push(match bench.secret.answer(trial) {
            Some(answer) => format!(
                "It goes wrong only past {limit}, where precision is lost: on {board} it gives {got}, and the answer is {answer}."
            ),
            None => format!("It goes wrong only past {limit}, where precision is lost, as on {board}."),
        });
    }
    Report::saying(Verdict::Passed, sentences)
}

fn slow(boards: usize, trial: &Trial) -> Report {
    let board = in_words(&trial.case);
    let cause = match trial.outcome.fault() {
        Some(Fault::Time) => format!(
            "On {board} it ran out of time, and a table does that at once. Is it working out the same thing again and again?"
        ),
        Some(Fault::Memory) => format!("On {board} it ran out of memory, where a table needs very little."),
        _ => format!("On {board} its recursion went too deep. A table needs none."),
    };
    Report::saying(Verdict::Slow, [format!("Your code is right on {boards} boards, but too slow."), cause])
}

fn failed(trial: &Trial, trials: &[Trial], call: &Call, bench: &Bench) -> Report {
    let Trial { case, answer, got, outcome, .. } = trial;
    let (board, written) = (in_words(case), call.written(case));
    let told = bench.secret.answer(trial);
    let mut report = match &outcome.failure {
        Some(failure) if failure.kind == Fault::Module => return causes::missing_module(failure),
        Some(failure) => causes::thrown(failure, outcome.flooded, &board, bench.language),
        None if got.is_empty() => Report::saying(Verdict::Wrong, [format!("On {board} your code gives no answer.")]),
        None if told.is_none() => {
            Report::saying(Verdict::Wrong, [format!("Your code gives {got} on {board}, which is not the answer.")])
        }
        None if *answer == Answer::Moves(None) => {
            Report::saying(Verdict::Wrong, [format!("Your code gives {got} on {board}, where there is no way.")])
        }
        None => Report::saying(Verdict::Wrong, [format!("Your code gives {got} on {board}. The answer is {answer}.")]),
    };
    if let Some(Slip { name, words, .. }) = bench.task.slip_in(&[std::slice::from_ref(trial), trials].concat()) {
        report.mistake = Some(name);
        report.sentences.push(format!("On every board tried it behaves as a known mistake does: {words}."));
    }
    let caption = match (got.as_str(), &told) {
        ("", Some(answer)) => format!("{written} should give {answer}"),
        ("", None) => written,
        (_, Some(answer)) => format!("{written} → {got}, not {answer}"),
        (_, None) => format!("{written} → {got}, which is wrong"),
    };
    let (settings, got) = (bench.task.settings(case), Some(got.clone()).filter(|got| !got.is_empty()));
    Report {
        smallest: Some(Smallest { settings, expected: told.unwrap_or_default(), got, caption, table: None }),
        ..report
    }
}

pub fn one_board(call: &Call) -> Report {
    let sentences = [
        "Your code prints the answer to this board.",
        "Its board is written into it, so no other was tried. Write a function that takes the board, and hundreds will be.",
    ];
    Report { boards: 1, call: Some(call.label()), ..Report::saying(Verdict::Passed, sentences.map(String::from)) }
}

pub fn differs_elsewhere(trial: &Trial) -> String {
    format!(
        "With {} put in its place it does not, which may be only because its lists were written for this size. Write a function that takes the board, to be sure.",
        in_words(&trial.case)
    )
}

fn in_words(Case { rows, cols, moves, .. }: &Case) -> String {
    match moves {
        0 => format!("{rows}×{cols}"),
        1 => format!("{rows}×{cols} with 1 move"),
        _ => format!("{rows}×{cols} with {moves} moves"),
    }
}
