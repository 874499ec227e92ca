//! The listing in JavaScript: the text, translated a statement at a time.

use engine::table::Method;
use engine::text::abridged;

use super::helpers;
use super::plan::{Arithmetic, Loop, Plan};
use super::translator::{SUM, Translator};
use crate::compile::Outline;
use crate::error::Span;
use crate::run::{Run, module};
use crate::syntax::{Kind, Node};
use crate::table::Grid;
use crate::value::Value;

/// A refusal is a sentence.
pub fn javascript(run: &Run, grid: Option<&Grid>, method: Method) -> Result<String, String> {
    let module = module(run.text()).map_err(|error| error.message)?;
    let outline = Outline::new(&module).map_err(|error| error.message)?;
    let translator = Translator::new(Plan::new(&outline, run, grid, method)?);
    let mut listing = Listing { js: translator, lines: String::new(), indent: 0, undeclared: Vec::new() };
    listing.program();
    match listing.js.untranslated {
        Some(text) => Err(format!(
            "There is no listing in JavaScript, as it has nothing that does just what {} does here.",
            abridged(text, 40)
        )),
        None => Ok(format!("{}{}", listing.lines, helpers::needed_by(&listing.lines, listing.js.suffix()))),
    }
}

struct Listing<'a> {
    js: Translator<'a>,
    lines: String,
    indent: usize,
    /// The names that are declared where they are assigned, as that is once and outside any block.
    undeclared: Vec<&'a str>,
}

impl<'a> Listing<'a> {
    fn line(&mut self, text: &str) {
        self.indent -= usize::from(text.starts_with('}'));
        self.lines += &format!("{}{text}\n", "  ".repeat(if text.is_empty() { 0 } else { self.indent }));
        self.indent += usize::from(text.ends_with('{'));
    }

    fn gap(&mut self) {
        if !self.lines.is_empty() && !self.lines.ends_with("\n\n") {
            self.line("");
        }
    }

    fn program(&mut self) {
        let (outline, first_use) = (self.js.plan.outline, self.js.plan.first_use());
        let statements = &outline.module.statements;
        self.declare(&outline.globals, statements);
        for statement in statements {
            if first_use.is_some_and(|first| std::ptr::eq(first, statement)) {
                self.before_use();
            }
            match statement.kind {
                Kind::Def => self.function(statement),
                Kind::Bare => {
                    let answer = self.js.text(outline.answer);
                    self.line(&format!("console.log(String({answer}));"));
                }
                _ => self.statement(statement),
            }
        }
    }

    /// Python's names belong to the whole function.
    fn declare(&mut self, names: &[&'a str], body: &'a [Node<'a>]) {
        let mut targets = Vec::new();
        for node in body.iter().filter(|it| !matches!(it.kind, Kind::Def)).flat_map(Node::all) {
            let count = match node.kind {
                Kind::Assign => node.parts.len() - 1,
                Kind::Augmented(_) | Kind::For => 1,
                _ => 0,
            };
            targets.extend(node.parts[..count].iter().flat_map(Node::all).filter_map(Node::name));
        }
        let is_simple = |name: &&str| {
            let gives_it =
                |it: &Node<'_>| matches!((&it.kind, &it.parts[..]), (Kind::Assign, [only, _]) if only.text == *name);
            body.iter().any(gives_it) && targets.iter().filter(|it| *it == name).count() == 1
        };
        let (simple, others): (Vec<&str>, Vec<&str>) = names.iter().copied().partition(is_simple);
        self.undeclared.extend(simple);
        if !others.is_empty() {
            self.line(&format!("let {};", others.iter().map(|name| self.js.name(name)).collect::<Vec<_>>().join(", ")));
        }
    }

    fn function(&mut self, node: &'a Node<'a>) {
        let (outline, table) = (self.js.plan.outline, self.js.plan.table.clone());
        let function = &outline.functions[outline.function(node.parts[0].text).unwrap_or_default()];
        let parameters: Vec<String> = function.parameters().iter().map(|name| self.js.name(name)).collect();
        let (name, all) = (self.js.name(function.name), parameters.join(", "));
        let method = if std::ptr::eq(function, outline.table()) { self.js.plan.method } else { Method::Recursion };
        self.gap();
        let own_name = if method == Method::Memo { self.js.plan.fresh(&["work", "compute"]) } else { name.clone() };
        if method == Method::Memo {
            let axes = &self.js.plan.run.machine.memo.axes;
            let part = |at: usize| {
                if axes[at].has_truths { "${Number(@)}" } else { "${@}" }.replace('@', &parameters[axes[at].parameter])
            };
            let (parts, key) = ((0..axes.len()).map(part).collect::<Vec<_>>().join(","), self.js.plan.fresh(&["key"]));
            for line in [
                format!("const {table} = new Map();"),
                String::new(),
                format!("function {name}({all}) {{"),
                format!("const {key} = `{parts}`;"),
                format!("if (!{table}.has({key})) {table}.set({key}, {own_name}({all}));"),
                format!("return {table}.get({key});"),
                "}".into(),
                String::new(),
            ] {
                self.line(&line);
            }
        } else if method == Method::Table {
            self.line(&format!("const {table} = [];\n"));
        }
        self.line(&format!("function {own_name}({all}) {{"));
        let globals = std::mem::take(&mut self.undeclared);
        self.declare(&function.locals[parameters.len()..], &function.body().parts);
        self.block(function.body(), "}");
        self.undeclared = globals;
        self.gap();
    }

    /// `close` follows it.
    fn block(&mut self, block: &'a Node<'a>, close: &str) {
        block.parts.iter().for_each(|statement| self.statement(statement));
        self.line(close);
    }

    fn statement(&mut self, node: &'a Node<'a>) {
        let line = match (&node.kind, &node.parts[..]) {
            (Kind::Return, [value]) => format!("return {};", self.js.text(value)),
            (Kind::Return, _) => "return null;".into(),
            (Kind::Assign, [targets @ .., value]) => {
                let keyword = if self.undeclared.contains(&targets[0].text) { "const " } else { "" };
                let targets: String = targets.iter().map(|target| self.js.target(target) + " = ").collect();
                format!("{keyword}{targets}{};", self.js.text(value))
            }
            (Kind::Augmented(operator), [name, value]) => {
                let (result, name) = (self.js.binary(*operator, node, name, value).0, self.js.target(name));
                match result.strip_prefix(&format!("{name} {} ", operator.symbol())) {
                    Some(rest) => format!("{name} {}= {rest};", operator.symbol()),
                    None => format!("{name} = {result};"),
                }
            }
            (Kind::If, branches) => return self.branches(branches),
            (Kind::While, [test, body]) => {
                let header = format!("while ({}) {{", self.js.test(test).0);
                self.line(&header);
                return self.block(body, "}");
            }
            (Kind::For, [target, over, body]) => {
                let header = format!("for ({} of {}) {{", self.js.target(target), self.js.iterable(over));
                self.line(&header);
                return self.block(body, "}");
            }
            (Kind::Break | Kind::Continue, _) => format!("{};", node.text),
            _ => return,
        };
        let module = self.js.plan.outline.module;
        let is_its_own = |it: &&Span| {
            module.text.get(node.span.end..it.start - 1).is_some_and(|gap| gap.trim_matches(' ').is_empty())
        };
        let comment = module
            .comments
            .iter()
            .find(is_its_own)
            .map(|it| it.of(module.text).replace(['\u{2028}', '\u{2029}', '\r'], " "));
        self.lines += &format!(
            "{}{line}{}\n",
            "  ".repeat(self.indent),
            comment.map(|it| format!(" //{it}")).unwrap_or_default()
        );
    }

    fn branches(&mut self, branches: &'a [Node<'a>]) {
        for (at, branch) in branches.chunks(2).enumerate() {
            let test = if let [test, _] = branch { format!("if ({}) ", self.js.test(test).0) } else { String::new() };
            self.line(&format!("{}{test}{{", if at > 0 { "} else " } else { "" }));
            branch[branch.len() - 1].parts.iter().for_each(|statement| self.statement(statement));
        }
        self.line("}");
    }

    fn before_use(&mut self) {
        let names: Vec<String> = self.js.plan.names.iter().map(|name| self.js.name(name)).collect();
        let written =
            |it: Result<&str, &Value>| it.map_or_else(|value| self.js.literal(value).0, |name| self.js.name(name));
        let arguments: Vec<String> = self.js.plan.arguments().into_iter().map(written).collect();
        let call = format!("{}({})", self.js.name(self.js.plan.run.function()), arguments.join(", "));
        self.gap();
        if let Some(reader) = self.js.plan.reader.clone() {
            self.line(&format!("// Some calls fall off the table.\nfunction {reader}({}) {{", names.join(", ")));
            self.make_rows(&names);
            self.line(&format!("return ({} ??= {call});", self.js.entry(&names)));
            self.line("}");
            self.gap();
        }
        let (loops, is_table) = (std::mem::take(&mut self.js.plan.loops), self.js.plan.method == Method::Table);
        if loops.is_empty() {
            return;
        } else if !is_table {
            self.line("// Asking for the cells in order keeps the stack shallow.");
        }
        for one in &loops {
            let header = self.header(one);
            self.line(&header);
        }
        if is_table {
            self.make_rows(&names);
        }
        self.line(&if is_table { format!("{} = {call};", self.js.entry(&names)) } else { call + ";" });
        (0..self.indent).for_each(|_| self.line("}"));
        self.gap();
    }

    fn make_rows(&mut self, key: &[String]) {
        (1..key.len()).for_each(|depth| self.line(&format!("{} ??= [];", self.js.entry(&key[..depth]))));
    }

    fn header(&mut self, one: &Loop<'a>) -> String {
        match one {
            Loop::Count { name, least, most, is_downward } => {
                let (least, most, name) = (self.js.bound(least, 0), self.js.bound(most, 0), self.js.name(name));
                match is_downward {
                    true => format!("for (let {name} = {most}; {name} >= {least}; {name}--) {{"),
                    false => format!("for (let {name} = {least}; {name} <= {most}; {name}++) {{"),
                }
            }
            Loop::Each { names, values } => {
                let row = |row: Vec<String>| {
                    if let [only] = &row[..] { only.clone() } else { format!("[{}]", row.join(", ")) }
                };
                let values: Vec<String> =
                    values.iter().map(|it| row(it.iter().map(|it| self.js.literal(it).0).collect())).collect();
                format!(
                    "for (const {} of [{}]) {{",
                    row(names.iter().map(|it| self.js.name(it)).collect()),
                    values.join(", ")
                )
            }
            Loop::End { name, start, gap } => {
                format!("const {} = {} + {gap};", self.js.name(name), self.js.name(start))
            }
            Loop::AtMost { low, high } => format!("if ({} <= {}) {{", self.js.name(low), self.js.name(high)),
        }
    }
}

impl<'a> Arithmetic<'a> for Translator<'a> {
    fn term(&mut self, node: &'a Node<'a>) -> String {
        self.operand(node, SUM)
    }

    fn length(&mut self, name: &'a str) -> String {
        let name = self.name(name);
        self.whole(if self.has_wide_letters { format!("[...{name}].length") } else { format!("{name}.length") }).0
    }

    fn number(&self, number: i64) -> String {
        format!("{number}{}", self.suffix())
    }
}
