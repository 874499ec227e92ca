//! The listing in Python: the text itself, with as few changes as will do.

use engine::table::{Method, Value as TableValue};

use super::plan::{Arithmetic, Bound, Loop, Plan};
use crate::compile::Outline;
use crate::error::{Span, spliced};
use crate::run::{Run, module};
use crate::syntax::{Kind, Node};
use crate::table::Grid;
use crate::value::{Binary, Collection, Value};

/// Python prints no longer a number unless it is told to.
const PRINTED_BITS: u64 = 14_000;

/// A refusal is a sentence.
pub fn python(run: &Run, grid: Option<&Grid>, method: Method) -> Result<String, String> {
    let module = module(run.text()).map_err(|error| error.message)?;
    let outline = Outline::new(&module).map_err(|error| error.message)?;
    Ok(Listing { plan: Plan::new(&outline, run, grid, method)?, imports: String::new() }.write())
}

struct Listing<'a> {
    plan: Plan<'a>,
    imports: String,
}

impl<'a> Listing<'a> {
    fn write(mut self) -> String {
        let (outline, mut program) = (self.plan.outline, String::new());
        let (text, statements) = (outline.module.text, &outline.module.statements);
        let margin = text[..statements[0].span.start].rsplit('\n').next().unwrap_or_default();
        let (mut done, first_use) = (0, self.plan.first_use());
        for statement in statements {
            let (gap, is_last) =
                (&text[done..statement.span.start], std::ptr::eq(statement, &statements[statements.len() - 1]));
            let mut before = String::new();
            if std::ptr::eq(statement, outline.table().node) {
                before = self.before_function();
            } else if first_use.is_some_and(|first| std::ptr::eq(first, statement)) {
                before = self.before_use();
            }
            // What goes before must begin a line, though a semicolon may have come first.
            program += if gap.contains('\n') || done == 0 || before.is_empty() { gap } else { "\n" };
            program += &before;
            done = statement.span.end;
            match statement.kind {
                Kind::Decorator => done += text[done..].find('\n').map_or(0, |end| end + 1),
                _ if is_last => program += &format!("print({})", self.rewritten(outline.answer)),
                _ => program += &self.rewritten(statement),
            }
        }
        self.import_what_is_missing();
        let lines = program.lines().chain(text[done..].lines().skip(1));
        let program: Vec<&str> = lines.map(|line| line.strip_prefix(margin).unwrap_or(line)).collect();
        format!("{}\n{}", self.imports, program.join("\n").trim_start_matches('\n')).trim().to_owned() + "\n"
    }

    fn import(&mut self, lines: &str) {
        self.imports += lines;
        self.imports += "\n";
    }

    fn import_what_is_missing(&mut self) {
        let (outline, run) = (self.plan.outline, self.plan.run);
        let nodes: Vec<&Node<'_>> = outline.module.statements.iter().flat_map(Node::all).collect();
        let has = |text: &str| nodes.iter().any(|node| node.text == text);
        for (name, import) in [("inf", "from math import inf"), ("math.inf", "import math")] {
            if has(name) && !has(import) && !outline.globals.contains(&name) {
                self.import(import);
            }
        }
        let is_long = matches!(run.value(), TableValue::Whole(number) if number.bits() > PRINTED_BITS);
        let is_deep = self.plan.is_deep() && self.plan.loops.is_empty();
        if is_long || is_deep {
            self.import("import sys\n");
        }
        if is_long {
            self.import("if hasattr(sys, \"set_int_max_str_digits\"):\n    sys.set_int_max_str_digits(0)");
        }
        if is_deep {
            self.import(&format!("sys.setrecursionlimit({})", 4 * run.depth + 1_000));
        }
    }

    /// A node's source, with each call turned into a table lookup if the listing is of the table method.
    fn rewritten(&self, node: &'a Node<'a>) -> String {
        let mut edits: Vec<(Span, String)> = Vec::new();
        for call in self.plan.outline.table_calls(node).into_iter().filter(|_| self.plan.method == Method::Table) {
            let span = Span::new(call.span.start - node.span.start, call.span.end - node.span.start);
            if edits.last().is_none_or(|outer| outer.0.end <= span.start) {
                let key = self.plan.key(call).into_iter().map(|it| self.rewritten(it)).collect::<Vec<_>>().join(", ");
                edits.push((
                    span,
                    self.plan.reader.as_ref().map_or_else(|| self.entry(&key), |it| format!("{it}({key})")),
                ));
            }
        }
        spliced(node.text, &edits)
    }

    fn entry(&self, key: &str) -> String {
        format!("{}[{}]", self.plan.table, if key.is_empty() { "()" } else { key })
    }

    /// The body of a function that makes a call only if the table lacks its value.
    fn remembered(&self, key: &str, call: &str, indent: &str) -> String {
        let (entry, table) = (self.entry(key), &self.plan.table);
        let key = if key.contains(',') || key.is_empty() { format!("({key})") } else { key.into() };
        format!("{indent}if {key} not in {table}:\n{indent}    {entry} = {call}\n{indent}return {entry}\n")
    }

    /// A call of the function, with the loop variables as its arguments.
    fn call(&self) -> String {
        let written = |it: Result<&str, &Value>| it.map_or_else(|value| value.literal(usize::MAX), String::from);
        let arguments: Vec<String> = self.plan.arguments().into_iter().map(written).collect();
        format!("{}({})", self.plan.run.function(), arguments.join(", "))
    }

    fn before_function(&mut self) -> String {
        let (memo, table) = (&self.plan.run.machine.memo, self.plan.table.clone());
        let can_use_cache = memo.fixed.iter().all(|it| is_hashable(&it.1)) && self.plan.fresh(&["cache"]) == "cache";
        match self.plan.method {
            Method::Recursion => String::new(),
            Method::Table => format!("{table} = {{}}\n\n"),
            Method::Memo if can_use_cache => {
                let import = "from functools import cache";
                if !self.plan.outline.module.statements.iter().any(|it| it.text == import) {
                    self.import(import);
                }
                "@cache\n".into()
            }
            // The library's cache cannot take a list.
            Method::Memo => {
                let (function, [memoize, work, cached]) =
                    (self.plan.outline.table(), ["memoize", "work", "cached"].map(|it| self.plan.fresh(&[it])));
                let key = memo.axes.iter().map(|it| function.locals[it.parameter]).collect::<Vec<_>>().join(", ");
                let body = self.remembered(&key, &format!("{work}({})", function.parameters().join(", ")), "        ");
                let header = function.node.parts[1].text;
                format!(
                    "def {memoize}({work}):\n    {table} = {{}}\n    def {cached}{header}:\n{body}    return {cached}\n\n@{memoize}\n"
                )
            }
        }
    }

    fn before_use(&mut self) -> String {
        let (key, call, mut lines) = (self.plan.names.join(", "), self.call(), String::new());
        let entry = self.entry(&key);
        if let Some(reader) = &self.plan.reader {
            lines += &format!(
                "def {reader}({key}):\n    # Some calls fall off the table.\n{}\n",
                self.remembered(&key, &call, "    ")
            );
        }
        if self.plan.loops.is_empty() {
            return lines;
        } else if self.plan.method == Method::Memo {
            lines += "# Asking for the cells in order keeps the stack shallow.\n";
        }
        let (loops, mut indent) = (std::mem::take(&mut self.plan.loops), String::new());
        for one in &loops {
            lines += &format!("{indent}{}\n", self.header(one));
            indent += if matches!(one, Loop::End { .. }) { "" } else { "    " };
        }
        self.plan.loops = loops;
        lines + &indent + &if self.plan.method == Method::Table { format!("{entry} = {call}") } else { call } + "\n\n"
    }

    fn header(&mut self, one: &Loop<'a>) -> String {
        match one {
            Loop::Count { name, least, most, is_downward: true } => {
                format!("for {name} in range({}, {}, -1):", self.bound(most, 0), self.bound(least, -1))
            }
            Loop::Count { name, least: Bound::Number(0), most, .. } => {
                format!("for {name} in range({}):", self.bound(most, 1))
            }
            Loop::Count { name, least, most, .. } => {
                format!("for {name} in range({}, {}):", self.bound(least, 0), self.bound(most, 1))
            }
            Loop::Each { names, values } => {
                let item = |row: &Vec<Value>| match &row[..] {
                    [only] => only.brief(),
                    _ => format!("({})", row.iter().map(Value::brief).collect::<Vec<_>>().join(", ")),
                };
                format!("for {} in [{}]:", names.join(", "), values.iter().map(item).collect::<Vec<_>>().join(", "))
            }
            Loop::End { name, start, gap } => format!("{name} = {start} + {gap}"),
            Loop::AtMost { low, high } => format!("if {low} <= {high}:"),
        }
    }
}

impl<'a> Arithmetic<'a> for Listing<'a> {
    fn term(&mut self, node: &'a Node<'a>) -> String {
        match node.kind {
            Kind::Name | Kind::Call | Kind::Index | Kind::Method => node.text.into(),
            Kind::Binary(operator) if operator.level() >= Binary::Add.level() && !node.text.contains('\n') => {
                node.text.into()
            }
            _ => format!("({})", node.text),
        }
    }

    fn length(&mut self, name: &'a str) -> String {
        format!("len({name})")
    }

    fn number(&self, number: i64) -> String {
        number.to_string()
    }
}

fn is_hashable(value: &Value) -> bool {
    value.items().is_none_or(|(kind, items)| kind == Collection::Tuple && items.iter().all(is_hashable))
}
