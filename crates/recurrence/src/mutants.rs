//! Small changes to the table's function, each of which stands for a mistake that a learner makes.

use engine::table::{self, Cell};

use crate::compile::Outline;
use crate::error::spliced;
use crate::limits::SMALL_STEPS;
use crate::machine::{Key, Machine};
use crate::run::{compiled, module};
use crate::syntax::{Kind, Node};
use crate::table::Grid;
use crate::value::{Binary, Value};

const MAX_MUTANTS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The least for the greatest or the other way round, and likewise `and` for `or`.
    OtherChoice,
    SumForChoice,
    GreatestForSum,
    ProductForSum,
    /// One of the cells that are chosen among or added.
    OptionLeftOut,
    /// What is added to a cell.
    TermLeftOut,
    /// An argument of a call, or an index into an input, is out by one.
    OtherCell,
    OtherItem,
    /// A test goes the other way, or is out by one.
    OtherCase,
    OtherBase,
}

pub struct Mutant {
    pub change: Change,
    pub text: String,
}

/// Some may fail, and some give the same answers.
pub fn all(text: &str) -> Vec<Mutant> {
    let Ok(module) = module(text) else { return Vec::new() };
    let Ok(outline) = Outline::new(&module) else { return Vec::new() };
    let mut found = Mutator { text, function: outline.table().name, mutants: Vec::new() };
    outline.table().body().all().into_iter().for_each(|node| found.change(node));
    found.mutants
}

struct Mutator<'a> {
    text: &'a str,
    function: &'a str,
    mutants: Vec<Mutant>,
}

impl Mutator<'_> {
    fn reads(&self, node: &Node<'_>) -> bool {
        node.all().iter().any(|it| it.callee() == Some(self.function))
    }

    fn put(&mut self, change: Change, node: &Node<'_>, new: String) {
        if self.mutants.len() < MAX_MUTANTS {
            let text = spliced(self.text, &[(node.span, format!("({new})"))]);
            self.mutants.push(Mutant { change, text });
        }
    }

    fn shift(&mut self, change: Change, number: &Node<'_>) {
        for sign in ['+', '-'] {
            self.put(change, number, format!("({}) {sign} 1", number.text));
        }
    }

    fn change(&mut self, node: &Node<'_>) {
        match (&node.kind, &node.parts[..]) {
            (Kind::Call, [word, arguments @ ..]) if word.text == self.function => {
                arguments.iter().for_each(|argument| self.shift(Change::OtherCell, argument));
            }
            (Kind::Call, [word, options @ ..]) if self.reads(node) => self.change_fold(node, word.text, options),
            (Kind::Or, options) if self.reads(node) => self.change_options(node, "any", options),
            (Kind::Binary(Binary::Add), [a, b]) if self.reads(a) && self.reads(b) => {
                self.change_options(node, "sum", &node.parts);
                self.put(Change::ProductForSum, node, format!("({}) * ({})", a.text, b.text));
            }
            (Kind::Binary(Binary::Add), [a, b]) if self.reads(node) => {
                let kept = if self.reads(a) { a } else { b };
                self.put(Change::TermLeftOut, node, kept.text.into());
            }
            (Kind::Index, [_, index]) | (Kind::Method, [_, _, _, .., index]) => self.shift(Change::OtherItem, index),
            (Kind::Compare(_), [_, bound]) => {
                self.put(Change::OtherCase, node, format!("not ({})", node.text));
                self.shift(Change::OtherCase, bound);
            }
            (Kind::Return, [value]) if !self.reads(value) => match value.text {
                "True" | "False" => self.put(Change::OtherBase, value, format!("not {}", value.text)),
                "inf" | "-inf" => self.put(Change::OtherBase, value, "0".into()),
                _ => self.shift(Change::OtherBase, value),
            },
            _ => {}
        }
    }

    fn change_fold(&mut self, call: &Node<'_>, fold: &str, arguments: &[Node<'_>]) {
        match arguments {
            [list] if list.is_sequence_display() => self.change_options(call, fold, &list.parts),
            [_] | [_, Node { kind: Kind::Keyword, .. }] => self.swap_fold(call, fold, &call.text[fold.len()..]),
            options => self.change_options(call, fold, options),
        }
    }

    /// `arguments` are in their brackets.
    fn swap_fold(&mut self, node: &Node<'_>, fold: &str, arguments: &str) {
        let others: &[_] = match fold {
            "min" => &[(Change::OtherChoice, "max"), (Change::SumForChoice, "sum")],
            "max" => &[(Change::OtherChoice, "min"), (Change::SumForChoice, "sum")],
            "sum" => &[(Change::GreatestForSum, "max")],
            "any" => &[(Change::OtherChoice, "all")],
            _ => &[],
        };
        for &(change, other) in others {
            let arguments = if other == "sum" { arguments.replace("default=", "start=") } else { arguments.into() };
            self.put(change, node, format!("{other}{arguments}"));
        }
    }

    fn change_options(&mut self, node: &Node<'_>, fold: &str, options: &[Node<'_>]) {
        let without = |left_out: usize| {
            let kept = options.iter().enumerate().filter(|it| it.0 != left_out);
            format!("([{}])", kept.map(|it| it.1.text).collect::<Vec<_>>().join(", "))
        };
        self.swap_fold(node, fold, &without(usize::MAX));
        for at in 0..options.len() {
            self.put(Change::OptionLeftOut, node, format!("{fold}{}", without(at)));
        }
    }
}

impl Grid {
    /// What the function of `text` makes of one cell, where `read` gives the others. `None` if it fails.
    pub fn cell_by(&self, text: &str, cell: Cell, read: &dyn Fn(Key) -> Option<table::Value>) -> Option<table::Value> {
        let (code, _) = compiled(text, self.run.function()).ok()?;
        let mut machine = Machine::new(code, &self.run.analysis.changing);
        let run = |machine: &mut Machine, read: &dyn Fn(Key) -> Option<table::Value>| {
            while !machine.is_halted() {
                (machine.steps < SMALL_STEPS).then_some(())?;
                machine.step_reading(&mut |key| Value::of_table(&read(key)?))?;
            }
            Some(machine.result().clone()).filter(Value::is_number)
        };
        // The top sets the globals, and the arguments that are only passed along.
        machine.start_top();
        run(&mut machine, &|key| self.value_of(key))?;
        machine.start_apart(self.key_of(cell.into()));
        run(&mut machine, read).map(|value| value.for_table())
    }

    /// The value of a call that has been made, on the table or off it.
    pub fn value_of(&self, key: Key) -> Option<table::Value> {
        let memo = &self.run.machine.memo;
        Some(memo.value(memo.find(key)?)).filter(|value| value.is_number()).map(Value::for_table)
    }
}
