//! Watches a machine an operation at a time, and keeps a term beside each register.

use super::terms::{Origin, Term, TermId, Terms};
use crate::code::{Fold, Op, Operand};
use crate::machine::{Key, Machine};
use crate::run::Run;
use crate::value::{Binary, Builtin, Value};

/// A cell that takes more steps than this is not spelt out.
const MAX_STEPS: u64 = 8_000_000;
const MAX_LABEL_STEPS: u64 = 100_000;
const MAX_LABEL_LETTERS: usize = 200;

/// Answers a cell's calls in the place of the memo.
pub type Reader<'a> = &'a mut dyn FnMut(Key) -> Option<Value>;

pub struct Watcher<'a> {
    pub machine: Machine,
    pub terms: Terms,
    /// The `return` that gave the value.
    pub exit: usize,
    /// The term of the value in each register.
    beside: Vec<Option<TermId>>,
    /// The list that was last looked into, and its items.
    opened: Option<(TermId, Vec<TermId>)>,
    reader: Option<Reader<'a>>,
    /// The calls that the cell has made.
    pub asked: Vec<Key>,
}

impl<'a> Watcher<'a> {
    pub fn new(run: &Run) -> Self {
        Self::on(run.machine.fork(), None)
    }

    pub fn on(machine: Machine, reader: Option<Reader<'a>>) -> Self {
        let (terms, beside, asked) = Default::default();
        Self { machine, terms, exit: 0, beside, opened: None, reader, asked }
    }

    /// Runs a cell, or with `None` the top of the text. Gives its value's term, unless that takes too long.
    pub fn record(&mut self, cell: Option<Key>) -> Option<TermId> {
        self.terms.0.clear();
        self.asked.clear();
        self.beside.clear();
        self.opened = None;
        match cell {
            Some(cell) => self.start_cell(cell),
            None => self.machine.start_top(),
        }
        let (limit, first) = (self.machine.steps + MAX_STEPS, self.machine.base);
        while !self.machine.is_halted() && self.machine.steps < limit {
            self.exit = self.machine.pc;
            self.watch()?;
        }
        self.beside.get(first).copied().flatten().filter(|_| self.machine.is_halted())
    }

    fn start_cell(&mut self, key: Key) {
        let (memo, code) = (self.machine.memo.clone(), self.machine.code.clone());
        self.machine.start_apart(key);
        for (parameter, value) in &memo.fixed {
            let term = self.add(Origin::Input(code.function().locals[*parameter].clone()), value.clone(), Vec::new());
            self.put(self.machine.base + parameter, Some(term));
        }
    }

    fn add(&mut self, origin: Origin, value: Value, parts: Vec<TermId>) -> TermId {
        self.terms.add(origin, value, parts, self.exit)
    }

    fn put(&mut self, slot: usize, term: Option<TermId>) {
        self.beside.resize(self.beside.len().max(slot + 1), None);
        self.beside[slot] = term;
    }

    /// `None` for a value that owes nothing to a cell or an input.
    fn term(&mut self, operand: Operand) -> Option<TermId> {
        let slot = self.machine.slot(operand);
        if let Some(&Some(term)) = self.beside.get(slot) {
            return Some(term);
        }
        let name = self.machine.code.global_name(operand)?.into();
        let term = self.add(Origin::Input(name), self.machine.get(operand).clone(), Vec::new());
        self.put(slot, Some(term));
        Some(term)
    }

    fn any_term(&mut self, operand: Operand) -> TermId {
        self.term(operand).unwrap_or_else(|| self.add(Origin::Plain, self.machine.get(operand).clone(), Vec::new()))
    }

    /// An operand's term, wrapped in the label of the operation that takes it, if that has one.
    fn labelled(&mut self, operand: Operand) -> TermId {
        let (term, machine) = (self.any_term(operand), &self.machine);
        let Some(label) = machine.code.sites[machine.pc].label else { return term };
        let arguments = machine.code.labels[label].captured.iter().map(|&it| machine.get(it).clone()).collect();
        self.add(Origin::Labelled(label, arguments), machine.get(operand).clone(), vec![term])
    }

    fn watch(&mut self) -> Option<()> {
        match self.machine.op() {
            Op::Move { to, from } => self.pass_on(from, to),
            Op::Return { from } => self.pass_on(from, 0),
            Op::Binary { operator, to, a, b } => self.derive(Origin::Binary(operator), &[a, b], to),
            Op::Compare { comparison, to, a, b } => self.derive(Origin::Compare(comparison), &[a, b], to),
            Op::Apply { builtin, count, to, arguments } => {
                self.derive(Origin::Applied(builtin), &arguments[..count.into()], to)
            }
            Op::Index { to, of, at, .. } => self.take_items(of, &[self.machine.get(at).clone()], to),
            Op::Next { to, of, .. } if self.machine.get(of + 1).small() < self.machine.get(of).length() => {
                self.take_items(of, &[self.machine.get(of + 1).clone()], to)
            }
            Op::Unpack { to, from, count } => {
                self.take_items(from, &Vec::from_iter((0..count.into()).map(Value::Int)), to)
            }
            Op::Begin { into, .. } => self.derive(Origin::Plain, &[], into),
            Op::Fold { fold, into, item } => self.fold(fold, into, item),
            Op::Finish { into, default, .. } if matches!(self.machine.get(into), Value::Unset) => {
                self.pass_on(default, into)
            }
            Op::Finish { into, .. } => {
                let term = self.term(into);
                self.machine.step().ok()?;
                term.into_iter().for_each(|term| self.terms.0[term].value = self.machine.get(into).clone());
                Some(())
            }
            Op::CallTable { at } => {
                let parameters = self.machine.code.function().parameters as Operand;
                let arguments = (at..at + parameters).filter_map(|argument| self.term(argument)).collect();
                let (memo, reader, asked) = (self.machine.memo.clone(), &mut self.reader, &mut self.asked);
                self.machine.step_reading(&mut |key| {
                    asked.push(key);
                    reader.as_mut().map_or_else(|| Some(memo.value(memo.find(key)?).clone()), |read| read(key))
                })?;
                self.note(Origin::Read(self.asked.len() - 1), arguments, at);
                Some(())
            }
            _ => self.machine.step().ok(),
        }
    }

    /// Gives a register the term of the value that has just come to it.
    fn note(&mut self, origin: Origin, parts: Vec<TermId>, to: Operand) {
        let term = self.add(origin, self.machine.get(to).clone(), parts);
        self.put(self.machine.slot(to), Some(term));
    }

    fn pass_on(&mut self, from: Operand, to: Operand) -> Option<()> {
        let (slot, term) = (self.machine.slot(to), self.labelled(from));
        let is_kept =
            !matches!(self.terms[term].origin, Origin::Plain) || matches!(self.machine.op(), Op::Return { .. });
        self.put(slot, is_kept.then_some(term));
        self.machine.step().ok()
    }

    fn derive(&mut self, origin: Origin, operands: &[Operand], to: Operand) -> Option<()> {
        let matters = operands.iter().any(|&operand| self.term(operand).is_some());
        let parts = operands.iter().filter(|_| matters).map(|&operand| self.any_term(operand)).collect();
        self.machine.step().ok()?;
        if matters {
            self.note(origin, parts, to)
        } else {
            self.put(self.machine.slot(to), None)
        }
        Some(())
    }

    fn fold(&mut self, fold: Fold, into: Operand, item: Operand) -> Option<()> {
        let before = self.machine.get(into).clone();
        let has_start = fold == Fold::Sum && before.is_true();
        let so_far = if has_start { Some(self.any_term(into)) } else { self.term(into) };
        let parts = so_far.into_iter().chain([self.labelled(item)]).collect();
        self.machine.step().ok()?;
        self.note(Origin::Folded { fold, took: !before.equals(self.machine.get(into)) }, parts, into);
        Some(())
    }

    /// The items of `of` at these places come to the registers from `to` on.
    fn take_items(&mut self, of: Operand, places: &[Value], to: Operand) -> Option<()> {
        let (whole, is_by_key) = (self.term(of), matches!(self.machine.op(), Op::Index { .. }));
        self.machine.step().ok()?;
        for (place, to) in places.iter().zip(to..) {
            let value = self.machine.get(to).clone();
            let term = match whole {
                Some(whole) if self.terms[whole].is_traced => Some(self.traced_item(whole, place, value)),
                Some(whole) if self.terms[whole].is_input() && (is_by_key || self.terms[whole].value.is_sequence()) => {
                    Some(self.add(Origin::Item(place.clone()), value, vec![whole]))
                }
                _ => None,
            };
            self.put(self.machine.slot(to), term);
        }
        Some(())
    }

    /// The term that went into a list and has now come out of it, by its place or else by its value.
    fn traced_item(&mut self, list: TermId, place: &Value, value: Value) -> TermId {
        let (_, items) = self.opened.take().filter(|opened| opened.0 == list).unwrap_or_else(|| {
            let is_a_list = |term: &Term| match term.origin {
                Origin::Folded { fold: Fold::Collect(_), .. } => true,
                Origin::Binary(Binary::Add) | Origin::Applied(Builtin::Sorted | Builtin::Reversed) => {
                    term.value.length().is_some()
                }
                _ => false,
            };
            let winner = |&term: &TermId| match self.terms[term].origin {
                Origin::Folded { fold: Fold::Min | Fold::Max, .. } => self.terms[term].sources().first().copied(),
                _ => None,
            };
            self.machine.steps += list as u64 / 16;
            (list, self.terms.operands(std::iter::successors(Some(list), winner).last().unwrap_or(list), &is_a_list))
        });
        let in_place = place.small().and_then(|place| items.get(usize::try_from(place).ok()?));
        let found = in_place.into_iter().chain(&items).copied().find(|&item| {
            self.machine.steps += value.weight();
            self.terms[item].value.equals(&value)
        });
        self.opened = Some((list, items));
        found.unwrap_or_else(|| self.add(Origin::Applied(Builtin::Get), value, vec![list]))
    }

    /// The words of the labels among these terms. An expression that fails stays as it is written.
    pub fn labels(&mut self, terms: &[TermId]) -> Vec<String> {
        let (code, mut labels) = (self.machine.code.clone(), Vec::new());
        for &term in terms {
            let Origin::Labelled(label, arguments) = &self.terms[term].origin else { continue };
            let mut words = String::new();
            for (written, routine) in &code.labels[*label].pieces {
                let value = routine.and_then(|routine| evaluate(&mut self.machine, routine, arguments));
                words += value.as_ref().unwrap_or(written);
            }
            labels.push(words);
        }
        labels
    }
}

fn evaluate(machine: &mut Machine, routine: usize, arguments: &[Value]) -> Option<String> {
    let limit = machine.steps + MAX_LABEL_STEPS;
    machine.start(routine, arguments);
    while !machine.is_halted() && machine.steps < limit {
        machine.step().ok()?;
    }
    machine.is_halted().then(|| machine.result().printed(MAX_LABEL_LETTERS))
}
