//! Expressions, by how tightly their operators bind.

use super::lexer::Class;
use super::parser::Parser;
use super::tree::{Kind, Node};
use crate::error::{Result, Span};
use crate::value::{Binary, Collection, Comparison, Unary, Value};

/// The levels that are not those of [`Binary`].
pub const OR: u8 = 1;
pub const AND: u8 = 2;
pub const NOT: u8 = 3;
pub const COMPARISON: u8 = 4;
pub const SIGN: u8 = 11;

impl<'a> Parser<'a> {
    /// One expression, or a tuple with no brackets.
    pub fn expressions(&mut self) -> Result<Node<'a>> {
        self.bare_tuple(Self::expression)
    }

    /// What a `for` assigns to, and its `in`.
    pub fn loop_target(&mut self) -> Result<Node<'a>> {
        let target = self.bare_tuple(|parser| parser.operation(COMPARISON + 1))?;
        check_target(&target)?;
        self.expect("in").map(|()| target)
    }

    fn bare_tuple(&mut self, item: fn(&mut Self) -> Result<Node<'a>>) -> Result<Node<'a>> {
        let (start, first) = (self.span().start, item(self)?);
        if self.peek(0) != "," {
            return Ok(first);
        }
        let mut items = vec![first];
        while self.eat(",") && !matches!(self.peek(0), "" | "=" | ":" | ";" | "in" | "]") {
            items.push(item(self)?);
        }
        self.node(Kind::Display(Collection::Tuple), start, items)
    }

    pub fn expression(&mut self) -> Result<Node<'a>> {
        let (start, value) = (self.span().start, self.operation(OR)?);
        if !self.eat("if") {
            return Ok(value);
        }
        let test = self.operation(OR)?;
        self.expect("else")?;
        let other = self.nested(&Self::expression)?;
        self.node(Kind::Conditional, start, vec![value, test, other])
    }

    /// Parses an expression with no operator that binds less tightly than `least`.
    fn operation(&mut self, least: u8) -> Result<Node<'a>> {
        self.nested(&|parser| {
            let (start, mut left) = (parser.span().start, parser.operand(least)?);
            loop {
                let (next, mut parts) = (parser.peek(0), vec![left]);
                let kind = match Binary::ALL.into_iter().find(|it| it.1 == next && it.2 >= least) {
                    Some((operator, _, level)) => {
                        parser.at += 1;
                        parts.push(parser.operation(if operator == Binary::Power { SIGN } else { level + 1 })?);
                        Kind::Binary(operator)
                    }
                    None if next == "or" && least <= OR => parser.series(next, AND, &mut parts).map(|()| Kind::Or)?,
                    None if next == "and" && least <= AND => {
                        parser.series(next, NOT, &mut parts).map(|()| Kind::And)?
                    }
                    None if least <= COMPARISON && parser.comparison().is_some() => parser.comparisons(&mut parts)?,
                    None => return Ok(parts.remove(0)),
                };
                left = parser.node(kind, start, parts)?;
            }
        })
    }

    fn series(&mut self, word: &str, level: u8, parts: &mut Vec<Node<'a>>) -> Result<()> {
        while self.eat(word) {
            parts.push(self.operation(level)?);
        }
        Ok(())
    }

    /// The one that comes next, and its number of tokens.
    fn comparison(&self) -> Option<(Comparison, usize)> {
        match (self.peek(0), self.peek(1)) {
            ("not", "in") => Some((Comparison::NotIn, 2)),
            ("is", "not") => Some((Comparison::Unequal, 2)),
            ("is", _) => Some((Comparison::Equal, 1)),
            (next, _) => Comparison::ALL.into_iter().find(|it| it.1 == next).map(|it| (it.0, 1)),
        }
    }

    fn comparisons(&mut self, parts: &mut Vec<Node<'a>>) -> Result<Kind> {
        let mut all = Vec::new();
        while let Some((comparison, tokens)) = self.comparison() {
            let (span, is_identity) = (self.span(), self.peek(0) == "is");
            self.at += tokens;
            let other = self.operation(COMPARISON + 1)?;
            if is_identity && other.text != "None" {
                return Err(span.not_taken("“is”, other than with None,", "Compare with == or !=."));
            }
            all.push(comparison);
            parts.push(other);
        }
        Ok(Kind::Compare(all))
    }

    fn operand(&mut self, least: u8) -> Result<Node<'a>> {
        let start = self.span().start;
        let (operator, level) = match self.peek(0) {
            "not" if least <= NOT => (Unary::Not, NOT),
            "-" => (Unary::Minus, SIGN),
            "+" => (Unary::Plus, SIGN),
            "~" => (Unary::Invert, SIGN),
            "*" | "**" => return Err(self.span().not_taken("Spreading with *", "Write the items out.")),
            _ => return self.primary(),
        };
        self.at += 1;
        let operand = self.operation(level)?;
        self.node(Kind::Unary(operator), start, vec![operand])
    }

    /// An atom, with the calls and indexes that follow it.
    fn primary(&mut self) -> Result<Node<'a>> {
        let (start, mut node) = (self.span().start, self.atom()?);
        loop {
            let (kind, parts) = if self.eat("[") {
                self.subscript(node)?
            } else if self.eat(".") {
                self.member(node)?
            } else if self.peek(0) != "(" {
                return Ok(node);
            } else if node.name().is_some() {
                (Kind::Call, self.arguments(vec![Node { kind: Kind::Word, ..node }])?)
            } else {
                return Err(self.span().error("Only a function can be called. Is a comma or a * missing before this?"));
            };
            node = self.node(kind, start, parts)?;
        }
    }

    fn subscript(&mut self, of: Node<'a>) -> Result<(Kind, Vec<Node<'a>>)> {
        let mut parts = vec![of];
        if self.peek(0) != ":" {
            parts.push(self.expressions()?);
            if self.eat("]") {
                return Ok((Kind::Index, parts));
            }
        }
        while parts.len() < 4 {
            let is_given = parts.len() > 1 && self.eat(":") && !matches!(self.peek(0), ":" | "]");
            let left_out = |parser: &Self| parser.node(Kind::Literal(Value::None), parser.span().start, Vec::new());
            parts.push(if is_given { self.expression()? } else { left_out(self)? });
        }
        self.expect("]").map(|()| (Kind::Slice, parts))
    }

    fn member(&mut self, of: Node<'a>) -> Result<(Kind, Vec<Node<'a>>)> {
        let word = self.name(Kind::Word)?;
        let whole = Span::new(of.span.start, word.span.end);
        match (of.text, word.text) {
            ("math", "inf") => Ok((Kind::Literal(Value::Float(f64::INFINITY)), Vec::new())),
            ("sys", "maxsize") => Err(whole.not_taken("sys.maxsize", "Use inf.")),
            _ if self.peek(0) != "(" || of.text == "math" => {
                Err(whole.not_taken(&whole.quote(self.text), "Write a helper with def, or give the value as an input."))
            }
            _ => Ok((Kind::Method, self.arguments(vec![of, word])?)),
        }
    }

    /// Adds them to `parts`.
    fn arguments(&mut self, mut parts: Vec<Node<'a>>) -> Result<Vec<Node<'a>>> {
        let before = parts.len();
        self.expect("(")?;
        while !self.eat(")") {
            let start = self.span().start;
            let argument = if self.is_at_name() && self.peek(1) == "=" {
                let word = self.leaf(Kind::Word)?;
                self.at += 1;
                let value = self.expression()?;
                self.node(Kind::Keyword, start, vec![word, value])?
            } else if matches!(parts[parts.len() - 1].kind, Kind::Keyword) {
                return Err(self.span().error("An argument with no name cannot follow one that has a name."));
            } else {
                self.expression()?
            };
            if self.peek(0) == "for" && !matches!(argument.kind, Kind::Keyword) {
                let clauses = self.clauses(argument)?;
                parts.push(self.node(Kind::Comprehension(None), start, clauses)?);
                if parts.len() > before + 1 || self.peek(0) != ")" {
                    let advice =
                        "Beside another argument, a generator needs brackets: max((x for x in xs), default=0).";
                    return Err(self.taken_from(start).error(advice));
                }
            } else {
                parts.push(argument);
                self.separator(")")?;
            }
        }
        Ok(parts)
    }

    pub fn separator(&mut self, close: &str) -> Result<()> {
        if self.peek(0) == close || self.eat(",") {
            Ok(())
        } else {
            Err(self.unexpected(&format!("“,” or “{close}”")))
        }
    }

    /// The parts of a comprehension.
    fn clauses(&mut self, element: Node<'a>) -> Result<Vec<Node<'a>>> {
        let mut parts = vec![element];
        loop {
            let start = self.span().start;
            if self.eat("for") {
                let clause = vec![self.loop_target()?, self.operation(OR)?];
                parts.push(self.node(Kind::For, start, clause)?);
            } else if self.eat("if") {
                parts.push(self.operation(OR)?);
            } else {
                return Ok(parts);
            }
        }
    }

    fn atom(&mut self) -> Result<Node<'a>> {
        let value = match (self.class(), self.peek(0)) {
            (Class::Literal(value), _) => value.clone(),
            (_, "True") => Value::Bool(true),
            (_, "False") => Value::Bool(false),
            (_, "None") => Value::None,
            (_, "(") => return self.bracketed(Collection::Tuple, ")"),
            (_, "[") => return self.bracketed(Collection::List, "]"),
            (_, "{") => return self.bracketed(Collection::Set, "}"),
            _ if self.is_at_name() => return self.leaf(Kind::Name),
            _ => return Err(self.unexpected("a value")),
        };
        if value.letters().is_some() && self.peek(1).starts_with(['"', '\'']) {
            return Err(self.ahead(1).span.not_taken("One text straight after another", "Is a comma missing?"));
        }
        self.leaf(Kind::Literal(value))
    }

    fn bracketed(&mut self, mut kind: Collection, close: &str) -> Result<Node<'a>> {
        let (start, mut parts) = (self.span().start, Vec::new());
        self.at += 1;
        while !self.eat(close) {
            let item = self.expression()?;
            if parts.is_empty() && kind == Collection::Set && self.peek(0) == ":" {
                kind = Collection::Dict;
            }
            if parts.is_empty() && self.peek(0) == "for" {
                let clauses = self.clauses(item)?;
                self.expect(close)?;
                return self.node(Kind::Comprehension((kind != Collection::Tuple).then_some(kind)), start, clauses);
            } else if parts.is_empty() && kind == Collection::Tuple && self.eat(")") {
                return Ok(item);
            }
            parts.push(item);
            if kind == Collection::Dict {
                self.expect(":")?;
                parts.push(self.expression()?);
                if self.peek(0) == "for" {
                    return Err(self.span().not_taken("A dict comprehension", "Write the dict out, or use a list."));
                }
            }
            self.separator(close)?;
        }
        self.node(
            Kind::Display(if kind == Collection::Set && parts.is_empty() { Collection::Dict } else { kind }),
            start,
            parts,
        )
    }
}

pub fn check_target(target: &Node<'_>) -> Result<()> {
    match target.kind {
        Kind::Name => Ok(()),
        Kind::Index | Kind::Slice => Err(target.in_place()),
        _ if target.is_sequence_display() => target.parts.iter().try_for_each(check_target),
        Kind::Call => Err(target
            .span
            .error("A call cannot be given a value. Write a base case in the function, with if and return.")),
        _ => Err(target.span.error("Only a name can be given a value. To compare, write ==.")),
    }
}

impl Node<'_> {
    pub fn in_place(&self) -> Box<crate::error::Error> {
        self.span.error(
            "This writes into a list or a dict, so it is a program and not a recurrence. Knightly keeps the table for you: return one cell's value, and call the function for the cells that it needs.",
        )
    }
}
