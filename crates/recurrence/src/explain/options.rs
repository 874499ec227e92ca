//! The ways that a cell could go, and what each comes to if the cells that it reads have other values.

use std::rc::Rc;

use super::formula::{self, Part, run_of, run_operands};
use super::terms::{Origin, Term, TermId, Terms};
use super::watcher::{Reader, Watcher};
use crate::code::Fold;
use crate::machine::{Key, Machine};
use crate::value::{Binary, Comparison, Value};

/// The most runs of one cell in the search for what makes it true.
const MAX_TRIES: usize = 200;

pub struct Alternative {
    /// The alternative's own labels, and those that enclose it.
    pub labels: Vec<String>,
    /// The alternative's formula, whose reads are numbered as in `asked`.
    pub formula: Vec<Part>,
    pub asked: Vec<Key>,
    /// The numbers of the reads that it needs.
    pub needs: Vec<usize>,
    pub plan: Plan,
}

/// How an alternative makes the cell's value of the reads that it needs.
pub enum Plan {
    /// The cell's own terms, with `option` in the place of `choice`.
    Terms { terms: Rc<Terms>, top: TermId, choice: TermId, option: TermId },
    /// The cell is true if all the needed reads have this value.
    AllAre(bool),
}

impl Alternative {
    /// The alternatives of a numeric cell, or with `None` of the last line. With `sums`, a sum's terms count too.
    pub fn of_number(machine: Machine, cell: Option<Key>, sums: bool, read: Reader<'_>) -> Option<Vec<Self>> {
        let mut watcher = Watcher::on(machine, Some(read));
        let top = watcher.record(cell)?;
        let (terms, asked) = (&watcher.terms, watcher.asked.clone());
        let (choice, options) =
            choice(terms, top, sums).or_else(|| by_tests(terms, top, &asked)).unwrap_or((top, vec![top]));
        let around = terms.walk(top, &|term| if std::ptr::eq(term, &terms[choice]) { &[] } else { operands(term) });
        let around: Vec<TermId> = around.into_iter().filter(|&term| term != choice).collect();
        let within = |&option: &TermId| [&around[..], &terms.walk(option, &operands)].concat();
        let labels: Vec<_> =
            Vec::from_iter(options.iter().map(within)).into_iter().map(|it| (watcher.labels(&it), it)).collect();
        let terms = Rc::new(watcher.terms);
        let alternative = |(&option, (labels, within)): (&TermId, (Vec<String>, Vec<TermId>))| Self {
            labels,
            formula: formula::write(&terms, option, &[]),
            asked: asked.clone(),
            needs: (0..asked.len()).filter(|&nth| within.iter().any(|&it| terms[it].read() == Some(nth))).collect(),
            plan: Plan::Terms { terms: terms.clone(), top, choice, option },
        };
        Some(options.iter().zip(labels).map(alternative).collect())
    }

    /// The alternatives of a boolean cell: each minimal set of reads that would make it true. They are found by trial,
    /// as an `or` stops at its first true operand.
    pub fn of_truth(machine: &Machine, cell: Option<Key>) -> Option<Vec<Self>> {
        let attempt = |wanted: bool, turned: &[usize]| {
            let mut count = 0;
            let mut read = |_| {
                count += 1;
                Some(Value::Bool(turned.contains(&(count - 1)) == wanted))
            };
            let mut watcher = Watcher::on(machine.detached(), Some(&mut read));
            let top = watcher.record(cell)?;
            let (is_true, chosen) = (watcher.terms[top].value.is_true(), watcher.terms.walk(top, &Term::sources));
            let (labels, mut formula) = (watcher.labels(&chosen), Vec::new());
            for (at, &nth) in turned.iter().enumerate() {
                let words = [if at > 0 { " and " } else { "" }, if wanted { "" } else { "not " }].concat();
                formula.extend([Part::Text(words), Part::Read(nth)]);
            }
            let plan = Plan::AllAre(wanted);
            Some((is_true, Self { labels, formula, asked: watcher.asked, needs: turned.into(), plan }))
        };
        // In a game for two, a cell is true because another is false.
        let wanted = !attempt(true, &[])?.0 || attempt(false, &[])?.0;
        let (mut tries, mut found, mut done) = (vec![Vec::new()], Vec::new(), 0);
        while let Some(turned) = tries.get(done).filter(|_| done < MAX_TRIES).cloned() {
            let (is_true, alternative) = attempt(wanted, &turned)?;
            if !is_true {
                let later = turned.last().map_or(0, |last| last + 1)..alternative.asked.len();
                tries.extend(later.map(|nth| [&turned[..], &[nth]].concat()));
            }
            found.extend(is_true.then_some(alternative));
            done += 1;
        }
        (done == tries.len()).then_some(found)
    }

    /// The cell's value, given those of the reads that it needs. `None` where it uses them in a way that cannot be redone.
    pub fn value(&self, needed: &[Value]) -> Option<Value> {
        let (terms, top, choice, option) = match &self.plan {
            Plan::AllAre(wanted) => return Some(Value::Bool(needed.iter().all(|it| it.is_true() == *wanted))),
            Plan::Terms { terms, top, choice, option } => (terms, *top, *choice, *option),
        };
        let read = |nth| needed.get(self.needs.iter().position(|&it| it == nth)?).cloned();
        let mut values = Vec::new();
        terms.0[..=option].iter().for_each(|term| values.push(redone(term, &values, &read)));
        let chosen = values.pop()?;
        values.clear();
        for (term, id) in terms.0[..=top].iter().zip(0..) {
            values.push(if id == choice { chosen.clone() } else { redone(term, &values, &read) });
        }
        values.pop()?
    }
}

/// The parts whose values a term uses. Those of a read only say which cell it is.
fn operands(term: &Term) -> &[TermId] {
    if term.read().is_some() { &[] } else { &term.parts }
}

/// The outermost choice among several cells, or else between one and a number; and its options.
fn choice(terms: &Terms, top: TermId, sums: bool) -> Option<(TermId, Vec<TermId>)> {
    let is_one = |&term: &TermId| match run_of(&terms[term]) {
        Some(Fold::Min | Fold::Max) => terms[term].is_traced,
        Some(Fold::Sum) => sums && terms[term].is_traced,
        _ => false,
    };
    let all = terms.walk(top, &Term::sources).into_iter().filter(is_one).map(|term| (term, run_operands(terms, term)));
    let traced = |options: &[TermId]| options.iter().filter(|&&it| terms[it].is_traced).count().min(2);
    all.rev().filter(|it| it.1.len() > 1).max_by_key(|it| traced(&it.1))
}

/// Finds a choice made by tests, as in `if cost < best`; its options are all that was compared.
fn by_tests(terms: &Terms, top: TermId, asked: &[Key]) -> Option<(TermId, Vec<TermId>)> {
    let is_a_contest = |term: &&Term| {
        let is_ordering = matches!(term.origin, Origin::Compare(it) if it.holds_for(std::cmp::Ordering::Less) != it.holds_for(std::cmp::Ordering::Greater));
        is_ordering && term.parts.iter().all(|&part| terms[part].is_traced)
    };
    // One option may be worked out twice, for the test and then to be kept.
    let are_same = |a: TermId, b: TermId| {
        let reads = |term| terms.walk(term, &operands).into_iter().filter_map(|it| Some(asked[terms[it].read()?]));
        terms[a].value.equals(&terms[b].value) && reads(a).eq(reads(b))
    };
    let mut options: Vec<TermId> = Vec::new();
    for &rival in terms.0.iter().filter(is_a_contest).flat_map(|term| &term.parts) {
        options.extend((!options.iter().any(|&known| are_same(known, rival))).then_some(rival));
    }
    let is_the_winner = |&term: &TermId| options.iter().any(|&option| are_same(option, term));
    Some((terms.walk(top, &Term::sources).into_iter().find(is_the_winner)?, options))
}

/// `values` are those of the terms before it.
fn redone(term: &Term, values: &[Option<Value>], read: &dyn Fn(usize) -> Option<Value>) -> Option<Value> {
    if let Some(nth) = term.read() {
        return read(nth);
    } else if !term.is_traced {
        return Some(term.value.clone());
    }
    let parts: Vec<&Value> = term.parts.iter().map(|&part| values[part].as_ref()).collect::<Option<_>>()?;
    match (&term.origin, &parts[..]) {
        (Origin::Labelled(..) | Origin::Folded { .. }, &[only]) => Some(only.clone()),
        (Origin::Binary(operator), [a, b]) => operator.apply(a, b).ok(),
        (Origin::Compare(comparison), [a, b]) => comparison.apply(a, b).ok().map(Value::Bool),
        (Origin::Folded { fold: Fold::Sum, .. }, [a, b]) => Binary::Add.apply(a, b).ok(),
        (Origin::Folded { fold: fold @ (Fold::Min | Fold::Max), .. }, &[a, b]) => {
            Some(if Comparison::Less.apply(b, a).ok()? == (*fold == Fold::Min) { b } else { a }.clone())
        }
        (Origin::Applied(builtin), [_, ..]) => builtin.apply(&parts).ok(),
        _ => None,
    }
}
