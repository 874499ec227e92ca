//! Which comment labels which choice.

use crate::error::Span;
use crate::syntax::{Kind, Module, Node};
use crate::value::Collection;

/// Each statement or option that has a label, with its comment.
pub fn find(module: &Module<'_>) -> Vec<[Span; 2]> {
    let mut labels = Vec::new();
    for nodes in module.statements.iter().map(Node::all) {
        let loops: Vec<_> =
            nodes.iter().copied().filter(|it| matches!((&it.kind, it.parts.len()), (Kind::For, 3))).collect();
        for statement in nodes.iter().filter(|it| matches!(it.kind, Kind::Return | Kind::Assign | Kind::Bare)) {
            find_in(statement, &loops, module, &mut labels);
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

/// `loops` are those of the statement's function.
fn find_in(statement: &Node<'_>, loops: &[&Node<'_>], module: &Module<'_>, labels: &mut Vec<[Span; 2]>) {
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
        let is_broken = |pair: &[Node<'_>; 2]| module.text[pair[0].span.end..pair[1].span.start].contains('\n');
        let last_has_own_line = options(node).last_chunk().is_some_and(is_broken);
        for option in options(node) {
            // One that comes after a whole line of options is the statement's.
            let is_own = |&it: &Span| follows(option, it) && (it.start < node.span.end || last_has_own_line);
            if let Some(at) = comments.iter().position(is_own) {
                labels.push([option.span, comments.remove(at)]);
            }
        }
    }
    if let Some(&comment) = comments.last() {
        labels.extend(labelled_by(comment.of(module.text), &nodes, loops).into_iter().map(|span| [span, comment]));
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

/// What a comment on a whole statement speaks of. The statement is the first of its `nodes`.
fn labelled_by(label: &str, nodes: &[&Node<'_>], loops: &[&Node<'_>]) -> Vec<Span> {
    let (statement, expressions) = (nodes[0], pieces(label).into_iter().filter_map(|piece| piece.1));
    let words: Vec<&str> = expressions.flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_')).collect();
    // A loop's names have a value for each option, and the winner's is meant.
    let is_named = |clause: &Node<'_>| {
        matches!(clause.kind, Kind::For) && clause.parts[0].all().iter().any(|name| words.contains(&name.text))
    };
    let is_its_generator = |it: &&&Node<'_>| matches!(it.kind, Kind::Comprehension(_)) && it.parts.iter().any(is_named);
    if let Some(generator) = nodes.iter().find(is_its_generator) {
        return vec![generator.parts[0].span];
    }
    let named = loops.iter().rfind(|it| it.span.start < statement.span.start && is_named(it));
    let is_returned = |it: &&Node<'_>| {
        matches!(it.kind, Kind::Assign) && nodes.iter().any(|node| node.name() == Some(it.parts[0].text))
    };
    match statement.kind {
        Kind::Return => {
            let ended = named.filter(|it| it.span.end <= statement.span.start).map(|it| it.all()).unwrap_or_default();
            let updates = ended.into_iter().filter(is_returned).map(|it| new_option(it).unwrap_or(it.span));
            Some(Vec::from_iter(updates)).filter(|it| !it.is_empty()).unwrap_or(vec![statement.span])
        }
        Kind::Assign => Vec::from_iter(new_option(statement).or((!words.is_empty()).then_some(statement.span))),
        _ => Vec::new(),
    }
}

/// The span of `new` in an assignment such as `best = min(best, new)`.
fn new_option(assignment: &Node<'_>) -> Option<Span> {
    let [name, value] = &assignment.parts[..] else { return None };
    let has_the_old = options(value).iter().any(|option| option.text == name.text);
    options(value).iter().rfind(|option| has_the_old && option.text != name.text).map(|option| option.span)
}
