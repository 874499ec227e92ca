//! A table that a program printed, in any language, beside ours.

use crate::case::{Case, Square};
use crate::comparison::{MAX_SIDE, laid_out};
use crate::report::{Report, Verdict};
use crate::runner::Outcome;
use crate::secret::Secret;
use crate::tasks::{Slip, Task};
use crate::trial::Trial;
use crate::value::{Value, words};

/// Where the board may stand in a table with a row and a column to spare, or a border.
const MAX_PADDING: usize = 2;

pub fn compare(task: &Task, on_show: Option<Case>, text: &str, secret: &Secret) -> Report {
    let error = |sentences: [String; 2]| Report::saying(Verdict::Error, sentences);
    let Some(case) = on_show.filter(|_| !task.views.is_empty()) else {
        let remedy = format!(
            "It takes a question with a table, the usual piece, steps and ends, and at most {MAX_SIDE}×{MAX_SIDE} squares."
        );
        return error(["A table cannot be compared on this board.".into(), remedy]);
    };
    let rows = read(text, &case);
    let (height, width) = (rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0));
    let mut best: Option<(usize, Vec<(Square, Trial)>, _)> = None;
    for (rank, view) in task.views.iter().enumerate() {
        for (turned, top, left) in placings((height, width), &case) {
            let entry = |(row, col): Square| {
                let (row, col) = if turned { (top + col, left + row) } else { (top + row, left + col) };
                rows[row].get(col).copied().unwrap_or_default()
            };
            let trial = |(square, cell): (Square, Case)| {
                let (got, value) = (entry(square).to_owned(), Value::read(entry(square)));
                let answer = task.answer(&cell, task.yes_or_no);
                (square, Trial { answer, case: cell, outcome: Outcome::default(), got, value })
            };
            let trials: Vec<(Square, Trial)> = task.cells(&case, view).into_iter().map(trial).collect();
            let wrong = trials.iter().filter(|(_, trial)| !trial.is_right()).count();
            // A table that is wrong from its very base was not filled in this less usual way.
            let base = if view.backwards { trials.last() } else { trials.first() };
            let is_plausible = rank == 0 || base.is_some_and(|(_, trial)| trial.is_right());
            if is_plausible && best.as_ref().is_none_or(|best| wrong < best.0) {
                best = Some((wrong, trials, view));
            }
        }
    }
    let Some((wrong, trials, view)) = best else {
        let remedy =
            format!("Run your program on the board on show, and print {} rows of {} numbers.", case.rows, case.cols);
        return error([
            format!("This table is {height}×{width}, and the board is {}×{}.", case.rows, case.cols),
            remedy,
        ]);
    };
    let table = laid_out(&case, view, &trials, format!("Each square shows your number for {}.", view.words), secret);
    let first = trials.iter().find(|(square, _)| Some(case.index(*square)) == table.first);
    let mut report = match first {
        None => Report::saying(
            Verdict::Passed,
            ["Your table is right on this board.".into(), "Change the board, and try another.".into()],
        ),
        Some((_, trial @ Trial { got, .. })) => {
            let headline = match secret.cell(&case, trial) {
                Some(answer) => format!("Your table first goes wrong on the marked square: {got}, not {answer}."),
                None => format!("Your table first goes wrong on the marked square, with {got}."),
            };
            Report::saying(Verdict::Wrong, [headline, format!("It differs on {wrong} of {} squares.", trials.len())])
        }
    };
    let trials: Vec<Trial> = trials.into_iter().map(|(_, trial)| trial).collect();
    if let Some(Slip { name, words, .. }) = task.simulated_slip_in(&trials) {
        report.mistake = Some(name);
        report.sentences.push(format!("It is the table that a known mistake gives: {words}."));
    }
    Report { boards: 1, table: Some(table), ..report }
}

/// The lines that hold mostly values. Of several tables, such as a knight's layers, it is the last.
fn read<'a>(text: &'a str, case: &Case) -> Vec<Vec<&'a str>> {
    let is_entry = |word: &&str| Value::read(word) != Value::Other || ["#", "x", "X", "*", ".", "-"].contains(word);
    let lines = text.split(['\n', ']', '}']).map(|line| words(line).filter(is_entry).collect::<Vec<_>>());
    let mut rows: Vec<Vec<&str>> = lines.filter(|row| !row.is_empty()).collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    rows.retain(|row| 2 * row.len() > width);
    let height = case.rows + width.saturating_sub(case.cols);
    if case.moves > 0 && rows.len() > height && rows.len().is_multiple_of(height) {
        rows.drain(..rows.len() - height);
    }
    rows
}

/// Whether rows and columns are exchanged, and where the board begins.
fn placings((height, width): Square, case: &Case) -> Vec<(bool, usize, usize)> {
    let mut all = Vec::new();
    for (turned, rows, cols) in [(false, case.rows, case.cols), (true, case.cols, case.rows)] {
        let spare = |side: usize, needed: usize| side.checked_sub(needed).filter(|&spare| spare <= MAX_PADDING);
        if let (Some(down), Some(across), true) = (spare(height, rows), spare(width, cols), all.is_empty()) {
            all.extend((0..=down).flat_map(|top| (0..=across).map(move |left| (turned, top, left))));
        }
    }
    all
}
