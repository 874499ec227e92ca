//! The compiler's state: the code so far, the names in scope, and the jumps that wait for their targets.
//!
//! Registers are used as a stack. Each rule is given `free`, the first that it may write, and leaves any result there.

use super::analysis::Analysis;
use super::labels;
use super::outline::{Outline, needs_round_brackets};
use crate::code::{Code, Label, Op, Operand, Site};
use crate::error::{Error, Result, Span};
use crate::syntax::{Node, expression_at};
use crate::value::Value;

/// The places of jumps that all go to one target.
pub type Jumps = Vec<usize>;

/// An expression in a label, which is compiled last.
pub struct Hole<'a> {
    pub label: usize,
    pub piece: usize,
    pub node: Node<'a>,
    pub names: Vec<&'a str>,
}

pub struct Compiler<'a> {
    pub outline: &'a Outline<'a>,
    pub analysis: &'a Analysis,
    pub code: Code,
    /// The innermost last.
    pub scope: Vec<(&'a str, Operand)>,
    pub registers: Operand,
    /// Each loop that is open: its head, and its breaks.
    pub loops: Vec<(usize, Jumps)>,
    /// The register of the innermost test that has passed because of a cell.
    pub because: Option<Operand>,
    pub read_by_table: Vec<&'a str>,
    pub labelled: Vec<[Span; 2]>,
    pub holes: Vec<Hole<'a>>,
}

/// What other languages call Python's values.
const FOREIGN: [(&str, &str); 7] = [
    ("true", "True"),
    ("false", "False"),
    ("null", "None"),
    ("Infinity", "inf"),
    ("INF", "inf"),
    ("infinity", "inf"),
    ("length", "len"),
];

impl<'a> Compiler<'a> {
    pub fn emit(&mut self, op: Op, span: Span) -> usize {
        self.code.ops.push(op);
        self.code.sites.push(Site { span, ..Site::default() });
        self.code.ops.len() - 1
    }

    /// Emits an operation that takes the value of `node`, and so its label.
    pub fn emit_labelled(&mut self, op: Op, node: &Node<'a>) {
        let at = self.emit(op, node.span);
        let comment = self.labelled.iter().position(|it| it[0] == node.span).map(|at| self.labelled.swap_remove(at)[1]);
        self.code.sites[at].label = comment.map(|comment| self.label(comment));
    }

    fn label(&mut self, comment: Span) -> usize {
        let (pieces, label) = (labels::pieces(comment.of(self.outline.module.text)), self.code.labels.len());
        let is_mentioned =
            |local: &&(&str, Operand)| pieces.iter().any(|it| it.1.is_some_and(|text| text.contains(local.0)));
        let (names, captured): (Vec<&str>, _) = self.scope.iter().filter(is_mentioned).copied().unzip();
        for (piece, (_, expression)) in pieces.iter().enumerate() {
            let node = expression.and_then(|text| expression_at(text).ok());
            self.holes.extend(node.map(|node| Hole { label, piece, node, names: names.clone() }));
        }
        self.code.labels.push(Label { pieces: pieces.iter().map(|it| (it.0.into(), None)).collect(), captured });
        label
    }

    /// Makes jumps go to an operation.
    pub fn aim(&mut self, jumps: &[usize], at: usize) {
        for &jump in jumps {
            if let Op::Jump { target }
            | Op::JumpIf { target, .. }
            | Op::JumpIfCompare { target, .. }
            | Op::Next { target, .. } = &mut self.code.ops[jump]
            {
                *target = at as u32;
            }
        }
    }

    /// Makes them go to whatever comes next.
    pub fn land(&mut self, jumps: &[usize]) {
        self.aim(jumps, self.code.ops.len());
    }

    pub fn reserve(&mut self, register: Operand) {
        self.registers = self.registers.max(register + 1);
    }

    pub fn constant(&mut self, value: Value) -> Operand {
        self.code.statics.push(value);
        !(self.code.statics.len() as Operand - 1)
    }

    pub fn lookup(&self, name: &str) -> Option<Operand> {
        let global = || self.outline.globals.iter().position(|&global| global == name).map(|at| !(at as Operand + 1));
        self.scope.iter().rfind(|local| local.0 == name).map(|local| local.1).or_else(global)
    }

    pub fn variable(&mut self, node: &Node<'a>) -> Result<Operand> {
        match self.lookup(node.text) {
            Some(operand) => Ok(operand),
            None if node.text == "inf" => Ok(self.constant(Value::Float(f64::INFINITY))),
            None if self.outline.function(node.text).is_some() => Err(needs_round_brackets(node)),
            None => {
                let known = self.scope.iter().map(|local| local.0).chain(self.outline.globals.iter().copied());
                let known = known.chain(self.outline.functions.iter().map(|function| function.name));
                Err(unknown(node, &known.collect::<Vec<_>>(), "Give it a value at the top, and it becomes an input."))
            }
        }
    }
}

/// Offers the nearest of the `known` names, or else the advice.
pub fn unknown(node: &Node<'_>, known: &[&str], advice: &str) -> Box<Error> {
    let name = node.text;
    let is_near = |other: &&str| other.eq_ignore_ascii_case(name) || name.len() > 2 && is_one_slip_from(name, other);
    let meant =
        FOREIGN.into_iter().find(|it| it.0 == name).map(|it| it.1).or_else(|| known.iter().copied().find(is_near));
    let advice = meant.map_or_else(|| advice.into(), |meant| format!("Did you mean {meant}?"));
    node.span.error(&format!("{name} is not known. {advice}"))
}

/// One letter more, fewer or different, or two swapped.
fn is_one_slip_from(a: &str, b: &str) -> bool {
    let same = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
    let (a, b) = (&a.as_bytes()[same..], &b.as_bytes()[same..]);
    let is_swapped = matches!((a, b), ([p, q, ..], [r, s, ..]) if (p, q) == (s, r) && a[2..] == b[2..]);
    is_swapped
        || [(1, 0), (0, 1), (1, 1)].into_iter().any(|(x, y)| a.get(x..).is_some_and(|rest| Some(rest) == b.get(y..)))
}
