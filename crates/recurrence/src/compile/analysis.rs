//! What the text of the table's function says about the table.

use super::outline::Outline;
use crate::error::{Result, Span};
use crate::syntax::{Kind, Node};
use crate::value::{Binary, Unary};

/// Parameters go by their number.
#[derive(Default)]
pub struct Analysis {
    /// Each parameter that a call changes, with the argument that does. A run may find more.
    pub changing: Vec<(usize, Span)>,
    pub indexings: Vec<Indexing>,
    /// The parameters that are used as sets of bits.
    pub masks: Vec<usize>,
    /// The pairs that are measured against each other, as an interval's ends are.
    pub compared: Vec<[usize; 2]>,
    /// The local names whose values come from cells.
    derived: Vec<String>,
    /// Whether a cell picks among the cells that it reads, and does not just combine them.
    pub chooses: bool,
}

/// `sequence[parameter + offset]`.
#[derive(PartialEq, Eq)]
pub struct Indexing {
    pub sequence: String,
    pub parameter: usize,
    pub offset: i64,
}

impl Analysis {
    pub fn of(outline: &Outline<'_>) -> Result<Self> {
        let (mut analysis, function) = (Self::default(), outline.table());
        for call in outline.table_calls(function.body()) {
            for (at, argument) in function.arguments(call)?.into_iter().enumerate() {
                let is_local = |name| function.locals.contains(&name);
                let is_passed_along =
                    argument.name().is_some_and(|name| name == function.locals[at] || !is_local(name));
                if !is_passed_along && analysis.changing.iter().all(|known| known.0 != at) {
                    analysis.changing.push((at, argument.span));
                }
            }
        }
        let nodes = function.body().all();
        // A second round finds what a loop carries back to its top.
        for node in nodes.iter().chain(&nodes) {
            analysis.follow_cells(node, function.name);
        }
        for node in nodes {
            analysis.note_uses(node, function.parameters());
            analysis.chooses |= analysis.is_a_choice(node, function.name);
        }
        Ok(analysis)
    }

    /// Whether an expression's value comes from cells.
    pub fn is_derived(&self, node: &Node<'_>, function: &str) -> bool {
        let is_a_source =
            |node: &&Node<'_>| node.callee() == Some(function) || self.derived.iter().any(|it| node.name() == Some(it));
        node.all().iter().any(is_a_source)
    }

    fn follow_cells(&mut self, node: &Node<'_>, function: &str) {
        let source = match node.kind {
            Kind::Assign | Kind::Augmented(_) => &node.parts[node.parts.len() - 1],
            Kind::For => &node.parts[1],
            _ => return,
        };
        if self.is_derived(source, function) {
            let mut names = Vec::new();
            node.parts[0].assigned(&mut names);
            self.derived.extend(names.into_iter().map(String::from));
        }
    }

    fn is_a_choice(&self, node: &Node<'_>, function: &str) -> bool {
        let derived = || node.parts.iter().filter(|part| self.is_derived(part, function)).count();
        let is_a_truth =
            |test: &Node<'_>| !matches!(test.kind, Kind::Compare(_) | Kind::Block) && self.is_derived(test, function);
        match node.kind {
            Kind::Call => matches!(node.parts[0].text, "min" | "max" | "any" | "all" | "sorted") && derived() > 0,
            Kind::Or | Kind::And | Kind::Unary(Unary::Not) | Kind::If => node.parts.iter().any(is_a_truth),
            // Against a number that is no cell's, it only checks for a bound.
            Kind::Compare(_) => derived() > 1,
            _ => false,
        }
    }

    fn note_uses(&mut self, node: &Node<'_>, parameters: &[&str]) {
        let shifted = |node: &Node<'_>| shifted_parameter(node, parameters);
        let mut indexes = |sequence: &Node<'_>, index: &Node<'_>, further: i64| {
            if let Some((sequence, (parameter, offset))) = sequence.name().zip(shifted(index)) {
                let indexing = Indexing { sequence: sequence.into(), parameter, offset: offset + further };
                if !self.indexings.contains(&indexing) {
                    self.indexings.push(indexing);
                }
            }
        };
        match (&node.kind, &node.parts[..]) {
            (Kind::Index, [sequence, index]) => indexes(sequence, index, 0),
            (Kind::Slice, [sequence, from, to, _]) if shifted(to).is_none() => indexes(sequence, from, 0),
            (Kind::Slice, [sequence, _, to, _]) => indexes(sequence, to, -1),
            (Kind::Method, [text, word, _, from]) if word.text == "startswith" => indexes(text, from, 0),
            (Kind::Method, [text, word, _, _, to]) if word.text == "endswith" => indexes(text, to, -1),
            (Kind::Binary(Binary::And | Binary::Or | Binary::Xor), parts) => {
                self.masks.extend(parts.iter().filter_map(shifted).map(|it| it.0));
            }
            (Kind::Binary(Binary::ShiftRight), [bits, _]) => self.masks.extend(shifted(bits).map(|it| it.0)),
            _ => {}
        }
        if matches!(node.kind, Kind::Compare(_) | Kind::Binary(Binary::Subtract)) || node.callee() == Some("range") {
            let ends: Vec<usize> = node.parts.iter().filter_map(shifted).map(|it| it.0).collect();
            self.compared.extend(ends.windows(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]));
        }
    }
}

/// `i`, `i - 1` or `i + 2`.
fn shifted_parameter(node: &Node<'_>, parameters: &[&str]) -> Option<(usize, i64)> {
    let (name, offset) = match (&node.kind, &node.parts[..]) {
        (Kind::Binary(operator @ (Binary::Add | Binary::Subtract)), [name, by]) => {
            let by = i64::from(i8::try_from(by.constant()?.small()?).ok()?);
            (name, if *operator == Binary::Add { by } else { -by })
        }
        _ => (node, 0),
    };
    Some((parameters.iter().position(|&parameter| name.name() == Some(parameter))?, offset))
}
