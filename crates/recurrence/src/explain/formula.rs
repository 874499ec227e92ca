//! A cell's expression with its numbers in it: `min(1 + 1, 2 + 1, 2 + 1)`.

use engine::table;

use super::terms::{Origin, Term, TermId, Terms};
use crate::code::Fold;
use crate::syntax::{AND, COMPARISON, NOT, OR, SIGN};
use crate::value::{Binary, Builtin, Unary, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Text(String),
    Number(table::Value),
    /// A number from an input.
    Input(table::Value),
    /// The value of the cell's read of this number, from 0.
    Read(usize),
}

/// A longer formula is shown with its inner parts worked out.
const MAX_NUMBERS: usize = 20;
const MAX_DEPTH: u32 = 7;
/// The most operands shown in full; past it, only the first few, the winner and the last are shown.
const MAX_OPERANDS: usize = 8;
const FIRST_OPERANDS: usize = 3;
const TIGHTEST: u8 = u8::MAX;

struct Writer<'a> {
    terms: &'a Terms,
    chosen: &'a [TermId],
    parts: Vec<Part>,
    numbers: usize,
    /// Whether arithmetic on inputs alone is spelt out.
    spells_inputs: bool,
}

/// `chosen` are the terms from which `top` has its value.
pub fn write(terms: &Terms, top: TermId, chosen: &[TermId]) -> Vec<Part> {
    let mut writer = Writer { terms, chosen, parts: Vec::new(), numbers: usize::MAX, spells_inputs: true };
    for depth in (1..=MAX_DEPTH).rev() {
        if writer.numbers > MAX_NUMBERS {
            (writer.parts, writer.numbers, writer.spells_inputs) = (Vec::new(), 0, depth == MAX_DEPTH);
            writer.term(top, 0, depth);
        }
    }
    writer.parts
}

impl Writer<'_> {
    fn text(&mut self, text: &str) {
        self.parts.extend((!text.is_empty()).then(|| Part::Text(text.into())));
    }

    /// Writes a term, in brackets if it binds less tightly than `least`.
    fn term(&mut self, id: TermId, least: u8, depth: u32) {
        let (terms, mut id) = (self.terms, id);
        // What only passes a value on.
        while let (Origin::Labelled(..) | Origin::Applied(Builtin::Bool) | Origin::Folded { .. }, [only]) =
            (&terms[id].origin, &terms[id].parts[..])
            && terms[*only].value.equals(&terms[id].value)
        {
            id = *only;
        }
        let term = &terms[id];
        let is_spelt_out = depth > 0
            && self.numbers <= MAX_NUMBERS
            && term.value.is_number()
            && (term.is_traced || self.spells_inputs);
        match notation(term).filter(|_| is_spelt_out) {
            Some((open, between, level)) => {
                let is_call = open.ends_with('(');
                self.text(if level < least { "(" } else { "" });
                self.text(open);
                self.operands(id, &between, if is_call { 0 } else { level }, depth - 1);
                self.text(if is_call || level < least { ")" } else { "" });
            }
            None => self.leaf(term, least),
        }
    }

    fn leaf(&mut self, term: &Term, least: u8) {
        // In arithmetic a truth is 0 or 1.
        let value = term
            .value
            .small()
            .filter(|_| least > COMPARISON + 1)
            .map_or_else(|| term.value.for_table(), table::Value::whole);
        let needs_brackets = least > Binary::Add.level() && value.is_negative();
        self.numbers += 1;
        self.text(if needs_brackets { "(" } else { "" });
        self.parts.push(match term.origin {
            Origin::Read(nth) => Part::Read(nth),
            _ if !term.value.is_number() => Part::Text(term.value.brief()),
            _ if term.is_input() => Part::Input(value),
            _ => Part::Number(value),
        });
        self.text(if needs_brackets { ")" } else { "" });
    }

    fn operands(&mut self, id: TermId, between: &str, level: u8, depth: u32) {
        let (terms, term) = (self.terms, &self.terms[id]);
        let run = run_of(term);
        let all = if run.is_some() { run_operands(terms, id) } else { term.parts.clone() };
        let is_a_choice = run != Some(Fold::Sum);
        let winner = self
            .chosen
            .iter()
            .filter(|_| is_a_choice && all.len() > MAX_OPERANDS)
            .rev()
            .take(MAX_NUMBERS)
            .copied()
            .collect::<Vec<_>>();
        let mut was_shown = true;
        for (at, &operand) in all.iter().enumerate() {
            let is_shown =
                all.len() <= MAX_OPERANDS || at < FIRST_OPERANDS || at + 1 == all.len() || winner.contains(&operand);
            if is_shown || was_shown {
                self.text(if at > 0 { between } else { "" });
            }
            // Only a power groups to the right.
            let is_tight = matches!(term.origin, Origin::Compare(_))
                || (at > 0) != matches!(term.origin, Origin::Binary(Binary::Power));
            match (is_shown, std::mem::replace(&mut was_shown, is_shown)) {
                (true, _) => self.term(operand, level + u8::from(is_tight && level > 0), depth),
                (false, true) => self.text("…"),
                (false, false) => {}
            }
        }
    }
}

/// The kind of run that a term may be a part of.
pub fn run_of(term: &Term) -> Option<Fold> {
    match term.origin {
        Origin::Binary(Binary::Add) => Some(Fold::Sum),
        Origin::Folded { fold: Fold::Any, .. } => Some(Fold::Or),
        Origin::Folded { fold: Fold::All, .. } => Some(Fold::And),
        Origin::Folded { fold, .. } => Some(fold),
        _ => None,
    }
}

/// The operands of the run that ends in `top`, without a value that it only starts from, as in `best = inf`.
pub fn run_operands(terms: &Terms, top: TermId) -> Vec<TermId> {
    let run = run_of(&terms[top]);
    let mut all = terms.operands(top, &|other| run_of(other) == run);
    let is_neutral = |first: &Term| match (run, &first.value) {
        (Some(Fold::Sum), value) => matches!(first.origin, Origin::Plain) && !value.is_true(),
        (Some(Fold::Min), Value::Float(f64::INFINITY)) | (Some(Fold::Max), Value::Float(f64::NEG_INFINITY)) => {
            !first.is_traced && !matches!(first.origin, Origin::Item(_))
        }
        _ => false,
    };
    if all.len() > 1 && is_neutral(&terms[all[0]]) {
        all.remove(0);
    }
    all
}

/// What opens it, what goes between its operands, and how tightly it binds. A test is spelt out only for its cells.
fn notation(term: &Term) -> Option<(&'static str, String, u8)> {
    let (open, between, level) = match (&term.origin, run_of(term)) {
        (_, Some(Fold::Min)) => return Some(("min(", ", ".into(), TIGHTEST)),
        (_, Some(Fold::Max)) => return Some(("max(", ", ".into(), TIGHTEST)),
        (_, Some(Fold::Sum)) => ("", "+", Binary::Add.level()),
        (Origin::Binary(operator), _) => ("", operator.symbol(), operator.level()),
        (Origin::Applied(Builtin::Abs), _) => ("abs(", "", TIGHTEST),
        (Origin::Applied(Builtin::Unary(Unary::Minus)), _) => ("-", "", SIGN),
        _ if !term.is_traced => return None,
        (_, Some(Fold::Or)) => ("", "or", OR),
        (_, Some(Fold::And)) => ("", "and", AND),
        (Origin::Compare(comparison), _) => ("", comparison.symbol(), COMPARISON),
        (Origin::Applied(Builtin::Unary(Unary::Not)), _) => ("not ", "", NOT),
        (Origin::Applied(Builtin::Int), _) => ("int(", "", TIGHTEST),
        _ => return None,
    };
    Some((open, format!(" {between} "), level))
}
