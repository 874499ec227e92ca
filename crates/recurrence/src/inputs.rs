//! A text's inputs: the literals at its top, and other values for them.

use serde::{Deserialize, Serialize};

use crate::error::{Result, Span, spliced};
use crate::syntax::{Kind, Module, Node, assignments, expression_at, parse};
use crate::value::quoted;

const ADVICE: &str = "Write a number, a text in quotes, or a list such as [1, 2, 3].";

/// Names, each with a literal.
pub type Values = Vec<(String, String)>;

/// What can be told of a text at a glance. Of one with an error in its syntax, only what comes before that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    /// Each one's name, and where its literal is.
    pub inputs: Vec<(String, Span)>,
    /// The last line, without any `print`.
    pub answer: Option<Span>,
    pub is_whole: bool,
}

impl Survey {
    pub fn of(text: &str) -> Self {
        let (module, error) = parse(text);
        Self {
            inputs: in_module(&module).into_iter().map(|[name, value]| (name.text.into(), value.span)).collect(),
            answer: module.statements.last().filter(|_| error.is_none()).and_then(Node::answer).map(|it| it.span),
            is_whole: error.is_none(),
        }
    }

    /// The text with these values in the place of its own.
    pub fn put(&self, text: &str, values: &Values) -> String {
        let edit = |(name, span): &(String, Span)| Some((*span, values.iter().find(|it| it.0 == *name)?.1.clone()));
        spliced(text, &self.inputs.iter().filter_map(edit).collect::<Vec<_>>())
    }
}

pub(crate) fn in_module<'n, 'a>(module: &'n Module<'a>) -> Vec<[&'n Node<'a>; 2]> {
    // A name that a loop or a test goes on to change is only a starting value.
    let (mut inputs, mut taken) = (Vec::new(), Vec::new());
    module.statements.iter().filter(|it| !matches!(it.kind, Kind::Assign)).for_each(|it| it.assigned(&mut taken));
    for statement in &module.statements {
        let pairs = match (&statement.kind, &statement.parts[..]) {
            (Kind::Assign, [name, value]) if name.name().is_some() => vec![[name, value]],
            (Kind::Assign, [names, values])
                if values.is_sequence_display() && names.parts.len() == values.parts.len() =>
            {
                names.parts.iter().zip(&values.parts).map(<[_; 2]>::from).collect()
            }
            _ => Vec::new(),
        };
        inputs.extend(pairs.into_iter().filter(|[name, value]| {
            name.name().is_some_and(|name| !taken.contains(&name)) && (value.is_literal() || value.text == "inf")
        }));
        statement.assigned(&mut taken);
    }
    inputs
}

/// Reads `a = "cat"; b = "cart"`. Of two with one name, the later counts.
pub fn read(text: &str) -> Result<Values> {
    let mut values = Values::new();
    for [name, value] in assignments(text)? {
        values.retain(|known| known.0 != name.text);
        values.push((name.text.into(), literal(&value)?));
    }
    Ok(values)
}

pub fn write(values: &Values) -> String {
    values.iter().map(|(name, literal)| format!("{name} = {literal}")).collect::<Vec<_>>().join("; ")
}

fn literal(node: &Node<'_>) -> Result<String> {
    if node.is_literal() || node.text == "inf" { Ok(node.text.into()) } else { Err(node.span.error(ADVICE)) }
}

/// A text in quotes.
pub fn text_literal(text: &str) -> String {
    quoted(&text.chars().collect::<Vec<_>>())
}

fn text_of(literal: &str) -> Option<String> {
    expression_at(Some(literal).filter(|it| it.ends_with(['"', '\'']))?).ok()?.constant()?.string().ok()
}

/// How a field shows a literal: a text without its quotes, where that cannot mislead, and all on one line.
pub fn shown(literal: &str) -> String {
    match text_of(literal) {
        Some(text) if !text.contains(char::is_control) && text_of(&text).is_none() => text,
        Some(text) => text_literal(&text),
        None if literal.contains('\n') => {
            let value = expression_at(literal).ok().and_then(|node| node.constant());
            value.map_or_else(|| literal.replace('\n', " "), |value| value.literal(usize::MAX))
        }
        None => literal.into(),
    }
}

/// The literal that is meant by what was typed into the field of one that was `before`.
pub fn typed(text: &str, before: &str) -> Result<String> {
    if text_of(before).is_some() {
        return Ok(if text_of(text).is_some() { text.trim().into() } else { text_literal(text) });
    }
    let (text, is_list) = (text.trim(), before.starts_with(['[', '(', '{']) || before.contains(','));
    let is_whole = text.starts_with('{') || text.starts_with(['[', '(']) && !holds_only_items(text, before);
    // A list may be typed without its brackets, its numbers without commas, and its words without quotes.
    let whole = match text {
        _ if !is_list || is_whole => text.into(),
        _ if before.contains(['"', '\''])
            && !text.contains(['"', '\'', '(', '['])
            && before.matches(['(', '[']).count() < 2 =>
        {
            let words = text.split([',', ' ']).filter(|word| !word.is_empty());
            format!("[{}]", words.map(text_literal).collect::<Vec<_>>().join(", "))
        }
        _ if text.contains([',', '"', '\'', '(', '[']) => format!("[{text}]"),
        _ => format!("[{}]", text.split_whitespace().collect::<Vec<_>>().join(", ")),
    };
    match read(&format!("value = {whole}")) {
        Ok(mut values) if values.len() == 1 => Ok(values.remove(0).1),
        Err(error) if is_list && whole.contains(['[', '(', '{']) && expression_at(&whole).is_err() => Err(error),
        _ => Err(Span::default().error(ADVICE)),
    }
}

/// Whether a text that begins with a bracket is the items of a list like `before`, and not such a list itself.
fn holds_only_items(text: &str, before: &str) -> bool {
    let depth = |literal: &str| {
        literal.bytes().take_while(|byte| b"[( \n".contains(byte)).filter(|byte| b"[(".contains(byte)).count()
    };
    depth(text) < depth(before) && text != "[]"
}
