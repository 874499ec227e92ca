//! The code's table beside ours, made by calling it for each square.

use crate::answer::Answer;
use crate::bench::{Bench, Pace};
use crate::contract::Contract;
use crate::question::{Case, MAX_SIDE, Secret, Square};
use crate::report::{Report, Table};
use crate::search::{End, Finding};
use crate::tasks::View;
use crate::trial::Trial;

pub async fn add_tables(report: &mut Report, finding: &Finding, on_show: Option<&Case>, bench: &Bench) {
    let Finding { contract, pace, .. } = finding;
    match (&finding.end, &mut report.smallest) {
        // Each call alone is right, which a table would show as no mistake.
        (End::Stale(..), _) => return,
        (End::Failed(trial), _) if trial.was_stopped() => return,
        (End::Failed(trial), Some(smallest)) => smallest.table = table(contract, *pace, Some(&trial.case), bench).await,
        _ => {}
    }
    report.table = table(contract, *pace, on_show, bench).await;
}

pub async fn table(contract: &Contract, pace: Pace, case: Option<&Case>, bench: &Bench) -> Option<Table> {
    let task = bench.question.task;
    let case = case.filter(|case| case.area() <= (MAX_SIDE * MAX_SIDE).min(bench.most_boards(pace)))?;
    let allowed_cells = |view: &'static View| {
        let mut cells = task.cells(case, view);
        cells.retain(|(_, cell)| bench.question.allows(&contract.allowed, cell));
        // Slow code is stopped at some square, and those before it still show.
        cells.sort_by_key(|(_, cell)| cell.area());
        Some((view, cells)).filter(|(view, cells)| {
            view.solve.is_none() && cells.len() >= case.area().min(2) - usize::from(case.has_walled_end())
        })
    };
    let (view, cells) = task.views.iter().find_map(allowed_cells)?;
    let (squares, cases): (Vec<Square>, Vec<Case>) = cells.into_iter().unzip();
    let mut trials = bench.run(contract, cases, pace, 0.95).await;
    contract.clone().settle_form(&mut trials);
    let trials: Vec<(Square, Trial)> =
        squares.into_iter().zip(trials).filter(|(_, trial)| !trial.was_costly()).collect();
    let caption = format!("Each square shows what your code gives for {}.", view.words);
    (!trials.is_empty()).then(|| laid_out(case, view, &trials, caption, &bench.secret))
}

pub fn laid_out(case: &Case, view: &View, trials: &[(Square, Trial)], caption: String, secret: &Secret) -> Table {
    let mut cells = vec![Default::default(); case.area()];
    for (square, trial) in trials {
        let theirs =
            if trial.outcome.failure.is_some() { "error".into() } else { brief(&trial.given.text, &trial.expected) };
        cells[case.index(*square)] = match (secret.cell(case, trial), trial.is_right()) {
            (Some(_), true) => [theirs, String::new()],
            (Some(ours), false) => [theirs, brief(&ours, &trial.expected)],
            (None, true) => ["✓".into(), String::new()],
            (None, false) => [theirs, "right".into()],
        };
    }
    Table { caption, cells, first: first_wrong(case, view, trials).map(|square| case.index(square)) }
}

/// One that reads no other wrong square, where the table has such an order.
fn first_wrong(case: &Case, view: &View, trials: &[(Square, Trial)]) -> Option<Square> {
    let mut wrong: Vec<Square> =
        trials.iter().filter(|(_, trial)| !trial.is_right()).map(|(square, _)| *square).collect();
    wrong.sort_by(|a, b| if view.backwards { b.cmp(a) } else { a.cmp(b) });
    let reads = |square: Square| -> Vec<Square> {
        if view.backwards { case.onward(square).collect() } else { case.backward(square).collect() }
    };
    let is_fresh = |square: &&Square| case.moves > 0 || reads(**square).iter().all(|read| !wrong.contains(read));
    wrong.iter().find(is_fresh).or(wrong.first()).copied()
}

/// Short enough for a square, and marked where it is cut.
fn brief(text: &str, answer: &Answer) -> String {
    const MAX_LETTERS: usize = 9;
    match text.parse::<f64>() {
        Ok(chance) if matches!(answer, Answer::Chance(..)) && text.len() > 5 => format!("≈{chance:.3}"),
        Ok(infinite) if infinite.is_infinite() => if infinite < 0.0 { "-∞" } else { "∞" }.into(),
        _ if text.chars().count() > MAX_LETTERS => text.chars().take(MAX_LETTERS - 2).chain(['…']).collect(),
        _ => text.into(),
    }
}
