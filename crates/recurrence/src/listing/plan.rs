//! What the listings of both languages share: the loops that go through the table, and the names that they may use.

use engine::table::{Method, Order, Table};

use crate::compile::Outline;
use crate::run::Run;
use crate::syntax::{Kind, Node};
use crate::table::{Axis, Filling, Grid, Region};
use crate::value::Value;

/// A longer chain of calls might overflow a stack of the usual size.
const SAFE_DEPTH: usize = 250;
/// A longer list of cells is of no use to a learner.
const MAX_LISTED: usize = 20_000;
const SPARE_NAMES: [&str; 8] = ["i", "j", "k", "m", "x", "y", "z", "t"];

/// A number, as far as can be in terms of the inputs, so that the program follows a change of those.
#[derive(Clone)]
pub enum Bound<'a> {
    Number(i64),
    /// An argument of the answer's call.
    Argument(&'a Node<'a>),
    /// The length of an input, and what is added to that.
    Length(&'a str, i64),
    /// One of the loops' own names.
    Name(String),
    Difference(Box<[Bound<'a>; 2]>),
}

/// Each is inside the one before.
pub enum Loop<'a> {
    /// Counts between `least` and `most`, both included.
    Count { name: String, least: Bound<'a>, most: Bound<'a>, is_downward: bool },
    /// Through some names' values, which are listed.
    Each { names: Vec<String>, values: Vec<Vec<Value>> },
    /// `name = start + gap`, which opens no block.
    End { name: String, start: String, gap: String },
    /// `if low <= high`.
    AtMost { low: String, high: String },
}

pub struct Plan<'a> {
    pub outline: &'a Outline<'a>,
    pub run: &'a Run,
    pub method: Method,
    /// The loops that fill the table, or that make the calls which keep a deep memo's stack shallow; otherwise empty.
    pub loops: Vec<Loop<'a>>,
    /// The loops' name for each axis, in the order of a key.
    pub names: Vec<String>,
    pub table: String,
    /// The function through which cells are read, if some calls fall off the table.
    pub reader: Option<String>,
    taken: Vec<String>,
}

impl<'a> Plan<'a> {
    /// A refusal is a sentence.
    pub fn new(outline: &'a Outline<'a>, run: &'a Run, grid: Option<&'a Grid>, method: Method) -> Result<Self, String> {
        let words = outline
            .module
            .statements
            .iter()
            .flat_map(Node::all)
            .filter(|it| matches!(it.kind, Kind::Name | Kind::Word));
        let (loops, names, table, mut taken) = <(_, _, _, Vec<String>)>::default();
        words.for_each(|word| taken.extend((!taken.iter().any(|it| it == word.text)).then(|| word.text.into())));
        let mut plan = Self { outline, run, method, loops, names, table, reader: None, taken };
        plan.table = plan.fresh(if method == Method::Table { &["dp", "table"] } else { &["memo", "known"] });
        for axis in &run.machine.memo.axes {
            let own = outline.table().locals[axis.parameter];
            let is_taken = outline.globals.contains(&own) || outline.function(own).is_some();
            let name = if is_taken { plan.fresh(&SPARE_NAMES) } else { own.into() };
            plan.names.push(name);
        }
        if method == Method::Table || method == Method::Memo && plan.is_deep() {
            plan.loops = grid.and_then(|grid| plan.loops_of(grid)).unwrap_or_default();
        }
        match grid.filter(|_| !plan.loops.is_empty()) {
            _ if method != Method::Table => {}
            None => return Err("This table has no loops that are short enough to list. Its memo has a listing.".into()),
            Some(grid) => plan.reader = grid.has_calls_off_table().then(|| plan.fresh(&["at", "read", "cell"])),
        }
        Ok(plan)
    }

    pub fn is_deep(&self) -> bool {
        self.run.depth > SAFE_DEPTH
    }

    /// The first of these names that is not in use, or one like it.
    pub fn fresh(&mut self, wanted: &[&str]) -> String {
        let mut name =
            wanted.iter().find(|name| !self.taken.iter().any(|it| it == *name)).unwrap_or(&wanted[0]).to_string();
        while self.taken.contains(&name) {
            name.push('_');
        }
        self.taken.push(name.clone());
        name
    }

    /// The first statement that needs the table, before which the loops must run.
    pub fn first_use(&self) -> Option<&'a Node<'a>> {
        self.outline.module.statements.iter().find(|it| self.outline.needs_table(it))
    }

    /// For each parameter: a loop's name, or a global's, or else the value that is passed along.
    pub fn arguments(&self) -> Vec<Result<&str, &'a Value>> {
        let machine = &self.run.machine;
        let mut arguments: Vec<_> = self.names.iter().map(|name| Ok(name.as_str())).collect();
        for (parameter, value) in &machine.memo.fixed {
            let holds_it = |name: &&str| {
                let global = machine.code.globals.iter().position(|it| it == name).map(|at| &machine.registers[at + 1]);
                global.is_some_and(|it| {
                    it.is(value) || *name == self.outline.table().locals[*parameter] && it.equals(value)
                })
            };
            arguments.insert(*parameter, self.outline.globals.iter().copied().find(holds_it).ok_or(value));
        }
        arguments
    }

    /// The arguments of a call that are axes of the table.
    pub fn key(&self, call: &'a Node<'a>) -> Vec<&'a Node<'a>> {
        let all = self.outline.table().arguments(call).unwrap_or_default();
        self.run.machine.memo.axes.iter().map(|axis| all[axis.parameter]).collect()
    }

    fn loops_of(&mut self, grid: &'a Grid) -> Option<Vec<Loop<'a>>> {
        let (memo, names, [layers, rows, cols]) = (&self.run.machine.memo, self.names.clone(), &grid.axes);
        let name = |at: usize| names[at].clone();
        let is_square = || {
            [0, rows.length() - 1]
                .into_iter()
                .all(|at| rows.length() == cols.length() && rows.value(at) == cols.value(at))
        };
        Some(match (&grid.filling, grid.region) {
            (Filling::Diagonals, Region::Triangle([start, end])) if is_square() => {
                let (gap, [starts, ends]) = (self.fresh(&["gap", "span"]), [start, end].map(|at| &grid.axes[at + 1]));
                let (least, most) =
                    (self.bound(starts, starts.value(0)), self.bound(ends, ends.value(ends.length() - 1)));
                let less = |by| Bound::Difference(Box::new([most.clone(), by]));
                vec![
                    Loop::Count {
                        name: gap.clone(),
                        least: Bound::Number(0),
                        most: less(least.clone()),
                        is_downward: false,
                    },
                    Loop::Count { name: name(start), least, most: less(Bound::Name(gap.clone())), is_downward: false },
                    Loop::End { name: name(end), start: name(start), gap },
                ]
            }
            (Filling::Straight(order), Region::Whole | Region::Triangle(_)) => {
                let nesting = match order {
                    Order::Columns(way) => [(cols, way.right < 0), (rows, way.down < 0)],
                    _ => [(rows, order.headings()[0].down < 0), (cols, order.headings()[1].right < 0)],
                };
                let axes = [(layers, layers.is_reversed)].into_iter().chain(nesting).filter(|it| !it.0.name.is_empty());
                let mut loops: Vec<_> =
                    axes.map(|(axis, is_downward)| self.along(axis, is_downward)).collect::<Option<_>>()?;
                if let Region::Triangle([low, high]) = grid.region {
                    loops.push(Loop::AtMost { low: name(low), high: name(high) });
                }
                loops
            }
            _ if grid.cells() > MAX_LISTED as u64 => return None,
            _ => {
                let values = |&cell: &u32| (0..names.len()).map(|at| memo.argument(at, memo.key(cell)[at])).collect();
                vec![Loop::Each { values: grid.sequence.iter().map(values).collect(), names }]
            }
        })
    }

    fn along(&self, axis: &'a Axis, is_downward: bool) -> Option<Loop<'a>> {
        let (name, memo, values) = (self.names[axis.at].clone(), &self.run.machine.memo, &axis.values);
        if axis.is_dense() && !matches!(memo.argument(axis.at, 0), Value::Bool(_)) {
            let [least, most] = [0, values.len() - 1].map(|at| self.bound(axis, values[at]));
            return Some(Loop::Count { name, least, most, is_downward });
        }
        let mut values: Vec<_> =
            values.iter().take(MAX_LISTED + 1).map(|&at| vec![memo.argument(axis.at, at)]).collect();
        if is_downward {
            values.reverse();
        }
        (values.len() <= MAX_LISTED).then(|| Loop::Each { names: vec![name], values })
    }

    fn bound(&self, axis: &'a Axis, value: i64) -> Bound<'a> {
        let (outline, memo) = (self.outline, &self.run.machine.memo);
        let is_global = |node: &&Node<'_>| node.name().is_none_or(|name| outline.globals.contains(&name));
        let argument = match (&outline.table_calls(outline.answer)[..], &self.run.roots[..]) {
            ([call], &[root])
                if memo.key(root)[axis.at] == value
                    && !outline.answer.all().iter().any(|it| matches!(it.kind, Kind::For)) =>
            {
                Some(self.key(call)[axis.at]).filter(|it| it.constant().is_none() && it.all().iter().all(is_global))
            }
            _ => None,
        };
        let length =
            axis.headings.iter().filter(|it| outline.globals.contains(&it.name.as_str()) && value > 1).find_map(|it| {
                let offset = value.checked_sub(it.sequence.length()?).filter(|offset| (-1..=1).contains(offset))?;
                Some(Bound::Length(&it.name, offset))
            });
        argument.map(Bound::Argument).or(length).unwrap_or(Bound::Number(value))
    }
}

/// How a language writes the pieces of a bound.
pub trait Arithmetic<'a> {
    /// Writes an expression, in brackets if it binds less tightly than a sum.
    fn term(&mut self, node: &'a Node<'a>) -> String;
    fn length(&mut self, name: &'a str) -> String;
    fn number(&self, number: i64) -> String;

    fn bound(&mut self, bound: &Bound<'a>, plus: i64) -> String {
        let (text, plus) = match bound {
            Bound::Number(number) => return self.number(number.saturating_add(plus)),
            Bound::Argument(node) => match (&node.kind, &node.parts[..]) {
                (Kind::Binary(crate::value::Binary::Subtract), [left, one]) if one.text == "1" => {
                    (self.term(left), plus - 1)
                }
                _ => (self.term(node), plus),
            },
            Bound::Length(name, offset) => (self.length(name), plus + offset),
            Bound::Name(name) => (name.clone(), plus),
            Bound::Difference(parts) => match &**parts {
                [most, Bound::Number(least)] => return self.bound(most, plus.saturating_sub(*least)),
                [most, Bound::Name(name)] => return format!("{} - {name}", self.bound(most, plus)),
                [most, least] => (format!("{} - ({})", self.bound(most, 0), self.bound(least, 0)), plus),
            },
        };
        match plus {
            0 => text,
            _ => format!("{text} {} {}", if plus < 0 { '-' } else { '+' }, self.number(plus.saturating_abs())),
        }
    }
}
