//! A learner's own recurrence, run on the inputs of the right one and held against it cell by cell.

use engine::table::{self, Cell, Table};

use crate::compile::Outline;
use crate::error::{Error, Result, Span};
use crate::explain::Working;
use crate::limits::SMALL_STEPS;
use crate::literal::Named;
use crate::machine::{CellId, Key, Machine};
use crate::run::{Run, compiled, module};
use crate::table::Grid;

/// An attempt may take this many times the right recurrence's steps, besides those of a small table.
const SLACK: u64 = 30;

pub struct Attempt {
    /// The attempt's text, after a line that sets the inputs.
    text: String,
    /// The attempt's cells, if they are comparable with the right ones: it has the same parameters and last line.
    cells: Option<Run>,
    /// The answer, or the line and the message of the error. Some cells may have values in spite of an error.
    pub answer: std::result::Result<table::Value, (usize, String)>,
}

/// A cell that is wrong though all that it reads is right.
pub struct WrongCell {
    pub cell: Cell,
    pub value: table::Value,
    pub right: table::Value,
    pub line: usize,
    /// How the line made it, in a sentence.
    pub words: String,
}

fn framing(text: &str, table: &str) -> Result<String> {
    let module = module(text)?;
    let outline = Outline::with_table(&module, table)?;
    let written = [outline.table().name, &outline.table().parameters().join(","), outline.answer.text].join("|");
    Ok(written.replace(char::is_whitespace, ""))
}

/// `None` if it is framed in another way.
fn run_like(text: &str, right: &Run, steps: u64) -> Result<Option<(Run, Option<Box<Error>>)>> {
    let (name, axes) = (right.function(), &right.analysis.changing);
    let (code, analysis) = compiled(text, name)?;
    let is_an_axis = |(parameter, _): &(usize, Span)| axes.iter().any(|it| it.0 == *parameter);
    if framing(text, name)? != framing(right.text(), name)? || !analysis.changing.iter().all(is_an_axis) {
        return Ok(None);
    }
    // An error names the place of an axis, which must be in this text.
    let place = |at: usize| analysis.changing.iter().find(|it| it.0 == at).map_or(Span::default(), |it| it.1);
    let mut machine = Machine::new(code, &Vec::from_iter(axes.iter().map(|it| (it.0, place(it.0)))));
    machine.max_steps = steps;
    machine.start_top();
    let error = machine.finish_now().err().or_else(|| machine.bad_result(None, machine.result()));
    let mut run = Run::of(machine, analysis);
    run.machine.abandon();
    run.machine.max_steps += 2 * SMALL_STEPS;
    Ok(Some((run, error)))
}

impl Attempt {
    /// Inputs that the learner has written give way to the right one's.
    pub fn new(written: &str, right: &Run) -> Self {
        let (inputs, steps) = (Named::of(right.text()), SMALL_STEPS + SLACK * right.steps());
        let text = format!("{inputs}\n{}", inputs.put_in(written));
        let (cells, answer) = match run_like(&text, right, steps) {
            Ok(Some((run, None))) => {
                let answer = run.value();
                (Some(run), Ok(answer))
            }
            Ok(Some((run, Some(error)))) => (Some(run), Err(error)),
            Ok(None) => (None, Run::within(&text, steps).map(|run| run.value())),
            Err(error) => (None, Err(error)),
        };
        let answer = answer.map_err(|error| (error.span.line(&text).max(2) - 1, error.message));
        Self { text, cells, answer }
    }

    pub fn has_same_cells(&self) -> bool {
        self.cells.is_some()
    }

    /// The attempt's own table, if it is small, for when its cells are not comparable with the right ones.
    pub fn own_table(&self) -> Option<Grid> {
        Grid::small(&self.text).ok()?
    }

    /// Whether its answer needs this cell or not.
    pub fn value(&mut self, key: Key) -> Option<table::Value> {
        self.cells.as_mut()?.work_out(key).map(|value| value.for_table())
    }

    /// Found by following wrong cells down from the answer, so that it is to blame, and no harmless difference.
    pub fn first_wrong(&self, right: &Grid) -> Option<WrongCell> {
        let run =
            self.cells.as_ref().filter(|_| self.answer.as_ref().is_ok_and(|it| !it.agrees_with(&right.run.value())))?;
        let memo = &run.machine.memo;
        let wrong = |&id: &CellId| {
            let cell = right.cell_with(memo.key(id))?;
            (!memo.value(id).for_table().agrees_with(&right.leaf(cell.into()))).then_some((id, cell))
        };
        let root = run.roots.iter().find_map(wrong);
        let (id, cell) = std::iter::successors(root, |&(id, _)| memo.reads(id).iter().find_map(wrong)).last()?;
        let working = Working::of(run, Some(id))?;
        let (name, value, line) = (right.name_of(memo.key(id)), memo.value(id).for_table(), working.line.max(2) - 1);
        let formula = working.in_words(|nth| right.name_of(memo.key(memo.reads(id)[nth])));
        let how = if memo.reads(id).is_empty() || formula == value.in_words() {
            String::new()
        } else {
            format!("{formula}, which is ")
        };
        let right = right.leaf(cell.into());
        Some(WrongCell {
            right,
            cell,
            line,
            words: format!("Line {line} makes {name} = {how}{}.", value.in_words()),
            value,
        })
    }
}
