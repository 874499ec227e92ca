//! What goes under the explanation: the layers, the call tree, or the pairs.

use super::controls::{button, canvas, card, draft_error, draft_input, icon_button, note, quiet, row};
use super::{Context, stage};
use crate::app::{Action, Field, State, Surface};
use crate::count::{counted, grouped};
use crate::draw;
use crate::lesson::{Fill, NodeState, StackEntry, TraceReport};
use crate::markup::{Node, el, hundredths};
use crate::settings::Step;

pub fn strip(context: Context<'_>) -> Option<Node> {
    let (state, thumbs) = (context.state, &context.state.frame.strip);
    thumbs.first()?;
    let mut strip = el("div", "strip");
    for thumb in thumbs {
        let scene = draw::thumbnail(thumb, &state.settings.puzzle, context.palette);
        let picture = canvas(scene.clone()).attr("--shape", &hundredths(scene.size.x / scene.size.y));
        let class = if thumb.current {
            "thumb current"
        } else if thumb.read {
            "thumb source"
        } else {
            "thumb"
        };
        let node = match thumb.step {
            Some(step) => el("button", class)
                .attr("type", "button")
                .flag("aria-current", thumb.current)
                .on_click(Action::Seek(step)),
            None => el("div", class),
        };
        strip.push(node.child(picture).child(el("span", "").text(&thumb.caption)));
    }
    let title = match state.frame.trace {
        Some(_) => "The memo is a part of the table: one layer for each move",
        None if !state.settings.puzzle.has_methods() => "The distances, wave by wave",
        None => "The table: one layer for each move",
    };
    Some(card("Layers").attr("part", "layers").child(el("p", "hint").text(title)).child(strip))
}

pub fn tree(context: Context<'_>) -> Option<Node> {
    let (state, report) = (context.state, context.state.frame.trace.as_ref()?);
    let mut counts = format!("«{}» so far", counted(report.calls, "call"));
    if let Some([hits, stored, cells]) = report.memo {
        counts += &format!(
            ", «{}». The memo holds «{}» of the table's {}.",
            counted(hits, "memo hit"),
            grouped(stored),
            counted(cells, "cell")
        );
        if state.frame.window.numbers && state.frame.fills.contains(&Fill::UNUSED) {
            counts += " It stored none of the unshaded numbers.";
        }
    }
    if report.memo.is_none() && !state.frame.fills.is_empty() {
        counts += ". Grey squares show how many of them were there.";
    }
    let picture = el("div", "tree")
        .attr("part", "tree")
        .attr("role", "application")
        .label("Call tree. Arrows move between calls, Enter folds, R lights the repeats")
        .attr("aria-describedby", "tree-text")
        .number("tabindex", 0)
        .surface(Surface::Tree)
        .child(canvas(draw::tree(&state.tree_layout(), context.palette)));
    let go = draft_input(state, Field::Call, "Go to call", &report.calls.to_string());
    let hint =
        report.repeats.as_deref().unwrap_or("Click a call to go to it and light its repeats; click under it to fold.");
    let clear = quiet("Clear", Action::Choose(None)).label("Clear the lit repeats");
    Some(
        card("Calls")
            .attr("class", "card trace")
            .child(note(&counts))
            .child(stack(report))
            .child(picture)
            .child(el("p", "unseen").attr("id", "tree-text").text(&tree_in_words(report)))
            .child(
                el("div", "toolbar")
                    .child(row().child(el("span", "hint").text("Go to call")).child(go))
                    .child(stage::zoom(Surface::Tree)),
            )
            .maybe(draft_error(state, &[Field::Call]))
            .child(note(hint).text(" ").child_if(report.repeats.is_some(), clear)),
    )
}

fn stack(report: &TraceReport) -> Node {
    let hidden = report.depth - report.stack.len() as u64;
    let title = if hidden > 0 { format!("Stack: {} more, then", grouped(hidden)) } else { "Stack:".into() };
    let stack = el("div", "chips").attr("role", "group").label("Call stack").child(el("span", "hint").text(&title));
    // Only the arguments show, so that the stack keeps to one line and the tree under it does not jump.
    let chip = |entry: &StackEntry| {
        let arguments = entry.term.trim_matches(|c: char| c.is_alphabetic()).trim_matches(['(', ')']);
        let chip = el("button", "chip").attr("type", "button").on_click(Action::Seek(Step::At(entry.step)));
        chip.text(&arguments.replace(", ", ": "))
    };
    report.stack.iter().map(chip).fold(stack, Node::child)
}

/// The current call, and those that it makes.
fn tree_in_words(report: &TraceReport) -> String {
    let Some(current) = report.nodes.iter().position(|node| node.state == NodeState::Current) else {
        return String::new();
    };
    let mut words = String::new();
    for (at, node) in
        report.nodes.iter().enumerate().filter(|(at, node)| *at == current || node.parent == Some(current as u32))
    {
        words += &format!("{} {}", if at == current { "Current call" } else { "It calls" }, node.label);
        if node.hit {
            words += ", a memo hit";
        }
        if let Some(value) = node.value {
            words += &format!(", which gave {value}");
        }
        words += &format!(
            ", with {} beneath it{}. ",
            counted(node.beneath, "call"),
            if node.folded { ", folded" } else { "" }
        );
    }
    words
}

pub fn pairs(state: &State) -> Option<Node> {
    let (page, names) = (state.frame.pairs.as_ref()?, state.settings.names());
    let mut list = el("ul", "chips");
    for &pair in &page.pairs {
        let chip = el("button", "chip")
            .attr("type", "button")
            .on_hover(Action::Pair(Some(pair), false))
            .on_click(Action::Pair(Some(pair), true));
        list.push(el("li", "").child(chip.text(&format!("{} and {}", names.square(pair[0]), names.square(pair[1])))));
    }
    let pager = row()
        .child(
            icon_button("Previous page", "M15 5l-7 7 7 7", Action::Page(page.page.saturating_sub(1)))
                .enabled(page.page > 0),
        )
        .child(el("span", "hint").text(&format!("page {} of {}", grouped(page.page + 1), grouped(page.pages))))
        .child(
            icon_button("Next page", "M9 5l7 7-7 7", Action::Page(page.page + 1)).enabled(page.page + 1 < page.pages),
        )
        .child(button("Last page", Action::Page(page.pages - 1)).enabled(page.page + 1 < page.pages));
    let card = card("Pairs").attr("part", "pairs").child(el("p", "hint").text(&page.title));
    Some(card.child(if page.pairs.is_empty() { note("None.") } else { list }).child_if(page.pages > 1, pager))
}
