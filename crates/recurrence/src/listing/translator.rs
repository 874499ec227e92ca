//! What the translation into JavaScript keeps track of: names, numbers, and the kinds of value that the run met.

use engine::count::float_text;

use super::helpers::is_helper;
use super::plan::Plan;
use crate::code::Op;
use crate::machine::Kinds;
use crate::syntax::{Kind, Node};
use crate::value::{Collection, Value};

const RESERVED: &str = "arguments await case catch class const console debugger default delete do enum eval export \
    extends false function implements instanceof interface let new null package private protected public static super \
    switch this throw true typeof undefined var void Array BigInt Boolean Infinity Map Math NaN Number Set String";

/// JavaScript's levels of precedence.
pub const CONDITIONAL: u8 = 2;
pub const SUM: u8 = 11;
pub const UNARY: u8 = 14;
pub const PRIMARY: u8 = 17;

/// An expression, and how tightly it binds.
pub struct Js(pub String, pub u8);

impl Js {
    pub fn within(self, least: u8) -> String {
        if self.1 < least { format!("({})", self.0) } else { self.0 }
    }
}

pub fn primary(text: String) -> Js {
    Js(text, PRIMARY)
}

pub struct Translator<'a> {
    pub plan: Plan<'a>,
    /// Whether whole numbers are BigInts, as some are too long for a double.
    pub is_big: bool,
    /// Whether some text has a letter that JavaScript counts as two.
    pub has_wide_letters: bool,
    /// The first expression that has no translation.
    pub untranslated: Option<&'a str>,
}

impl<'a> Translator<'a> {
    pub fn new(plan: Plan<'a>) -> Self {
        let nodes = plan.outline.module.statements.iter().flat_map(Node::all);
        let literals = nodes.filter_map(|node| if let Kind::Literal(value) = &node.kind { Some(value) } else { None });
        let mut is_big = plan.run.machine.kinds.iter().flatten().any(|kinds| kinds.has(Kinds::HUGE));
        let mut has_wide_letters = false;
        for value in literals {
            is_big |= Kinds::of(value).has(Kinds::HUGE);
            has_wide_letters |= value.letters().is_some_and(|it| it.iter().any(|it| it.len_utf16() > 1));
        }
        Self { plan, is_big, has_wide_letters, untranslated: None }
    }

    pub fn suffix(&self) -> &'static str {
        if self.is_big { "n" } else { "" }
    }

    /// What the operations of a node that `is_meant` have met: as first operands, as second ones and as results.
    pub fn met(&self, node: &Node<'_>, is_meant: fn(&Op) -> bool) -> [Kinds; 3] {
        let machine = &self.plan.run.machine;
        let own = (0..machine.kinds.len())
            .filter(|&at| machine.code.sites[at].span == node.span && is_meant(&machine.code.ops[at]));
        own.fold(Default::default(), |all, at| std::array::from_fn(|which| all[which] | machine.kinds[at][which]))
    }

    pub fn name(&self, name: &str) -> String {
        let is_taken = RESERVED.split(' ').any(|word| word == name) || is_helper(name);
        if is_taken { format!("{name}$") } else { name.into() }
    }

    pub fn refuse(&mut self, node: &'a Node<'a>) -> Js {
        self.untranslated.get_or_insert(node.text);
        primary(String::new())
    }

    /// A count that JavaScript gives as a double.
    pub fn whole(&self, count: String) -> Js {
        primary(if self.is_big { format!("BigInt({count})") } else { count })
    }

    pub fn literal(&self, value: &Value) -> Js {
        let text = match (value, value.items()) {
            (Value::None, _) => "null".into(),
            (Value::Bool(truth), _) => truth.to_string(),
            (Value::Float(number), _) => float_text(*number).replace("inf", "Infinity").replace("nan", "NaN"),
            (_, Some((kind, items))) => {
                let written = |(at, item): (usize, &Value)| match kind {
                    Collection::Dict => format!("[{}, {}]", self.literal(item).0, self.literal(value.mapped(at)).0),
                    _ => self.literal(item).0,
                };
                collection(kind, &items.iter().enumerate().map(written).collect::<Vec<_>>().join(", "))
            }
            _ if value.is_number() => value.literal(usize::MAX) + self.suffix(),
            _ if value.letters().is_some() => value.literal(usize::MAX),
            _ => format!(
                "[...{}]",
                value
                    .literal(usize::MAX)
                    .replace(',', &format!("{},", self.suffix()))
                    .replace(')', &format!("{})", self.suffix()))
            ),
        };
        let level = if text.starts_with('-') { UNARY } else { PRIMARY };
        Js(text, level)
    }
}

pub fn collection(kind: Collection, items: &str) -> String {
    match kind {
        Collection::List | Collection::Tuple => format!("[{items}]"),
        Collection::Set => format!("new Set([{items}])"),
        Collection::Dict => format!("new Map([{items}])"),
    }
}
