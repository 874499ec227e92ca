//! Values with where they came from.

use crate::code::Fold;
use crate::value::{Binary, Builtin, Comparison, Value};

/// A term's parts always come before it.
pub type TermId = usize;

pub enum Origin {
    /// Neither a cell nor an input.
    Plain,
    /// Which of the cell's reads it was. Its parts are the call's arguments.
    Read(usize),
    /// A global, or an argument that is passed along.
    Input(String),
    /// The item at this index of an input, or of an item of one.
    Item(Value),
    Binary(Binary),
    Compare(Comparison),
    Applied(Builtin),
    /// One step of a fold. Its parts are the value so far, if any, and the item; `took` says whether the value changed.
    Folded {
        fold: Fold,
        took: bool,
    },
    /// A labelled value: the label's index, and its arguments.
    Labelled(usize, Vec<Value>),
}

pub struct Term {
    pub origin: Origin,
    pub value: Value,
    pub parts: Vec<TermId>,
    /// The operation that made it.
    pub op: usize,
    /// Whether a cell or a label went into it.
    pub is_traced: bool,
}

#[derive(Default)]
pub struct Terms(pub Vec<Term>);

impl std::ops::Index<TermId> for Terms {
    type Output = Term;

    fn index(&self, term: TermId) -> &Term {
        &self.0[term]
    }
}

impl Term {
    /// The parts from which it has its value: of a choice, only the winner.
    pub fn sources(&self) -> &[TermId] {
        let (so_far, item) = self.parts.split_at(self.parts.len().saturating_sub(1));
        match self.origin {
            Origin::Read(..) | Origin::Item(_) => &[],
            Origin::Folded { fold: Fold::Min | Fold::Max, took: false } => so_far,
            Origin::Folded { fold: Fold::Min | Fold::Max, took: true } => item,
            Origin::Folded { fold, .. } if fold.stops_at() == Some(self.value.is_true()) => item,
            _ => &self.parts,
        }
    }

    /// The term's index among the cell's reads, if it is a read.
    pub fn read(&self) -> Option<usize> {
        if let Origin::Read(nth) = self.origin { Some(nth) } else { None }
    }

    pub fn is_input(&self) -> bool {
        matches!(self.origin, Origin::Input(_) | Origin::Item(_))
    }
}

impl Terms {
    pub fn add(&mut self, origin: Origin, value: Value, parts: Vec<TermId>, op: usize) -> TermId {
        let is_traced =
            matches!(origin, Origin::Read(..) | Origin::Labelled(..)) || parts.iter().any(|&it| self[it].is_traced);
        self.0.push(Term { origin, value, parts, op, is_traced });
        self.0.len() - 1
    }

    /// Each term that `onward` leads to from `top`, once, and each before its own parts.
    pub fn walk(&self, top: TermId, onward: &dyn Fn(&Term) -> &[TermId]) -> Vec<TermId> {
        let (mut found, mut is_found, mut waiting) = (Vec::new(), vec![false; top + 1], vec![top]);
        while let Some(term) = waiting.pop() {
            if !std::mem::replace(&mut is_found[term], true) {
                found.push(term);
                waiting.extend(onward(&self[term]).iter().rev());
            }
        }
        found
    }

    /// The operands of a run of like operations: the three of `min(min(a, b), c)`. A part that is used twice is
    /// opened once.
    pub fn operands(&self, top: TermId, is_like: &dyn Fn(&Term) -> bool) -> Vec<TermId> {
        let (mut operands, mut is_open, mut waiting) = (Vec::new(), vec![false; top + 1], vec![top]);
        while let Some(term) = waiting.pop() {
            if is_like(&self[term]) && !std::mem::replace(&mut is_open[term], true) {
                waiting.extend(self[term].parts.iter().rev());
            } else {
                operands.push(term);
            }
        }
        operands
    }
}
