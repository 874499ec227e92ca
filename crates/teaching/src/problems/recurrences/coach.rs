//! Practice on a recurrence's table. The mistakes that it knows are small changes to the text.

use std::rc::Rc;

use engine::board::Square;
use engine::count::counted;
use engine::table::{Case, Cell, Table, Value};
use engine::text::listed;
use notation::fields;
use notation::labels::Names;
use recurrence::Grid;
use recurrence::mutants::{self, Change};

use super::narrator::{RecurrenceNarrator, shown};
use crate::practice::diagnosis::{Diagnosis, Verdict};
use crate::practice::quiz::{Asked, Input};
use crate::practice::{AnswerKey, Coach};

const RECURSIVE_ASKED: usize = 3;
const MAX_READS_ASKED: usize = 6;
/// A float is right within this share of itself, which three digits always are.
const NEAR: f64 = 0.005;
/// What a sum is most often out by.
const SLIPS: [f64; 3] = [1.0, 2.0, 10.0];

pub struct RecurrenceCoach {
    key: AnswerKey,
    grid: Rc<Grid>,
    has_floats: bool,
}

impl RecurrenceCoach {
    pub fn new(narrator: RecurrenceNarrator) -> Self {
        let grid = narrator.0.clone();
        let has_floats =
            (0..grid.cells()).any(|place| matches!(grid.leaf(grid.cell_at(place).into()), Value::Float(_)));
        Self { key: AnswerKey::new(Rc::new(narrator)), grid, has_floats }
    }

    fn is_base(&self, cell: Cell) -> bool {
        self.grid.case(cell.into()) == Case::Base
    }

    /// What each small change that gives this value stands for.
    fn causes(&self, cell: Cell, given: &Value) -> Vec<(Diagnosis, &'static str)> {
        let mut causes = Vec::new();
        for mutant in mutants::all(self.grid.run.text()) {
            let value = self.grid.cell_by(&mutant.text, cell, &|key| self.grid.value_of(key));
            let cause = cause(mutant.change, self.grid.chooses());
            causes
                .extend((value.is_some_and(|it| self.agrees(given, &it)) && !causes.contains(&cause)).then_some(cause));
        }
        causes
    }
}

fn cause(change: Change, chooses: bool) -> (Diagnosis, &'static str) {
    match change {
        Change::OptionLeftOut if !chooses => (Diagnosis::MissedCell, "That is the sum with one cell left out."),
        Change::OtherChoice | Change::OptionLeftOut => {
            (Diagnosis::WrongChoice, "That is one of the options, but not the best of them.")
        }
        Change::SumForChoice => {
            (Diagnosis::SumNotBest, "That adds the options up. A solution takes only one, so choose.")
        }
        Change::GreatestForSum => {
            (Diagnosis::MaxNotSum, "That is only the largest. Every one of them counts, so add them.")
        }
        Change::ProductForSum => (Diagnosis::ProductNotSum, "That is their product, but the rule adds them."),
        Change::TermLeftOut => (Diagnosis::MissedTerm, "That leaves out what the rule adds to the cell that it reads."),
        Change::OtherCell => (Diagnosis::WrongCell, "That comes from a neighbour of a cell that this one reads."),
        Change::OtherItem => (Diagnosis::WrongItem, "That takes the item next to the right one. Lists count from 0."),
        Change::OtherCase | Change::OtherBase => {
            (Diagnosis::WrongCase, "That follows another case of the rule. Check which of its tests hold here.")
        }
    }
}

impl Coach for RecurrenceCoach {
    fn key(&self) -> &AnswerKey {
        &self.key
    }

    fn is_signed(&self) -> bool {
        self.has_floats
            || (0..self.grid.cells()).any(|place| self.grid.leaf(self.grid.cell_at(place).into()).is_negative())
    }

    fn read(&self, text: &str) -> Option<Value> {
        let float = |text: &str| text.trim().parse::<f64>().ok();
        let fraction = || text.split_once('/').and_then(|(over, under)| Some(float(over)? / float(under)?));
        match self.input().predictions() {
            Some([yes, _]) => (!text.is_empty()).then(|| Value::Truth(text == yes.word())),
            None if self.has_floats => float(text).or_else(fraction).filter(|it| it.is_finite()).map(Value::Float),
            None => fields::count(text).map(Value::whole).or_else(|| fields::signed(text).map(Value::whole)),
        }
    }

    fn remedy(&self, text: &str) -> Option<&'static str> {
        let remedy =
            if self.has_floats { "Type a number, such as 0.375 or 3/8." } else { "Type a whole number, such as 12." };
        self.read(text).is_none().then_some(remedy)
    }

    fn agrees(&self, given: &Value, wanted: &Value) -> bool {
        given.agrees_with(wanted)
            || matches!(wanted, Value::Float(it) if (given.as_float() - it).abs() <= NEAR * it.abs())
    }

    fn follows(&self, cell: Cell, own: &dyn Fn(Cell) -> Option<Value>) -> Option<Value> {
        let read = |key| self.grid.cell_with(key).map_or_else(|| self.grid.value_of(key), own);
        self.grid.cell_by(self.grid.run.text(), cell, &read)
    }

    /// A base case, a few cells that read several, and the last that the answer needs.
    fn cells(&self, _: Asked) -> Vec<Cell> {
        let grid = &self.grid;
        let mut cells: Vec<Cell> = (0..grid.cells()).map(|place| grid.cell_at(place)).collect();
        cells.retain(|&cell| !grid.is_void(&grid.leaf(cell.into())));
        let last = cells.iter().copied().rfind(|cell| grid.roots().contains(cell));
        cells.truncate(cells.iter().position(|&cell| Some(cell) == last).map_or(usize::MAX, |at| at + 1));
        let with_reads =
            |least| Vec::from_iter(cells.iter().filter(|&&it| grid.reads(it).len() >= least && Some(it) != last));
        let joins = Some(with_reads(2)).filter(|joins| joins.len() >= 2).unwrap_or_else(|| with_reads(1));
        let mut chosen = Vec::from_iter(
            (0..RECURSIVE_ASKED)
                .filter_map(|nth| joins.get((2 * nth + 1) * joins.len() / (2 * RECURSIVE_ASKED)))
                .copied(),
        );
        chosen.extend(cells.iter().rfind(|&&cell| self.is_base(cell)).into_iter().chain(&last));
        cells.iter().copied().filter(|cell| chosen.contains(&cell)).collect()
    }

    /// Whether to ask which cells this one reads. Never for a true cell, as an `or` stops at its first true operand.
    fn asks_reads(&self, cell: Cell) -> bool {
        let reads = self.grid.reads(cell);
        (1..=MAX_READS_ASKED).contains(&reads.len())
            && reads.iter().all(|read| read.layer == cell.layer)
            && self.grid.leaf(cell.into()) != Value::Truth(true)
    }

    fn prompt(&self, cell: Cell, input: Input, names: Names) -> String {
        let name = self.key.name(cell, names);
        let elsewhere =
            self.grid.reads(cell).into_iter().filter(|read| read.layer != cell.layer).take(2 * MAX_READS_ASKED);
        let elsewhere: Vec<String> = elsewhere
            .map(|it| format!("{} = {}", self.key.short_name(it, names), shown(self.key.plain.value(it))))
            .collect();
        match input {
            Input::Squares => format!("Which cells does {name} read? Pick them in the table."),
            _ if elsewhere.is_empty() => format!("What is {name}?"),
            _ => format!("In other layers, {}. What is {name}?", listed(&elsewhere, "and")),
        }
    }

    fn hints(&self, cell: Cell, input: Input) -> [String; 2] {
        let working = self.key.working(cell).unwrap_or_default().replace('⟦', "‹").replace('⟧', "›");
        let line = self.grid.working(cell.into()).map_or(0, |it| it.line);
        match input {
            Input::Squares => [
                "Put this cell's arguments into the recurrence, and see which calls it makes.".into(),
                format!("It makes {} that stay on the table.", counted(self.grid.reads(cell).len() as u64, "call")),
            ],
            _ if self.is_base(cell) => {
                ["It reads no other cell.".into(), format!("It is a base case: see line {line}.")]
            }
            _ => ["Put the marked cells into the recurrence.".into(), format!("Work out {working}.")],
        }
    }

    fn diagnose(&self, cell: Cell, given: Option<&Value>, _: Names) -> Verdict {
        if self.is_base(cell) {
            return Verdict::wrong(Diagnosis::WrongBase, "This is a base case: it reads no other cell.");
        }
        // Every mistake gives the other truth.
        let Some(given) = given.filter(|it| !matches!(it, Value::Truth(_))) else { return Verdict::unexplained() };
        let is_a_slip = SLIPS.contains(&(given.as_float() - self.grid.leaf(cell.into()).as_float()).abs());
        match (&self.causes(cell, given)[..], is_a_slip) {
            ([], _) => Verdict::unexplained(),
            (&[(diagnosis, words)], false) => Verdict::wrong(diagnosis, words),
            _ => Verdict {
                message: "More than one slip could give that. To find yours, write the rule out with this cell's numbers in it, and work it out a part at a time.".into(),
                ..Verdict::default()
            },
        }
    }

    fn diagnose_read(&self, cell: Cell, picked: Square, names: Names) -> Verdict {
        let name = self.key.short_name(cell, names);
        let message = match self.grid.cell(Cell::new(cell.layer, picked).into()) {
            Some(other) => format!("{name} does not read {}.", self.key.short_name(other, names)),
            None => "The table has no cell there.".into(),
        };
        Verdict::wrong(Diagnosis::WrongCell, message)
    }
}
