//! What a learner is given of a recurrence that they are to write: all but its inputs and its function's body.

use crate::compile::Outline;
use crate::error::{Span, spliced};
use crate::inputs::in_module;
use crate::run::module;
use crate::syntax::{Kind, Node, expression_at};

fn docstring<'n, 'a>(outline: &'n Outline<'a>) -> Option<&'n Node<'a>> {
    outline.table().body().parts.first().filter(|it| matches!(it.kind, Kind::Pass) && it.text.ends_with(['"', '\'']))
}

/// What a cell means: the table's function with its parameters, and its docstring on one line.
pub fn meaning(text: &str) -> Option<String> {
    let module = module(text).ok()?;
    let outline = Outline::new(&module).ok()?;
    let (function, words) =
        (outline.table(), expression_at(docstring(&outline)?.text).ok()?.constant()?.string().ok()?);
    let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
    Some(format!("{}({}): {words}", function.name, function.parameters().join(", ")))
}

/// `None` for a text that is no recurrence.
pub fn starter(text: &str) -> Option<String> {
    let module = module(text).ok()?;
    let (outline, inputs) = (Outline::new(&module).ok()?, in_module(&module));
    let (body, function) = (outline.table().body(), outline.table().node.span);
    // Its comments go too, up to the next line that is not indented.
    let rest = text[function.end..].split_inclusive('\n').enumerate();
    let own = rest.take_while(|(nth, line)| *nth == 0 || line.starts_with(char::is_whitespace));
    let end = function.end + own.map(|(_, line)| line.len()).sum::<usize>();
    let blank = match docstring(&outline) {
        Some(docstring) => format!("\n    {}\n    \n\n", docstring.text),
        None => "\n    pass\n\n".into(),
    };
    let is_an_input = |value: &Node<'_>| inputs.iter().any(|[_, it]| it.span == value.span);
    let only_gives = |statement: &&Node<'_>| match (&statement.kind, &statement.parts[..]) {
        (Kind::Assign, [names, values]) => is_an_input(values) || names.name().is_none() && values.is_literal(),
        _ => false,
    };
    let mut edits = Vec::new();
    for statement in &module.statements {
        if statement.span == function {
            edits.push((Span::new(body.span.start, end), blank.clone()));
        } else if only_gives(&statement) {
            let after = &text[statement.span.end..];
            let gap = after.len() - after.trim_start_matches([';', ' ']).len();
            edits.push((Span::new(statement.span.start, statement.span.end + gap), String::new()));
        }
    }
    let names: Vec<&str> = inputs.iter().map(|[name, _]| name.text).collect();
    let given = if names.is_empty() { String::new() } else { format!("# Given: {}\n", names.join(", ")) };
    Some(format!("{given}{}\n", spliced(text, &edits).trim()))
}
