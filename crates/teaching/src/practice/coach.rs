//! What practice asks about a table, and what it makes of a wrong answer.

use std::rc::Rc;

use engine::board::Square;
use engine::count::{MAX_SAFE_INTEGER, counted};
use engine::table::{Case, Cell, PlainTable, Value};
use notation::fields;
use notation::labels::Names;

use super::diagnosis::{Diagnosis, Verdict};
use super::quiz::{Asked, Input};
use crate::steps::{Narrator, stressed};

/// A small table, filled, with its words.
#[derive(Clone)]
pub struct AnswerKey {
    pub narrator: Rc<dyn Narrator>,
    pub plain: Rc<PlainTable>,
}

impl AnswerKey {
    pub fn new(narrator: Rc<dyn Narrator>) -> Self {
        Self { plain: PlainTable::fill(narrator.table()).into(), narrator }
    }

    pub fn written(&self, cell: Cell) -> String {
        self.narrator.written(self.plain.value(cell))
    }

    /// `2 + 1`, unless the cell is made from nothing.
    pub fn working(&self, cell: Cell) -> Option<String> {
        let terms = self.narrator.table_terms(cell, self.plain.terms(cell));
        let terms = stressed(&terms, |value| self.narrator.written(value));
        (!terms.is_empty()).then(|| self.narrator.operation(cell, &terms))
    }

    /// `2,3`, or where there is no board, `f(2, 3)`.
    pub fn short_name(&self, cell: Cell, names: Names) -> String {
        let call = |arguments| format!("{}({arguments})", self.narrator.function());
        self.narrator.arguments(cell.into()).map_or_else(|| names.short(cell.square), call)
    }

    /// A cell's name, marked for stress, with its layer if the name does not give that.
    pub fn name(&self, cell: Cell, names: Names) -> String {
        let name = self.short_name(cell, names);
        match self.plain.table.has_layers() && self.narrator.has_board() {
            true => format!("«{name}» in {}", self.narrator.layer_name(cell.layer)),
            false => format!("«{name}»"),
        }
    }

    /// The layer to show while a cell is asked about. A walk reads only the one before its own.
    pub fn layer_shown(&self, cell: Cell) -> u32 {
        cell.layer.saturating_sub(self.narrator.has_board().into())
    }
}

/// Any table can be practised as it is. A coach of its own chooses better cells, and knows the usual mistakes.
pub trait Coach {
    fn key(&self) -> &AnswerKey;

    /// How a cell's value is given.
    fn input(&self) -> Input {
        let plain = &self.key().plain;
        let is_truth = plain.table.roots().first().is_some_and(|&root| matches!(plain.value(root), Value::Truth(_)));
        if is_truth { Input::TrueOrFalse } else { Input::Number }
    }

    /// Whether a value may be below 0.
    fn is_signed(&self) -> bool {
        !self.key().plain.table.is_sum()
    }

    /// The value that was given, unless it cannot be read.
    fn read(&self, text: &str) -> Option<Value> {
        match self.input().predictions() {
            _ if text.is_empty() => None,
            Some([yes, _]) => Some(Value::Truth(text == yes.word())),
            None if self.key().plain.table.is_sum() => fields::count(text).map(Value::whole),
            None => fields::signed(text).filter(|it| it.unsigned_abs() <= MAX_SAFE_INTEGER).map(Value::whole),
        }
    }

    /// What to type, for one who has typed something that is no value at all.
    fn remedy(&self, text: &str) -> Option<&'static str> {
        let is_number = fields::count(text).is_some() || self.is_signed() && fields::signed(text).is_some();
        (!is_number).then_some("Type a whole number, such as 12.")
    }

    fn agrees(&self, given: &Value, wanted: &Value) -> bool {
        given == wanted
    }

    /// What a cell comes to, where `own` gives the others.
    fn follows(&self, cell: Cell, own: &dyn Fn(Cell) -> Option<Value>) -> Option<Value> {
        let table = &self.key().plain.table;
        let input = |call| table.subproblem(call).map_or_else(|| Some(table.leaf(call)), own);
        Some(table.value(cell, &table.inputs(cell).into_iter().map(input).collect::<Option<Vec<_>>>()?))
    }

    /// The cells to ask about, in the order of filling.
    fn cells(&self, _: Asked) -> Vec<Cell> {
        let (plain, table) = (&self.key().plain, &self.key().plain.table);
        let mut cells: Vec<Cell> = (0..table.cells()).map(|place| table.cell_at(place)).collect();
        cells.retain(|&cell| table.case(cell.into()).is_subproblem() && !table.is_void(plain.value(cell)));
        let (last, stride) = (cells.last().copied(), cells.len().div_ceil(4).max(1));
        cells = cells.into_iter().step_by(stride).chain(last).collect();
        cells.dedup();
        cells
    }

    /// Whether the learner is first asked which cells this one reads.
    fn asks_reads(&self, cell: Cell) -> bool {
        self.key().plain.table.case(cell.into()) == Case::Recursive
    }

    fn prompt(&self, cell: Cell, input: Input, names: Names) -> String {
        match (input, self.key().name(cell, names)) {
            (Input::Squares, name) => format!("Which cells does {name} read? Pick them in the table."),
            (_, name) => format!("What belongs on {name}?"),
        }
    }

    /// Two hints for a cell, the vaguer first.
    fn hints(&self, cell: Cell, input: Input) -> [String; 2] {
        let reads = counted(self.key().plain.table.reads(cell).len() as u64, "cell");
        match (input, self.key().working(cell)) {
            (Input::Squares, _) => ["Which smaller problems does this one need?".into(), format!("It reads {reads}.")],
            (_, Some(working)) => ["It follows from the marked cells.".into(), format!("Work out {working}.")],
            (_, None) => ["It reads no other cell.".into(), "It is a base case.".into()],
        }
    }

    /// A cell's value, and why it is that.
    fn explain(&self, cell: Cell, _: Names) -> String {
        match (self.key().working(cell), self.key().written(cell)) {
            (Some(working), value) => format!("{working} = «{value}»."),
            (None, value) => format!("It is «{value}»: a base case."),
        }
    }

    /// What is said to a wrong value, or to `None` for one that is too large to read.
    fn diagnose(&self, _: Cell, _given: Option<&Value>, _: Names) -> Verdict {
        Verdict::unexplained()
    }

    /// What is said to a square that was picked, but that the cell does not read.
    fn diagnose_read(&self, cell: Cell, picked: Square, names: Names) -> Verdict {
        let (name, picked) = (names.short(cell.square), names.short(picked));
        Verdict::wrong(Diagnosis::NotAMove, format!("{name} does not read {picked}."))
    }
}

impl Coach for AnswerKey {
    fn key(&self) -> &AnswerKey {
        self
    }
}
