//! The parts of a text: its functions, the one of them that is the table, its globals and its answer.

use crate::error::{Error, Result, Span};
use crate::syntax::{Kind, Module, Node};

pub struct Function<'a> {
    pub name: &'a str,
    pub node: &'a Node<'a>,
    /// Parameters first.
    pub locals: Vec<&'a str>,
    callees: Vec<usize>,
}

pub struct Outline<'a> {
    pub module: &'a Module<'a>,
    pub functions: Vec<Function<'a>>,
    pub table: usize,
    pub globals: Vec<&'a str>,
    /// The last line, without any `print`.
    pub answer: &'a Node<'a>,
}

impl<'a> Function<'a> {
    fn new(node: &'a Node<'a>) -> Result<Self> {
        let mut function = Self { name: node.parts[0].text, node, locals: Vec::new(), callees: Vec::new() };
        for parameter in &node.parts[1].parts {
            let name = parameter.parts.first().unwrap_or(parameter).text;
            if function.locals.contains(&name) {
                return Err(parameter.span.error(&format!("There are two parameters called {name}.")));
            } else if let [_, default] = &parameter.parts[..]
                && !default.is_literal()
                && !matches!(default.text, "None" | "inf")
            {
                return Err(default
                    .span
                    .not_taken("A default that has to be worked out", "Pass the value in each call."));
            }
            function.locals.push(name);
        }
        node.parts[2].assigned(&mut function.locals);
        Ok(function)
    }

    pub fn parameters(&self) -> &[&'a str] {
        &self.locals[..self.node.parts[1].parts.len()]
    }

    pub fn body(&self) -> &'a Node<'a> {
        &self.node.parts[2]
    }

    /// The span of the function's first line, up to the parameters' closing bracket.
    pub fn header(&self) -> Span {
        Span::new(self.node.span.start, self.node.parts[1].span.end)
    }

    /// What a call gives for each parameter.
    pub fn arguments<'n>(&self, call: &'n Node<'a>) -> Result<Vec<&'n Node<'a>>> {
        let (names, mut given) = (self.parameters(), vec![None; self.parameters().len()]);
        let mismatch = |what: &str| call.span.error(&format!("{}({}) is {what}.", self.name, names.join(", ")));
        for (at, argument) in call.parts[1..].iter().enumerate() {
            let (at, value) = match (&argument.kind, &argument.parts[..]) {
                (Kind::Keyword, [word, value]) => (names.iter().position(|name| *name == word.text), value),
                _ => (Some(at), argument),
            };
            let place = at.and_then(|at| given.get_mut(at)).filter(|place| place.is_none());
            *place.ok_or_else(|| mismatch(&format!("given {}, for which it has no place", argument.text)))? =
                Some(value);
        }
        let mut arguments = Vec::new();
        for ((given, parameter), name) in given.into_iter().zip(&self.node.parts[1].parts).zip(names) {
            arguments.push(given.or(parameter.parts.get(1)).ok_or_else(|| mismatch(&format!("not given its {name}")))?);
        }
        Ok(arguments)
    }
}

impl<'a> Outline<'a> {
    pub fn new(module: &'a Module<'a>) -> Result<Self> {
        Self::with_table(module, "")
    }

    /// Where no function calls itself, the one of this name is the table.
    pub fn with_table(module: &'a Module<'a>, name: &str) -> Result<Self> {
        let Some(last) = module.statements.last() else {
            return Err(Span::default().error("Write a function that calls itself, and on the last line a call of it."));
        };
        let mut outline = Self { module, functions: Vec::new(), table: 0, globals: Vec::new(), answer: last };
        module.statements.iter().for_each(|statement| statement.assigned(&mut outline.globals));
        for node in module.statements.iter().filter(|it| matches!(it.kind, Kind::Def)) {
            let function = Function::new(node)?;
            if outline.function(function.name).is_some() || outline.globals.contains(&function.name) {
                return Err(node.parts[0].span.error(&format!("Something else is called {} too.", function.name)));
            }
            outline.functions.push(function);
        }
        for at in 0..outline.functions.len() {
            outline.functions[at].callees = outline.callees(outline.functions[at].body());
        }
        outline.table = outline.find_table(name)?;
        outline.find_answer().map(|()| outline)
    }

    fn find_answer(&mut self) -> Result<()> {
        let (last, table) = (self.answer, self.table());
        if let Some(guard) = last.all().into_iter().find(|it| it.name() == Some("__name__")) {
            return Err(guard.span.not_taken("__name__", "Put the answer on the last line, not indented."));
        } else if !matches!(last.kind, Kind::Bare) {
            let end = last.text.rfind('\n').map_or(last.span, |at| Span::new(last.span.start + at + 1, last.span.end));
            let call = format!("{}({})", table.name, table.parameters().join(", "));
            return Err(end.error(&format!("The text must end with the answer: add a last line, not indented, that calls {call} with the values that you want.")));
        }
        self.answer = last.answer().ok_or_else(|| last.span.error("Print just one value: the answer."))?;
        for statement in self.module.statements.iter().filter(|it| !matches!(it.kind, Kind::Def)) {
            let mut needed = self.reached(self.callees(statement)).into_iter().map(|at| &self.functions[at]);
            if let Some(Function { name, .. }) = needed.find(|it| it.node.span.start > statement.span.start) {
                return Err(statement
                    .span
                    .error(&format!("This needs {name}, whose def comes later. Move it below that.")));
            }
        }
        Ok(())
    }

    fn find_table(&self, named: &str) -> Result<usize> {
        let mut table: Option<usize> = None;
        for (at, function) in self.functions.iter().enumerate() {
            let leads_back = |&&other: &&usize| other != at && self.reached(vec![other]).contains(&at);
            let is_in_a_circle = self.reached(function.callees.clone()).contains(&at);
            let other = function.callees.iter().filter(|_| is_in_a_circle).find(leads_back);
            let (other, relation) = match (other, table) {
                _ if !is_in_a_circle => continue,
                (Some(&other), _) => (other, "call each other"),
                (None, Some(other)) => (other, "both call themselves"),
                (None, None) => {
                    table = Some(at);
                    continue;
                }
            };
            let (name, other) = (function.name, self.functions[other].name);
            return Err(function.header().error(&format!("{other} and {name} {relation}, but a table is one function. Make them one, with an argument that says which is meant.")));
        }
        let is_indexed = |it: &&Node<'_>| matches!(it.kind, Kind::Index) && self.function(it.parts[0].text).is_some();
        if let Some(index) = self.functions.iter().flat_map(|it| it.node.all()).find(is_indexed) {
            return Err(needs_round_brackets(&index.parts[0]));
        }
        let place = self.functions.last().map_or(self.answer.span, Function::header);
        table.or(self.function(named)).ok_or_else(|| place.error("No function calls itself, so there is no table. A recurrence gives one case from smaller ones, as in: return f(n - 1) + f(n - 2)"))
    }

    pub fn table(&self) -> &Function<'a> {
        &self.functions[self.table]
    }

    pub fn function(&self, name: &str) -> Option<usize> {
        self.functions.iter().position(|function| function.name == name)
    }

    fn callees(&self, node: &Node<'_>) -> Vec<usize> {
        node.all().into_iter().filter_map(|node| self.function(node.callee()?)).collect()
    }

    /// These functions, and all that they lead to.
    fn reached(&self, mut waiting: Vec<usize>) -> Vec<usize> {
        let (mut reached, mut is_reached) = (Vec::new(), vec![false; self.functions.len()]);
        while let Some(at) = waiting.pop() {
            if !std::mem::replace(&mut is_reached[at], true) {
                reached.push(at);
                waiting.extend(&self.functions[at].callees);
            }
        }
        reached
    }

    /// Whether running a statement may call the table's function.
    pub fn needs_table(&self, statement: &Node<'_>) -> bool {
        !matches!(statement.kind, Kind::Def) && self.reached(self.callees(statement)).contains(&self.table)
    }

    /// The calls of the table's function in a node.
    pub fn table_calls<'n>(&self, node: &'n Node<'a>) -> Vec<&'n Node<'a>> {
        node.all().into_iter().filter(|node| node.callee() == Some(self.table().name)).collect()
    }

    /// The globals on which a cell's value may depend.
    pub fn read_by_table(&self) -> Vec<&'a str> {
        let mut names = Vec::new();
        for function in self.reached(vec![self.table]).into_iter().map(|at| &self.functions[at]) {
            names.extend(
                function.body().all().into_iter().filter_map(Node::name).filter(|it| !function.locals.contains(it)),
            );
        }
        names
    }
}

pub fn needs_round_brackets(function: &Node<'_>) -> Box<Error> {
    function.span.error(&format!("{0} is a function. Call it with round brackets: {0}(…).", function.text))
}
