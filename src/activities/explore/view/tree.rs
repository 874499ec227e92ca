//! The call tree, with its stack.

use engine::count::{counted, grouped};
use teaching::puzzle::Step;
use teaching::steps::{CallReport, Fill, Frame, NodeState, StackEntry};

use crate::activities::explore::Message;
use crate::draw::tree_layout::TreeLayout;
use crate::draw::{self, Palette};
use crate::editor::view::fields;
use crate::editor::{Draft, TextBox};
use crate::html::{Node, Surface, el};
use crate::ui::controls::{canvas, card, classed_button, note, pan, quiet, row, zoom};

pub fn view(frame: &Frame, layout: &TreeLayout<'_>, draft: Option<&Draft>, palette: &Palette) -> Option<Node<Message>> {
    let report = frame.calls()?;
    let mut counts = format!("«{}» so far", counted(report.calls, "call"));
    if let Some([hits, stored, cells]) = report.memo {
        counts += &format!(
            ", «{}». The memo holds «{}» of the table's {}.",
            counted(hits, "memo hit"),
            grouped(stored),
            counted(cells, "cell")
        );
        if frame.cells.window.numbers && frame.cells.fills.contains(&Fill::UNUSED) {
            counts += " It stored none of the unshaded numbers.";
        }
    }
    if report.memo.is_none() && !frame.cells.fills.is_empty() {
        counts += match frame.cells.footnotes.is_empty() {
            true => ". The greyer a square, the more of them were there.",
            false => ". Grey squares show how many of them were there.",
        };
    }
    let picture = el("div", "tree")
        .attr("part", "tree")
        .attr("role", "application")
        .label("Call tree. Arrows move between calls, Enter folds, R lights the repeats")
        .attr("aria-describedby", "tree-text")
        .number("tabindex", 0)
        .surface(Surface::Tree)
        .child(canvas(draw::tree(layout, palette)));
    let go = fields::text_box(draft, TextBox::Call, &report.calls.to_string())
        .map(Message::Edit)
        .on_input(Message::SeekCall);
    let hint =
        report.repeats.as_deref().unwrap_or("Click a call to go to it and light its repeats; click under it to fold.");
    let clear = quiet("Clear", Message::LightRepeats(None)).label("Clear the lit repeats");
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
                    .child(zoom(Surface::Tree)),
            )
            .maybe(layout.overflows.then(|| pan(Surface::Tree)))
            .maybe(fields::error(draft, &[TextBox::Call]))
            .child(note(hint).text(" ").child_if(report.repeats.is_some(), clear)),
    )
}

fn stack(report: &CallReport) -> Node<Message> {
    let hidden = report.depth - report.stack.len() as u64;
    let title = if hidden > 0 { format!("Stack: {} more, then", grouped(hidden)) } else { "Stack:".into() };
    let stack = el("div", "chips").attr("role", "group").label("Call stack").child(el("span", "hint").text(&title));
    // Only the arguments show, so that the stack keeps to one line and the tree under it does not jump.
    let chip = |entry: &StackEntry| {
        let arguments = entry.term.trim_matches(|c: char| c.is_ascii_alphabetic()).trim_matches(['(', ')']);
        classed_button("chip", &arguments.replace(", ", ": "), Message::Seek(Step::At(entry.step)))
    };
    report.stack.iter().map(chip).fold(stack, Node::child)
}

/// The current call, and those that it makes.
fn tree_in_words(report: &CallReport) -> String {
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
            words += &format!(", which gave {}", value.marked_within(usize::MAX));
        }
        words += &format!(
            ", with {} beneath it{}. ",
            counted(node.beneath, "call"),
            if node.folded { ", folded" } else { "" }
        );
    }
    words
}
