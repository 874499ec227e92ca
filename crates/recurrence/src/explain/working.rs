//! All that a step says of one cell.

use super::formula::{self, Part, run_of, run_operands};
use super::terms::{Origin, Term, TermId, Terms};
use super::watcher::Watcher;
use crate::code::Fold;
use crate::machine::CellId;
use crate::run::Run;
use crate::value::{Builtin, Collection, Value};

/// The most input items that are all named; past it, only the winner's are.
const MAX_USED: usize = 4;
const MAX_LETTERS: usize = 24;

#[derive(Default)]
pub struct Working {
    pub formula: Vec<Part>,
    /// The reads from which it has its value, by their numbers.
    pub chosen: Vec<usize>,
    pub labels: Vec<String>,
    pub choice: Option<Choice>,
    pub inputs: Vec<Used>,
    /// The line of the option that won, or else of the `return`.
    pub line: usize,
}

/// Whether a cell takes a minimum or a maximum, and of how many options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Least(usize),
    Greatest(usize),
}

/// An item of an input: `a[4]`, and `e`.
pub struct Used {
    pub name: String,
    pub value: String,
}

/// Whether a value says that there is no solution, so that no option has won.
pub fn is_void(value: &Value) -> bool {
    matches!(*value, Value::Bool(false) | Value::Float(f64::INFINITY | f64::NEG_INFINITY))
}

/// The terms from which `top` has its value.
pub fn chosen(terms: &Terms, top: TermId) -> Vec<TermId> {
    if is_void(&terms[top].value) { Vec::new() } else { terms.walk(top, &Term::sources) }
}

impl Working {
    /// The formula as plain text. `read` gives the text of each read, by its number.
    pub fn in_words(&self, read: impl Fn(usize) -> String) -> String {
        let part = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::Number(value) | Part::Input(value) => value.in_words(),
            Part::Read(nth) => read(*nth),
        };
        self.formula.iter().map(part).collect()
    }

    /// The working of a cell, or with `None` of the last line. Returns `None` if it takes too long to follow.
    pub(crate) fn of(run: &Run, cell: Option<CellId>) -> Option<Self> {
        let mut watcher = Watcher::new(run);
        let top = watcher.record(cell.map(|cell| run.machine.memo.key(cell)))?;
        let chosen = chosen(&watcher.terms, top);
        let (labels, terms, code) = (watcher.labels(&chosen), &watcher.terms, &run.machine.code);
        let is_a_choice =
            |&&term: &&TermId| matches!(run_of(&terms[term]), Some(Fold::Min | Fold::Max)) && terms[term].is_traced;
        let choice = chosen.iter().find(is_a_choice).map(|&term| {
            let run = run_of(&terms[term]);
            let options = run_operands(terms, term).len();
            if run == Some(Fold::Min) { Choice::Least(options) } else { Choice::Greatest(options) }
        });
        let winner = chosen
            .iter()
            .filter(is_a_choice)
            .find(|&&it| matches!(terms[it].origin, Origin::Folded { took: true, .. }));
        Some(Self {
            formula: formula::write(terms, top, &chosen),
            chosen: chosen.iter().filter_map(|&term| terms[term].read()).collect(),
            labels,
            choice,
            inputs: used(terms, top),
            line: code.sites[winner.map_or(watcher.exit, |&term| terms[term].op)].span.line(&code.text),
        })
    }
}

fn used(terms: &Terms, top: TermId) -> Vec<Used> {
    let all = named(terms, &mut (0..terms.0.len()));
    if all.len() <= MAX_USED {
        return all;
    }
    let winners = terms.walk(top, &|term| if run_of(term).is_some() { term.sources() } else { &term.parts });
    Some(named(terms, &mut winners.into_iter())).filter(|it| it.len() <= MAX_USED).unwrap_or_default()
}

/// The items of inputs among these terms, up to one more than can be shown.
fn named(terms: &Terms, among: &mut dyn Iterator<Item = TermId>) -> Vec<Used> {
    let is_a_table = |term: &Term| term.value.items().is_some_and(|it| it.0 != Collection::Tuple);
    let mut all: Vec<Used> = Vec::new();
    for term in among.map(|term| &terms[term]) {
        let whole = term.parts.first().map(|&whole| &terms[whole]).filter(|whole| whole.is_input());
        // A row of a matrix is only the way to its numbers, and a pair is named whole.
        let is_named = whole.is_some_and(|it| matches!(it.origin, Origin::Input(_)) || is_a_table(it));
        let is_a_row = matches!(term.origin, Origin::Item(_)) && is_a_table(term);
        if let Some(name) = (is_named && !is_a_row).then(|| name(terms, term)).flatten()
            && all.iter().all(|known| known.name != name)
        {
            let is_bare =
                term.value.letters().is_some_and(|it| !it.is_empty() && !it.iter().any(|it| it.is_whitespace()));
            all.push(Used {
                name,
                value: if is_bare { term.value.printed(MAX_LETTERS) } else { term.value.literal(MAX_LETTERS) },
            });
        }
        if all.len() > MAX_USED {
            break;
        }
    }
    all
}

fn name(terms: &Terms, term: &Term) -> Option<String> {
    let bound = |at: usize| terms[term.parts[at]].value.small().map(|it| it.to_string()).unwrap_or_default();
    let index = match &term.origin {
        Origin::Input(name) => return Some(name.clone()),
        Origin::Item(index) => index.brief(),
        Origin::Applied(Builtin::Slice) if bound(3).is_empty() => format!("{}:{}", bound(1), bound(2)),
        _ => return None,
    };
    Some(format!("{}[{index}]", name(terms, &terms[term.parts[0]])?))
}
