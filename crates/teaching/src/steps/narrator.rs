//! The words in which a table is told.

use std::rc::Rc;

use engine::board::Square;
use engine::count::{Figure, grouped};
use engine::job::{Meter, Task};
use engine::table::{Axis, Call, Case, Cell, Filled, PlainTable, TABLE_BYTES, Table, Term, Value};

use super::code::Line;
use super::{Explanation, Frame, Role};

/// A cell that is being explained.
pub struct ExplainedCell<'a> {
    pub cell: Cell,
    pub case: Case,
    pub name: &'a str,
    pub value: &'a Value,
    /// How many cells it reads.
    pub reads: usize,
    /// The names of those that it chooses over the others.
    pub chosen: &'a [String],
}

/// A whole layer as moves from one square, which is how a newcomer first meets a table.
pub struct FirstMove {
    pub from: Square,
    pub to: Vec<Square>,
    pub explanation: Explanation,
}

impl FirstMove {
    pub(crate) fn show(self, frame: &mut Frame) {
        self.to.iter().for_each(|&to| frame.arrow(Role::Spread, [self.from, to]));
        frame.explanation = self.explanation;
    }
}

/// Gives a [`Table`] its words. With the first four methods it can be stepped through, exported and practised; the
/// others let it speak in its own terms.
pub trait Narrator {
    fn table(&self) -> Rc<dyn Table>;

    /// What the function is called: `ways`.
    fn function(&self) -> &str;

    /// How a cell makes its value from these terms: `2 + 1`.
    fn operation(&self, cell: Cell, terms: &[String]) -> String;

    /// Why a cell has its value.
    fn why(&self, explained: &ExplainedCell<'_>) -> String;

    /// `None` if the table is too large to hold.
    fn fill<'a>(&'a self, meter: &'a Meter) -> Task<'a, Option<Rc<dyn Filled>>> {
        Box::pin(async { Some(Rc::new(PlainTable::fill_within(self.table(), TABLE_BYTES, meter).await?) as _) })
    }

    /// Whether its cells are squares of a board, and not just places in a table.
    fn has_board(&self) -> bool {
        true
    }

    /// A call's arguments, if they are not its layer and its square: `3, True`.
    fn arguments(&self, _: Call) -> Option<String> {
        None
    }

    /// The line that gives a call its value, if that is more than its case says.
    fn line(&self, _: Call) -> Option<Line> {
        None
    }

    /// The items of the inputs that head a row or a column: each one's name, and its text.
    fn items(&self, _: Axis, _index: u32) -> Vec<[String; 2]> {
        Vec::new()
    }

    /// The names of those that a cell uses.
    fn items_used(&self, _: Cell) -> Vec<String> {
        Vec::new()
    }

    /// What follows "It is filled".
    fn order_in_words(&self) -> String {
        self.table().order().in_words(self.table().size())
    }

    fn why_not_filled(&self) -> String {
        too_large(&*self.table())
    }

    fn figure(&self, value: &Value) -> Figure {
        value.figure()
    }

    /// A value as text, with every digit.
    fn written(&self, value: &Value) -> String {
        if let Value::Truth(_) = value { self.figure(value).to_string() } else { value.to_string() }
    }

    /// The terms that a cell's formula shows in the table.
    fn table_terms(&self, _: Cell, terms: Vec<Term>) -> Vec<Term> {
        terms
    }

    /// The terms that a cell's formula shows as its call returns.
    fn call_terms(&self, _: Cell, terms: Vec<Term>) -> Vec<Term> {
        terms
    }

    /// Where the operation is put as a question, the word that answers it.
    fn reply(&self, _: &Value) -> Option<&'static str> {
        None
    }

    /// What follows the name of a call that makes no calls.
    fn leaf(&self, _: Call, case: Case) -> String {
        if case == Case::Base { "is a base case" } else { "is outside the table" }.into()
    }

    /// What a call does with its answers, and what it then has.
    fn combining(&self) -> (&'static str, &'static str) {
        ("combines", "value")
    }

    /// Why a traceback goes on to the first cell that this one chooses, or ends if `goes_on` is false; and a formula.
    fn traceback(&self, explained: &ExplainedCell<'_>, goes_on: bool) -> (String, String) {
        let sentence = match explained.chosen.first().filter(|_| goes_on) {
            Some(next) => {
                format!("«{}» takes its value from ⟦{next}⟧, so that is in the solution too.", explained.name)
            }
            None => format!("«{}» chooses no other cell, so the solution is whole.", explained.name),
        };
        (sentence, String::new())
    }

    /// What a traceback finds.
    fn solution(&self) -> &'static str {
        "solution"
    }

    /// Whether each filled cell points to the reads that it chose.
    fn shows_choices(&self) -> bool {
        !self.table().is_sum()
    }

    /// Whether a solution is told from its base case to its root.
    fn runs_from_base(&self) -> bool {
        true
    }

    /// What is added to the last step's sentence, to say how the answer follows.
    fn ending(&self) -> String {
        String::new()
    }

    fn first_move(&self) -> Option<FirstMove> {
        None
    }

    /// What a step of one layer is called.
    fn layer_step(&self) -> &'static str {
        "Layer"
    }

    /// A layer's name in a sentence.
    fn layer_name(&self, layer: u32) -> String {
        format!("layer {layer}")
    }

    /// A layer's label in a column of an export.
    fn layer_label(&self, layer: u32) -> String {
        layer.to_string()
    }

    /// Under a small picture of it, with the value of its root if that shows.
    fn layer_caption(&self, layer: u32, _root: Option<Figure>) -> String {
        self.layer_name(layer)
    }

    /// Above it, in an export.
    fn layer_title(&self, layer: u32) -> String {
        if self.table().has_layers() { format!("Layer {layer}") } else { format!("The table of {}", self.function()) }
    }
}

/// What one place of its table is called.
pub(crate) fn noun(narrator: &dyn Narrator) -> &'static str {
    if narrator.has_board() { "square" } else { "cell" }
}

pub(crate) fn too_large(table: &dyn Table) -> String {
    let (cells, limit) = (grouped(table.cells()), TABLE_BYTES >> 20);
    format!("The answer is exact, but the table is not shown: its {cells} cells would take more than {limit} MB.")
}

/// The terms of a formula, each as `write` gives it, and stressed as chosen or only read.
pub fn stressed(terms: &[Term], write: impl Fn(&Value) -> String) -> Vec<String> {
    let stress = |term: &Term| match term.chosen {
        true => format!("⟦{}⟧", write(&term.value)),
        false => format!("‹{}›", write(&term.value)),
    };
    terms.iter().map(stress).collect()
}
