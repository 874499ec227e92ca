//! The tree: one type of node, whose kind says what its parts are.

use crate::error::Span;
use crate::value::{Binary, Collection, Comparison, Unary, Value};

pub struct Module<'a> {
    pub text: &'a str,
    pub statements: Vec<Node<'a>>,
    /// Each without its `#`.
    pub comments: Vec<Span>,
}

pub struct Node<'a> {
    pub kind: Kind,
    pub span: Span,
    pub text: &'a str,
    /// In the order in which they are written.
    pub parts: Vec<Node<'a>>,
    pub(super) depth: u32,
}

pub enum Kind {
    Literal(Value),
    Name,
    /// The name of a function, a method or a keyword argument, which is no variable.
    Word,
    Unary(Unary),
    Binary(Binary),
    /// One between each two parts.
    Compare(Vec<Comparison>),
    And,
    Or,
    /// A value, a test, and the other value.
    Conditional,
    /// A word, and the arguments.
    Call,
    /// The object, a word, and the arguments.
    Method,
    /// A word, and a value.
    Keyword,
    Index,
    /// A sequence and three bounds, which are `None` where they are left out.
    Slice,
    /// A dict's parts are key, value, key, value.
    Display(Collection),
    /// The element, and then each `For` or test. With no collection it is a generator.
    Comprehension(Option<Collection>),
    /// A target and what it goes through; in a statement, also a block.
    For,

    Block,
    /// The targets, and the value.
    Assign,
    Augmented(Binary),
    /// Each test and its block, and perhaps a last block.
    If,
    While,
    Return,
    Break,
    Continue,
    /// An expression by itself.
    Bare,
    /// A word, a block of parameters, each a name or a keyword, and the body.
    Def,
    Decorator,
    /// Anything else without effect.
    Pass,
}

impl<'a> Node<'a> {
    /// Itself and all inside it, in the order of the text.
    pub fn all(&self) -> Vec<&Self> {
        let (mut all, mut waiting) = (Vec::new(), vec![self]);
        while let Some(node) = waiting.pop() {
            all.push(node);
            waiting.extend(node.parts.iter().rev());
        }
        all
    }

    pub fn name(&self) -> Option<&'a str> {
        matches!(self.kind, Kind::Name).then_some(self.text)
    }

    /// The function that it calls.
    pub fn callee(&self) -> Option<&'a str> {
        matches!(self.kind, Kind::Call).then(|| self.parts[0].text)
    }

    /// What a last line gives: its expression, or the one value that it prints.
    pub fn answer(&self) -> Option<&Self> {
        let value = self.parts.first().filter(|_| matches!(self.kind, Kind::Bare))?;
        match (value.callee(), &value.parts[..]) {
            (Some("print"), [_, printed]) if !matches!(printed.kind, Kind::Keyword) => Some(printed),
            (Some("print"), _) => None,
            _ => Some(value),
        }
    }

    pub fn is_sequence_display(&self) -> bool {
        matches!(self.kind, Kind::Display(Collection::List | Collection::Tuple))
    }

    /// The node's value, if it is made of literals only.
    pub fn constant(&self) -> Option<Value> {
        match &self.kind {
            Kind::Literal(value) => Some(value.clone()),
            Kind::Unary(Unary::Minus) => Unary::Minus.apply(&self.parts[0].constant()?).ok(),
            Kind::Display(kind) => {
                Value::collect(*kind, self.parts.iter().map(Self::constant).collect::<Option<_>>()?).ok()
            }
            _ => None,
        }
    }

    /// Whether it could be an input: a constant, perhaps with `inf` among its items.
    pub fn is_literal(&self) -> bool {
        match self.kind {
            Kind::Literal(Value::None) => false,
            Kind::Literal(_) => true,
            Kind::Unary(Unary::Minus | Unary::Plus) | Kind::Display(_) => {
                self.parts.iter().all(|part| part.is_literal() || matches!(part.text, "inf" | "None"))
            }
            _ => false,
        }
    }

    /// The names that a statement, or a target, gives values to. Those of a comprehension are its own.
    pub fn assigned(&self, names: &mut Vec<&'a str>) {
        let inner = match self.kind {
            Kind::Name if !names.contains(&self.text) => return names.push(self.text),
            Kind::Assign => &self.parts[..self.parts.len() - 1],
            Kind::Augmented(_) | Kind::For => &self.parts[..1],
            Kind::Display(_) | Kind::Block => &self.parts,
            _ => &[],
        };
        inner.iter().for_each(|part| part.assigned(names));
        if matches!(self.kind, Kind::If | Kind::While | Kind::For) {
            self.parts.iter().filter(|part| matches!(part.kind, Kind::Block)).for_each(|block| block.assigned(names));
        }
    }
}
