//! The parser's place among the tokens, and what it says when it cannot go on.

use super::lexer::{Class, Lexer, Token};
use super::tree::{Kind, Node};
use crate::error::{Error, Result, Span};
use crate::limits::MAX_NESTING;

const KEYWORDS: &str = "False None True and as assert async await break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return try while with yield";
const NOT_TAKEN: [(&str, &str); 16] = [
    ("lambda", "Write a helper with def; or to sort by a key, put the key first in a tuple."),
    ("class", "Write the function at the top, with no self."),
    ("global", "A recurrence changes nothing outside itself: return the value."),
    ("nonlocal", "A recurrence changes nothing outside itself: return the value."),
    ("try", "Test for the case with if."),
    ("raise", "For a case with no solution, return inf, -inf or False."),
    ("assert", "Take the line out."),
    ("del", "Nothing can be changed in place."),
    ("yield", "Return one number."),
    ("with", ""),
    ("async", ""),
    ("await", ""),
    ("as", "Use the name as it is."),
    (":=", "Assign on a line of its own."),
    ("@", ""),
    ("match", "Use if and elif."),
];

pub struct Parser<'a> {
    pub text: &'a str,
    pub lexer: Lexer<'a>,
    pub at: usize,
    nesting: u32,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, lexer: Lexer::read(text), at: 0, nesting: 0 }
    }

    pub fn ahead(&self, by: usize) -> &Token {
        &self.lexer.tokens[(self.at + by).min(self.lexer.tokens.len() - 1)]
    }

    pub fn class(&self) -> &Class {
        &self.ahead(0).class
    }

    pub fn span(&self) -> Span {
        self.ahead(0).span
    }

    /// The text of a token that is still to come.
    pub fn peek(&self, by: usize) -> &'a str {
        self.ahead(by).span.of(self.text)
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let is_next = self.peek(0) == token;
        self.at += usize::from(is_next);
        is_next
    }

    pub fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.unexpected(&format!("“{token}”"))) }
    }

    pub fn is_at_name(&self) -> bool {
        matches!(self.class(), Class::Word) && !KEYWORDS.split(' ').any(|keyword| keyword == self.peek(0))
    }

    pub fn name(&mut self, kind: Kind) -> Result<Node<'a>> {
        if self.is_at_name() { self.leaf(kind) } else { Err(self.unexpected("a name")) }
    }

    /// The next token, as a node.
    pub fn leaf(&mut self, kind: Kind) -> Result<Node<'a>> {
        let start = self.span().start;
        self.at += 1;
        self.node(kind, start, Vec::new())
    }

    /// The span from `start` to the last token that was taken.
    pub fn taken_from(&self, start: usize) -> Span {
        let last = self.lexer.tokens[..self.at].iter().rfind(|token| token.span.end > token.span.start);
        Span::new(start, last.map_or(start, |token| token.span.end.max(start)))
    }

    pub fn node(&self, kind: Kind, start: usize, parts: Vec<Node<'a>>) -> Result<Node<'a>> {
        let (span, depth) = (self.taken_from(start), parts.iter().fold(0, |most, part| most.max(part.depth + 1)));
        if depth > MAX_NESTING {
            return Err(too_deep(span));
        }
        Ok(Node { kind, span, text: span.of(self.text), parts, depth })
    }

    /// Runs a rule that may come back to itself, so that no text can overflow the stack.
    pub fn nested(&mut self, rule: &dyn Fn(&mut Self) -> Result<Node<'a>>) -> Result<Node<'a>> {
        if self.nesting == MAX_NESTING {
            return Err(too_deep(self.span()));
        }
        self.nesting += 1;
        let node = rule(self);
        self.nesting -= 1;
        node
    }

    /// Passes over an annotation or a decorator's arguments, up to one of these outside brackets.
    pub fn skip_to(&mut self, ends: &[&str]) {
        let mut depth = 0;
        while !matches!(self.class(), Class::Newline | Class::End) && (depth > 0 || !ends.contains(&self.peek(0))) {
            depth +=
                i32::from(matches!(self.peek(0), "(" | "[" | "{")) - i32::from(matches!(self.peek(0), ")" | "]" | "}"));
            self.at += 1;
        }
    }

    pub fn unexpected(&self, wanted: &str) -> Box<Error> {
        let (span, found) = (self.span(), self.peek(0));
        if let Some((_, advice)) = NOT_TAKEN.iter().find(|it| it.0 == found) {
            return span.not_taken(&format!("“{found}”"), advice);
        }
        let last = self.lexer.tokens.get(self.at.wrapping_sub(1)).map_or(span, |token| token.span);
        match self.class() {
            Class::Indent => self.ahead(1).span.error("This line is indented, but the line before it opens no block."),
            Class::Newline | Class::Dedent | Class::End => {
                last.error(&format!("The line ends here, but Python needs {wanted} next."))
            }
            _ if found == "=" => span.error("“=” gives a name a value. To compare, write ==."),
            _ => span.error(&format!("Python needs {wanted} here, not “{}”.", span.quote(self.text))),
        }
    }

    /// The parser's error or the lexer's, whichever is the cause.
    pub fn cause(&mut self, own: Option<Box<Error>>) -> Option<Box<Error>> {
        let ran_out = matches!(self.class(), Class::End);
        match (own, self.lexer.error.take()) {
            (Some(own), Some(lexers)) if own.span.start < lexers.span.start && !ran_out => Some(own),
            (own, lexers) => lexers.or(own),
        }
    }
}

fn too_deep(span: Span) -> Box<Error> {
    span.error(&format!("This is nested past the limit of {MAX_NESTING} deep. Give some of its parts names."))
}
