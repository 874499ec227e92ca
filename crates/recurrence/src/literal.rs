//! An input's value, in a form that can be taken apart and written back.

use std::fmt;

use engine::table;

use crate::error::{Result, Span};
use crate::inputs::{self, Survey, text_literal};
use crate::limits::SMALL_STEPS;
use crate::machine::Machine;
use crate::run::compiled;
use crate::syntax::expression_at;
use crate::value::{Collection, Value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Literal {
    Whole(i64),
    Text(String),
    /// A collection and its items; never a dict.
    Items(Collection, Vec<Literal>),
    /// A float, a boolean, a dict or a very long number, kept as it is written.
    Other(String),
}

/// Inputs, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Named(pub Vec<(String, Literal)>);

impl Literal {
    pub(crate) fn of(value: &Value) -> Self {
        match (value, value.items()) {
            (&Value::Int(number), _) => Self::Whole(number),
            (_, Some((kind, items))) if kind != Collection::Dict => {
                Self::Items(kind, items.iter().map(Self::of).collect())
            }
            _ => value.string().map_or_else(|_| Self::Other(value.literal(usize::MAX)), Self::Text),
        }
    }

    pub fn whole(&self) -> Option<i64> {
        if let Self::Whole(number) = self { Some(*number) } else { None }
    }

    pub fn items(&self) -> &[Self] {
        if let Self::Items(_, items) = self { items } else { &[] }
    }

    /// The length of a string or a collection.
    pub fn length(&self) -> Option<usize> {
        match self {
            Self::Text(text) => Some(text.chars().count()),
            Self::Items(_, items) => Some(items.len()),
            Self::Whole(_) | Self::Other(_) => None,
        }
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Self::Other(word) if word == "True")
    }

    /// The literal as a cell's value, if a cell could hold it.
    pub fn to_value(&self) -> Option<table::Value> {
        let value = expression_at(&self.to_string()).ok().and_then(|node| node.constant());
        match self.to_string().as_str() {
            "inf" => Some(table::Value::Infinity),
            "-inf" => Some(table::Value::MinusInfinity),
            _ => value.filter(Value::is_number).map(|value| value.for_table()),
        }
    }

    /// A text has no quotes.
    pub fn printed(&self) -> String {
        if let Self::Text(text) = self { text.clone() } else { self.to_string() }
    }
}

impl From<&table::Value> for Literal {
    fn from(value: &table::Value) -> Self {
        Self::of(&Value::of_table(value).unwrap_or(Value::None))
    }
}

impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(number) => number.fmt(f),
            Self::Text(text) => f.write_str(&text_literal(text)),
            Self::Other(written) => f.write_str(written),
            Self::Items(kind, items) => {
                let [open, close] = match kind {
                    Collection::List => ["[", "]"],
                    Collection::Tuple => ["(", if items.len() == 1 { ",)" } else { ")" }],
                    Collection::Set | Collection::Dict => ["{", "}"],
                };
                write!(f, "{open}{}{close}", items.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

impl Named {
    /// The inputs at the top of a text.
    pub fn of(text: &str) -> Self {
        let read = |(name, span): (String, Span)| {
            let value = expression_at(span.of(text)).ok().and_then(|node| node.constant());
            (name, value.map_or_else(|| Literal::Other(span.of(text).into()), |value| Literal::of(&value)))
        };
        Self(Survey::of(text).inputs.into_iter().map(read).collect())
    }

    pub fn get(&self, name: &str) -> Option<&Literal> {
        self.0.iter().find(|input| input.0 == name).map(|input| &input.1)
    }

    fn values(&self) -> inputs::Values {
        self.0.iter().map(|(name, value)| (name.clone(), value.to_string())).collect()
    }

    /// The text with these in the place of its own.
    pub fn put_in(&self, text: &str) -> String {
        Survey::of(text).put(text, &self.values())
    }
}

/// Writes the inputs as the setting `inputs` has them, which is also a line of Python.
impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&inputs::write(&self.values()))
    }
}

/// The value, of any kind, of the last line of a short script that need have no table.
pub fn evaluate(script: &str) -> Result<Literal> {
    evaluate_within(script, SMALL_STEPS)
}

pub fn evaluate_within(script: &str, steps: u64) -> Result<Literal> {
    let (code, analysis) = compiled(&format!("def _no_table(): pass\n{script}"), "_no_table")?;
    let mut machine = Machine::new(code, &analysis.changing);
    machine.max_steps = steps;
    machine.start_top();
    machine.finish_now().map(|()| Literal::of(machine.result()))
}
