//! Statements and blocks.

use engine::count::grouped;

use super::expressions::check_target;
use super::lexer::Class;
use super::parser::Parser;
use super::tree::{Kind, Module, Node};
use crate::error::{Error, Result, Span};
use crate::limits::MAX_TEXT_BYTES;
use crate::value::Binary;

const MODULES: [&str; 4] = ["math", "functools", "typing", "sys"];

/// The statements before the first error, and that error.
pub fn parse(text: &str) -> (Module<'_>, Option<Box<Error>>) {
    let mut module = Module { text, statements: Vec::new(), comments: Vec::new() };
    if text.len() > MAX_TEXT_BYTES {
        let message = format!("The text is past the limit of {} bytes.", grouped(MAX_TEXT_BYTES));
        return (module, Some(Span::default().error(&message)));
    }
    let mut parser = Parser::new(text);
    let error = parser.statements(&mut module.statements, true).err();
    let error = parser.cause(error);
    (Module { comments: parser.lexer.comments, ..module }, error)
}

/// An expression that is all of a text. The spans are of that text.
pub fn expression_at(text: &str) -> Result<Node<'_>> {
    let mut parser = Parser::new(text);
    let node = parser.expressions().and_then(|node| parser.end_of_line().map(|()| node));
    match (node, parser.class()) {
        (Ok(node), Class::End) => parser.cause(None).map_or(Ok(node), Err),
        (node, _) => {
            let own = node.err().unwrap_or_else(|| parser.unexpected("nothing more"));
            Err(parser.cause(Some(own.clone())).unwrap_or(own))
        }
    }
}

/// Names and their values, from `a = "cat"; b = "cart"`. Commas and line breaks divide them too.
pub fn assignments(text: &str) -> Result<Vec<[Node<'_>; 2]>> {
    let (mut parser, mut all) = (Parser::new(text), Vec::new());
    let mut read = || loop {
        match (parser.class(), parser.peek(0)) {
            (Class::End, _) => return Ok(()),
            (_, "" | ";" | ",") => parser.at += 1,
            _ => all.push([parser.name(Kind::Name)?, parser.expect("=").and_then(|()| parser.expression())?]),
        }
    };
    let error = read().err();
    parser.cause(error).map_or(Ok(all), Err)
}

impl<'a> Parser<'a> {
    fn statements(&mut self, all: &mut Vec<Node<'a>>, is_top: bool) -> Result<()> {
        while !matches!(self.class(), Class::Dedent | Class::End) {
            match self.peek(0) {
                "def" | "@" if !is_top => {
                    let advice = "Put it at the top, and make what it needs an input.";
                    return Err(self.span().not_taken("A function inside a block", advice));
                }
                "def" | "@" | "if" | "for" | "while" => all.push(self.nested(&Self::compound)?),
                "match" if matches!(self.ahead(1).class, Class::Word) && self.peek(2) == ":" => {
                    return Err(self.unexpected("a statement"));
                }
                // A phone's keyboard begins a line with a capital.
                "Def" | "If" | "Elif" | "Else" | "For" | "While" | "Return" if self.peek(1) != "=" => {
                    return Err(self.span().error("Python writes this word in small letters."));
                }
                _ => self.simple_statements(all)?,
            }
        }
        Ok(())
    }

    fn end_of_line(&mut self) -> Result<()> {
        if !matches!(self.class(), Class::Newline) {
            return Err(self.unexpected("an operator or the end of the line"));
        }
        self.at += 1;
        Ok(())
    }

    fn simple_statements(&mut self, all: &mut Vec<Node<'a>>) -> Result<()> {
        let mut line = vec![self.simple()?];
        while self.eat(";") && !matches!(self.class(), Class::Newline) {
            line.push(self.simple()?);
        }
        self.end_of_line().map(|()| all.append(&mut line))
    }

    /// Parses a block, from its colon.
    fn block(&mut self) -> Result<Node<'a>> {
        let (colon, mut all) = (self.span(), Vec::new());
        self.expect(":")?;
        match (self.class(), &self.ahead(1).class) {
            (Class::Newline, Class::Indent) => {
                self.at += 2;
                self.statements(&mut all, false)?;
                self.at += usize::from(matches!(self.class(), Class::Dedent));
            }
            (Class::Newline, _) => {
                self.at += 1;
                return Err(colon.error("The lines that belong to this must follow it, indented."));
            }
            _ => self.simple_statements(&mut all)?,
        }
        self.node(Kind::Block, colon.end, all)
    }

    fn compound(&mut self) -> Result<Node<'a>> {
        let (start, keyword) = (self.span().start, self.peek(0));
        self.at += 1;
        let (kind, parts) = match keyword {
            "@" => return self.decorator(start),
            "def" => (Kind::Def, vec![self.name(Kind::Word)?, self.parameters()?, self.block()?]),
            "for" => (Kind::For, vec![self.loop_target()?, self.expressions()?, self.block()?]),
            "while" => (Kind::While, vec![self.expression()?, self.block()?]),
            _ => (Kind::If, self.branches()?),
        };
        if self.peek(0) == "else" && matches!(kind, Kind::For | Kind::While) {
            return Err(self.span().not_taken("An else after a loop", "Does it belong to an if, further in?"));
        }
        self.node(kind, start, parts)
    }

    fn branches(&mut self) -> Result<Vec<Node<'a>>> {
        let mut parts = vec![self.expression()?, self.block()?];
        while self.eat("elif") {
            parts.extend([self.expression()?, self.block()?]);
        }
        if self.eat("else") {
            if self.peek(0) == "if" {
                return Err(self.span().error("Python writes “else if” as elif."));
            }
            parts.push(self.block()?);
        }
        Ok(parts)
    }

    fn decorator(&mut self, start: usize) -> Result<Node<'a>> {
        if self.eat("functools") {
            self.expect(".")?;
        }
        if !matches!(self.peek(0), "cache" | "lru_cache") {
            return Err(self.span().not_taken("A decorator other than @cache or @lru_cache", ""));
        }
        self.skip_to(&[]);
        self.end_of_line()?;
        let decorator = self.node(Kind::Decorator, start, Vec::new())?;
        if matches!(self.peek(0), "def" | "@") { Ok(decorator) } else { Err(self.unexpected("“def”")) }
    }

    fn parameters(&mut self) -> Result<Node<'a>> {
        let (start, mut all) = (self.span().start, Vec::new());
        self.expect("(")?;
        while !self.eat(")") {
            if matches!(self.peek(0), "*" | "**" | "/") {
                return Err(self.span().not_taken(&format!("A parameter with {}", self.peek(0)), "Name each one."));
            }
            let name = self.name(Kind::Name)?;
            if self.eat(":") {
                self.skip_to(&[",", ")", "="]);
            }
            all.push(match self.eat("=") {
                true => {
                    let (start, default) = (name.span.start, self.expression()?);
                    self.node(Kind::Keyword, start, vec![Node { kind: Kind::Word, ..name }, default])?
                }
                false => name,
            });
            self.separator(")")?;
        }
        let parameters = self.node(Kind::Block, start, all);
        if self.eat("->") {
            self.skip_to(&[":"]);
        }
        parameters
    }

    fn simple(&mut self) -> Result<Node<'a>> {
        let start = self.span().start;
        match self.peek(0) {
            "break" => self.leaf(Kind::Break),
            "continue" => self.leaf(Kind::Continue),
            "pass" => self.leaf(Kind::Pass),
            "return" => {
                self.at += 1;
                let value = if matches!(self.peek(0), "" | ";") { Vec::new() } else { vec![self.expressions()?] };
                self.node(Kind::Return, start, value)
            }
            "import" | "from" => self.import(),
            "sys" if self.peek(2) == "setrecursionlimit" => {
                self.skip_to(&[";"]);
                self.node(Kind::Pass, start, Vec::new())
            }
            _ => self.assignment(),
        }
    }

    fn import(&mut self) -> Result<Node<'a>> {
        let (start, is_from) = (self.span().start, self.peek(0) == "from");
        self.at += 1;
        loop {
            let module = self.name(Kind::Word)?;
            if !MODULES.contains(&module.text) {
                let advice = "It can import only from math, functools and typing.";
                return Err(module.span.not_taken(&format!("The module {}", module.text), advice));
            } else if is_from {
                self.expect("import")?;
                while !matches!(self.peek(0), "" | ";" | "as") {
                    self.at += 1;
                }
            }
            if !self.eat(",") {
                return self.node(Kind::Pass, start, Vec::new());
            }
        }
    }

    /// Parses an assignment, or an expression by itself.
    fn assignment(&mut self) -> Result<Node<'a>> {
        let (start, mut parts) = (self.span().start, vec![self.expressions()?]);
        if parts[0].name().is_some() && self.eat(":") {
            self.skip_to(&["=", ";"]);
        }
        let symbol = self.peek(0).strip_suffix('=');
        if let Some((operator, ..)) = Binary::ALL.into_iter().find(|it| Some(it.1) == symbol) {
            check_target(&parts[0])?;
            if parts[0].name().is_none() {
                return Err(self.unexpected("“=”"));
            }
            self.at += 1;
            parts.push(self.expressions()?);
            return self.node(Kind::Augmented(operator), start, parts);
        }
        while self.eat("=") {
            check_target(&parts[parts.len() - 1])?;
            parts.push(self.expressions()?);
        }
        match &parts[..] {
            [Node { kind: Kind::Literal(docstring), .. }] if docstring.letters().is_some() => {
                self.node(Kind::Pass, start, Vec::new())
            }
            [_] => self.node(Kind::Bare, start, parts),
            _ => self.node(Kind::Assign, start, parts),
        }
    }
}
