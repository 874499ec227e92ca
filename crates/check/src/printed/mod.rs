//! A table that a program printed, in any language, beside ours.

mod marking;
mod placing;

use engine::count::counted;
use notation::reader::read_tables;

use crate::answer::Value;
use crate::causes::quoted;
use crate::comparison::laid_out;
use crate::question::{Case, MAX_SIDE, Question, Secret};
use crate::report::{Report, Verdict};
use crate::tasks::{Part, Slip, Task};
use crate::trial::Trial;
use marking::{Layer, Marked};
use placing::{Grid, cut, placings};

pub fn obstacle(task: &Task, on_show: Option<&Case>) -> Option<String> {
    if task.views.is_empty() {
        return Some(
            "This question has no table with a number for each square. Write a function, in Python or JavaScript."
                .into(),
        );
    }
    on_show
        .is_none()
        .then(|| format!("The board must have from 1×1 to {MAX_SIDE}×{MAX_SIDE} squares, and a walk at most 30 moves."))
}

pub fn compare(question: &Question, case: &Case, text: &str, secret: &Secret) -> Report {
    let mut tables: Vec<Grid> = match read_tables(text) {
        Ok(tables) => tables,
        Err(error) => return Report::cannot_tell(["Your table could not be read.".into(), error.to_string()]),
    };
    let has_layers = question.task.has(Part::Moves);
    if has_layers {
        tables = tables.into_iter().flat_map(|table| cut(table, case)).collect();
    }
    let (fitting, others): (Vec<Grid>, Vec<Grid>) =
        tables.into_iter().partition(|table| !placings(table, case).is_empty());
    if fitting.is_empty() {
        let (height, width) =
            others.iter().map(placing::size).max_by_key(|(rows, cols)| rows * cols).unwrap_or_default();
        return Report::cannot_tell([
            format!("This table is {height}×{width}, and the board is {}×{}.", case.rows, case.cols),
            format!(
                "Run your program on the board on show, and print {} of {}.",
                counted(case.rows as u64, "row"),
                counted(case.cols as u64, "number")
            ),
        ]);
    }
    let (count, moves) = (fitting.len(), case.moves as usize);
    if has_layers && count > 1 && !(moves..=moves + 1).contains(&count) {
        return Report::cannot_tell([
            format!(
                "There are {count} tables, and a walk of {} has {}.",
                counted(moves as u64, "move"),
                counted(moves as u64 + 1, "layer")
            ),
            "Print every layer, or only the last.".into(),
        ]);
    }
    let fewer = Case { moves: case.moves.saturating_sub(1), ..case.clone() };
    if count > 1 && count == moves && Marked::best(question, &fewer, &fitting).is_some_and(|it| it.wrong() == 0) {
        return Report::cannot_tell([
            "Your layers are right, but the last one is missing.".into(),
            format!("They end after {}, and the walk has {moves}.", counted(fewer.moves.into(), "move")),
        ]);
    }
    // A program may print its board too, or its table as it grows.
    let rivals: Vec<&[Grid]> = if has_layers { vec![&fitting] } else { fitting.chunks(1).collect() };
    let best =
        rivals.into_iter().rev().filter_map(|layers| Marked::best(question, case, layers)).min_by_key(Marked::wrong);
    let Some(marked) = best else {
        return Report::cannot_tell([
            "Your layers are not all of one size.".into(),
            "Print each in the same way.".into(),
        ]);
    };
    let mut report = report(question, &marked, secret);
    report.sentences.extend(
        (!has_layers && count > 1).then(|| format!("That is the nearest of the {count} tables that you pasted.")),
    );
    report
}

fn report(Question { task, .. }: &Question, marked: &Marked, secret: &Secret) -> Report {
    let is_wrong = |layer: &&Layer| layer.trials.iter().any(|(_, trial)| !trial.is_right());
    let Some(Layer { case, trials }) = marked.layers.iter().find(is_wrong).or(marked.layers.last()) else {
        return Report::default();
    };
    let all: Vec<Trial> =
        marked.layers.iter().flat_map(|layer| &layer.trials).map(|(_, trial)| trial.clone()).collect();
    if let Some(((row, col), trial)) = trials.iter().find(|(_, trial)| trial.given.value == Value::Other) {
        let headline = format!("Knightly cannot tell what {} means, on square {row},{col}.", quoted(&trial.given.text));
        return Report::cannot_tell([
            headline,
            "That square is open on the board on show, so print its number.".into(),
        ]);
    }
    let layer =
        if marked.layers.len() > 1 { format!(", after {}", counted(case.moves.into(), "move")) } else { String::new() };
    let caption = format!("Each square shows your number for {}{layer}.", marked.view.words);
    let secret = secret.for_layer(case);
    let table = laid_out(case, marked.view, trials, caption, &secret);
    let mut report = match trials.iter().find(|(square, _)| Some(case.index(*square)) == table.first) {
        None => {
            let headline = match marked.layers.len() {
                1 if case.moves > 0 => "Your table is right as the last layer on this board.".into(),
                1 => "Your table is right on this board.".into(),
                2 => "Both of your layers are right on this board.".into(),
                count => format!("All {count} of your layers are right on this board."),
            };
            Report::saying(Verdict::Passed, [headline, "Change the board, and try another.".into()])
        }
        Some((_, trial)) => {
            let got = &trial.given.text;
            let headline = match secret.cell(case, trial) {
                Some(answer) => {
                    format!("Your table first goes wrong on the marked square{layer}: {got}, not {answer}.")
                }
                None => format!("Your table first goes wrong on the marked square{layer}, with {got}."),
            };
            Report::saying(
                Verdict::Wrong,
                [headline, format!("It differs in {} of {} cells.", marked.wrong(), all.len())],
            )
        }
    };
    if marked.blank > 0 {
        report
            .sentences
            .push(format!("It leaves {} unfilled, as a memo or a search may.", counted(marked.blank as u64, "cell")));
    }
    if let Some(Slip { name, words, .. }) = task.simulated_slip_in(&all).filter(|_| marked.view.solve.is_none()) {
        report.mistake = Some(name);
        report.sentences.push(format!("It is the table that a known mistake gives: {words}."));
    }
    Report { boards: 1, table: Some(table), ..report }
}
