//! The code's table beside ours, made by calling it for each square.

use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::bench::{Bench, Patience};
use crate::call::Call;
use crate::case::{Case, Square};
use crate::report::{Report, Table};
use crate::search::{End, Finding};
use crate::secret::Secret;
use crate::tasks::{Holds, Task, View};
use crate::trial::Trial;
use crate::value::Answer;

pub const MAX_SIDE: usize = 16;
const MAX_MOVES: u32 = 30;

/// As the element's `settings` gives them.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub question: String,
    pub size: Option<Square>,
    start: Json,
    target: Json,
    moves: u32,
    walls: Vec<Square>,
    knights: Vec<Square>,
    weights: Option<Vec<Vec<i64>>>,
    piece: Option<String>,
    pieces: Option<u64>,
    strides: Option<Json>,
    diagonal: bool,
}

impl Settings {
    /// Whether they ask the question as solutions are written for it.
    pub fn is_usual(&self, task: &Task) -> bool {
        let (rows, cols) = self.size.unwrap_or_default();
        let has_usual_ends = match task.holds {
            Holds::Nothing => self.start.is_array() && !self.target.is_string(),
            Holds::Knights => true,
            _ => self.start == json!([0, 0]) && self.target == json!([rows.max(1) - 1, cols.max(1) - 1]),
        };
        has_usual_ends
            && rows * cols > 0
            && self.piece.as_ref().is_none_or(|piece| piece == "knight")
            && self.strides.as_ref().is_none_or(|strides| *strides == json!([[1, 0], [0, 1]]))
            && !self.diagonal
            && self.pieces.is_none()
            && (self.walls.is_empty() || task.holds == Holds::Walls)
            && (self.knights.is_empty() || task.has_marks())
            && self.weights.iter().flatten().flatten().all(|&number| number >= 0)
    }

    /// The board on show, if it is a usual one, and small enough to show a table on.
    pub fn case(&self, task: &Task) -> Option<Case> {
        let (rows, cols) = self.size.filter(|&(rows, cols)| rows.max(cols) <= MAX_SIDE)?;
        if !self.is_usual(task) || self.moves > MAX_MOVES {
            return None;
        }
        let case = Case::filled(rows, cols, |square @ (row, col)| match task.holds {
            Holds::Numbers => {
                self.weights.as_ref().and_then(|it| it.get(row)?.get(col).map(|&it| it as u32)).unwrap_or(1)
            }
            _ => u32::from(self.walls.contains(&square) || self.knights.contains(&square)),
        });
        let end = |end: &Json| Square::deserialize(end).ok().filter(|&(row, col)| row < rows && col < cols);
        let moves = if task.has_moves() { self.moves } else { 0 };
        Some(Case {
            start: end(&self.start).unwrap_or_default(),
            target: end(&self.target).unwrap_or(case.target),
            moves,
            ..case
        })
    }
}

pub async fn add_tables(report: &mut Report, finding: &Finding, on_show: Option<Case>, bench: &Bench) {
    if let (End::Failed(trial), Some(smallest)) = (&finding.end, &mut report.smallest) {
        if trial.was_stopped() {
            return;
        }
        smallest.table = table(&finding.call, &trial.case, bench).await;
    }
    if let Some(case) = on_show {
        report.table = table(&finding.call, &case, bench).await;
    }
}

pub async fn table(call: &Call, case: &Case, bench: &Bench) -> Option<Table> {
    let view = bench.task.views.first().filter(|_| case.rows.max(case.cols) <= MAX_SIDE)?;
    let cells = bench.task.cells(case, view);
    let (squares, cases): (Vec<Square>, Vec<Case>) =
        cells.into_iter().filter(|(_, cell)| bench.task.fits(call, cell)).unzip();
    let trials = bench.run(call, cases, Patience::Brief, 0.95).await;
    let trials: Vec<(Square, Trial)> =
        squares.into_iter().zip(trials).filter(|(_, trial)| !trial.was_costly()).collect();
    let caption = format!("Each square shows what your code gives for {}.", view.words);
    (!trials.is_empty()).then(|| laid_out(case, view, &trials, caption, &bench.secret))
}

/// The first that differs is the first to be filled.
pub fn laid_out(case: &Case, view: &View, trials: &[(Square, Trial)], caption: String, secret: &Secret) -> Table {
    let mut table = Table { caption, cells: vec![Default::default(); case.area()], first: None };
    for (square, trial) in trials {
        let (at, is_right) = (case.index(*square), trial.is_right());
        let theirs = if trial.outcome.failure.is_some() { "error".into() } else { brief(&trial.got, &trial.answer) };
        table.cells[at] = match (secret.cell(case, trial), is_right) {
            (Some(_), true) => [theirs, String::new()],
            (Some(ours), false) => [theirs, brief(&ours, &trial.answer)],
            (None, true) => ["✓".into(), String::new()],
            (None, false) => [theirs, "right".into()],
        };
        if !is_right && (table.first.is_none() || view.backwards) {
            table.first = Some(at);
        }
    }
    table
}

/// Short enough for a square, and marked where it is cut.
fn brief(text: &str, answer: &Answer) -> String {
    const MAX_LETTERS: usize = 9;
    match text.parse::<f64>() {
        Ok(chance) if matches!(answer, Answer::Chance(_)) && text.len() > 5 => format!("≈{chance:.3}"),
        _ if text.chars().count() > MAX_LETTERS => text.chars().take(MAX_LETTERS - 2).chain(['…']).collect(),
        _ => text.into(),
    }
}
