//! A printed table's cells, marked against each way that it may have been filled.

use super::placing::{Grid, Placing, placings};
use crate::answer::{Answer, Form, Given, Value};
use crate::contract::Contract;
use crate::question::{Case, Question, Square};
use crate::runner::{Entry, Outcome};
use crate::source::Language;
use crate::tasks::{Holds, Part, View};
use crate::trial::Trial;

pub struct Marked {
    pub view: &'static View,
    pub layers: Vec<Layer>,
    /// How many cells were never filled, and need not have been.
    pub blank: usize,
}

pub struct Layer {
    /// The board, with this layer's number of moves.
    pub case: Case,
    pub trials: Vec<(Square, Trial)>,
}

impl Marked {
    pub fn wrong(&self) -> usize {
        self.trials().filter(|trial| !trial.is_right()).count()
    }

    fn trials(&self) -> impl Iterator<Item = &Trial> {
        self.layers.iter().flat_map(|layer| &layer.trials).map(|(_, trial)| trial)
    }

    /// Whether its base case is right, and three in four of the cells that have something to show.
    fn is_plausible(&self) -> bool {
        let telling: Vec<&Trial> = self.trials().filter(|trial| trial.answer.number().is_normal()).collect();
        let has_its_base = self.trials().all(|trial| trial.case.area() > 1 || trial.is_right());
        self.wrong() == 0
            || has_its_base && 4 * telling.iter().filter(|trial| trial.is_right()).count() >= 3 * telling.len().max(1)
    }

    /// The last table is the last layer. A less usual view stands only if the numbers bear it out.
    pub fn best(question: &Question, case: &Case, tables: &[Grid]) -> Option<Self> {
        let mut places = placings(tables.first()?, case);
        places.retain(|placing| tables.iter().all(|table| placings(table, case).contains(placing)));
        let mut all = Vec::new();
        for (rank, view) in question.task.views.iter().enumerate() {
            let solve = view.solve.unwrap_or(question.task.solve);
            let layer = |back: usize| {
                let case = Case { moves: case.moves - back as u32, ..case.clone() };
                let cells =
                    question.task.cells(&case, view).into_iter().map(|(square, cell)| (square, solve(&cell), cell));
                (cells.collect(), case)
            };
            let ours: Vec<(Vec<_>, Case)> = (0..tables.len()).rev().map(layer).collect();
            let each = places.iter().map(|&placing| mark(question, view, &ours, tables, placing));
            all.extend(each.filter(|marked| rank == 0 || marked.is_plausible()));
        }
        all.into_iter().min_by_key(Self::wrong)
    }
}

type Cells = Vec<(Square, Answer, Case)>;

fn mark(question: &Question, view: &'static View, ours: &[(Cells, Case)], tables: &[Grid], placing: Placing) -> Marked {
    let mut marked = Marked { view, layers: Vec::new(), blank: 0 };
    for ((cells, case), table) in ours.iter().zip(tables) {
        // Any language may have floats.
        let mut contract = Contract::new(question, Language::JavaScript, Entry::default(), Vec::new(), Vec::new());
        contract.forms.push(Form::Decimals(decimals(table)));
        let trial = |(square, answer, cell): &(Square, Answer, Case)| Trial {
            given: read(placing.entry(table, *square), question),
            ..contract.trial(cell.clone(), answer.clone(), Outcome::default())
        };
        let mut trials: Vec<Trial> = cells.iter().map(trial).collect();
        contract.settle_form(&mut trials);
        let whole = (question.task.solve)(case);
        let mut trials: Vec<(Square, Trial)> = cells.iter().map(|cell| cell.0).zip(trials).collect();
        trials.retain(|(square, trial)| trial.is_right() || !may_be_blank(trial, *square, case, &whole, question));
        marked.blank += cells.len() - trials.len();
        marked.layers.push(Layer { case: case.clone(), trials });
    }
    marked
}

fn read(cell: &str, Question { task, .. }: &Question) -> Given {
    let value = match cell.to_ascii_lowercase().as_str() {
        "w" | "win" | "t" | "n" if task.yes_or_no => Value::Flag(true),
        "l" | "lose" | "loss" | "f" | "p" if task.yes_or_no => Value::Flag(false),
        "." | "·" | "-" | "_" | "" => Value::Denial,
        _ => return Given::bare(cell),
    };
    Given { value, ..Given::bare(cell) }
}

/// Chances are printed rounded.
fn decimals(table: &Grid) -> i32 {
    let each = table.iter().flatten().filter_map(|cell| cell.split_once('.')).map(|(_, decimals)| decimals.len());
    each.max().unwrap_or(0).clamp(2, 6) as i32
}

/// A memo fills only what the answer needs, and a search stops when it comes to the target.
fn may_be_blank(
    trial: &Trial,
    square: Square,
    case: &Case,
    whole: &Answer,
    Question { task, rules }: &Question,
) -> bool {
    let is_search = task.holds == Holds::Nothing && !task.has(Part::Moves);
    let is_blank = match &trial.given.value {
        Value::Nothing | Value::Denial => true,
        value => {
            value.number().is_some_and(|it| it == -1.0 && *rules.numbers.start() >= 0 || is_search && it.is_infinite())
        }
    };
    let is_an_end = [case.start, case.target].iter().any(|end| end.square() == Some(square));
    is_blank && !is_an_end && (!is_search || trial.answer.number() >= whole.number())
}
