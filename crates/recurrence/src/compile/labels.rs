//! Which comment labels which choice.

use crate::error::Span;
use crate::syntax::{Kind, Module, Node};
use crate::value::Collection;

/// Each statement or option that has a label, with its comment.
pub fn find(module: &Module<'_>) -> Vec<[Span; 2]> {
    let mut labels = Vec::new();
    for statement in module.statements.iter().flat_map(Node::all) {
        if matches!(statement.kind, Kind::Return | Kind::Assign | Kind::Bare) {
            find_in(statement, module, &mut labels);
        }
    }
    labels
}

/// A label's stretches, each with the expression that it holds in braces, if it does.
pub fn pieces(label: &str) -> Vec<(&str, Option<&str>)> {
    let (mut pieces, mut rest) = (Vec::new(), label.trim());
    while let Some((before, inside)) = rest.split_once('{')
        && let Some((expression, after)) = inside.split_once('}')
    {
        pieces.extend([(before, None), (&rest[before.len()..rest.len() - after.len()], Some(expression))]);
        rest = after;
    }
    pieces.push((rest, None));
    pieces
}

fn find_in(statement: &Node<'_>, module: &Module<'_>, labels: &mut Vec<[Span; 2]>) {
    // With nothing but commas and closing brackets between.
    let follows = |node: &Node<'_>, comment: Span| {
        module
            .text
            .get(node.span.end..comment.start - 1)
            .is_some_and(|gap| gap.bytes().all(|byte| b" \t,)]".contains(&byte)))
    };
    let later = &module.comments[module.comments.partition_point(|it| it.start < statement.span.start)..];
    let own = later.iter().copied().take_while(|&it| it.start < statement.span.end || follows(statement, it));
    let mut comments: Vec<Span> = own.filter(|it| !it.of(module.text).trim().is_empty()).collect();
    if comments.is_empty() {
        return;
    }
    let nodes = statement.all();
    for node in &nodes {
        let before = labels.len();
        for option in options(node) {
            // One that comes after all the options is the statement's, unless the others have theirs.
            let is_own = |&it: &Span| follows(option, it) && (it.start < node.span.end || labels.len() > before);
            if let Some(at) = comments.iter().position(is_own) {
                labels.push([option.span, comments.remove(at)]);
            }
        }
    }
    if let Some(&comment) = comments.last() {
        labels.extend(labelled_by(comment.of(module.text), statement, &nodes).map(|span| [span, comment]));
    }
}

fn options<'n, 'a>(node: &'n Node<'a>) -> &'n [Node<'a>] {
    match (node.callee(), &node.kind) {
        (_, Kind::Or) => &node.parts,
        (Some("min" | "max" | "any"), _) => match node.parts.get(1) {
            Some(Node { kind: Kind::Comprehension(_), parts, .. }) => &parts[..1],
            Some(Node { kind: Kind::Display(Collection::List | Collection::Tuple), parts, .. })
                if node.parts.len() == 2 =>
            {
                parts
            }
            _ => &node.parts[1..],
        },
        _ => &[],
    }
}

/// What a comment on a whole statement speaks of.
fn labelled_by(label: &str, statement: &Node<'_>, nodes: &[&Node<'_>]) -> Option<Span> {
    let expressions: Vec<&str> = pieces(label).into_iter().filter_map(|piece| piece.1).collect();
    let words: Vec<&str> =
        expressions.iter().flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_')).collect();
    // A generator's names have a value for each option, and the winner's is meant.
    let is_named = |node: &&&Node<'_>| {
        let mut names = Vec::new();
        node.parts
            .iter()
            .filter(|clause| matches!(clause.kind, Kind::For))
            .for_each(|clause| clause.assigned(&mut names));
        matches!(node.kind, Kind::Comprehension(_)) && names.iter().any(|name| words.contains(name))
    };
    if let Some(comprehension) = nodes.iter().find(is_named) {
        return Some(comprehension.parts[0].span);
    }
    match (&statement.kind, &statement.parts[..]) {
        (Kind::Return, _) => Some(statement.span),
        // In `best = min(best, new)` it is of the new option.
        (Kind::Assign, [name, value]) if options(value).iter().any(|option| option.text == name.text) => {
            options(value).iter().rfind(|option| option.text != name.text).map(|option| option.span)
        }
        (Kind::Assign, _) if !expressions.is_empty() => Some(statement.span),
        _ => None,
    }
}
