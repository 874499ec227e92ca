//! The call tree, with its stack.

use engine::count::{counted, grouped};
use teaching::puzzle::{Setting, Step};
use teaching::steps::{CallReport, Frame, NodeState, StackEntry, TreeForm};

use crate::activities::explore::Message;
use crate::draw;
use crate::draw::tree_layout::TreeLayout;
use crate::editor::view::fields;
use crate::editor::{Draft, TextBox};
use crate::html::{Node, Surface, el};
use crate::ui::controls::{canvas, card, choices, classed_button, note, pan, quiet, zoom};
use crate::ui::screen::ViewContext;

pub fn view(
    frame: &Frame,
    layout: &TreeLayout<'_>,
    draft: Option<&Draft>,
    cx: ViewContext<'_>,
) -> Option<Node<Message>> {
    let report = frame.calls()?;
    let calls = counted(report.calls, "call");
    let counts = match (report.hits.map(|hits| counted(hits, "memo hit")), report.memo) {
        (None, _) => format!("«{calls}» so far."),
        (Some(hits), None) => format!("«{calls}» so far, «{hits}»."),
        (Some(hits), Some([stored, cells])) => {
            format!("«{calls}» so far, «{hits}». The memo holds «{}» of {}.", grouped(stored), counted(cells, "cell"))
        }
    };
    let picture = el("div", "tree")
        .attr("role", "application")
        .label("Call tree. Arrows move between calls, Enter folds, R lights the repeats")
        .attr("aria-describedby", "tree-text")
        .number("tabindex", 0)
        .surface(Surface::Tree)
        .child(canvas(draw::tree(layout, cx.palette)));
    let go = fields::text_box(draft, TextBox::Call, &report.calls.to_string())
        .map(Message::Edit)
        .on_input(Message::SeekCall);
    let merged: u64 = report.nodes.iter().map(|node| node.times).sum();
    let undrawn = format!("«{}» of them asked for no cell of the table.", grouped(report.calls.saturating_sub(merged)));
    let hint = match &report.repeats {
        Some(repeats) => repeats,
        None if (1..report.calls).contains(&merged) => &undrawn,
        None if cx.settings.merge && !report.can_merge => "This table is too large to merge the calls into.",
        None if report.hits.is_none() && !cx.settings.merge => "Click a call to light its repeats.",
        None => "",
    };
    let clear = quiet("Clear", Message::LightRepeats(None)).label("Clear the lit repeats");
    let head = el("div", "toolbar head")
        .child(note(&format!("{counts} {hint} ")).child_if(report.repeats.is_some(), clear))
        .maybe(choices(Setting::Merge, cx.settings).filter(|_| report.can_merge || cx.settings.merge));
    // A small tree shows its stack and all of its calls, so it needs no other way to them.
    let finder = (report.is_large || layout.overflows || layout.is_zoomed).then(|| {
        el("div", "toolbar finder")
            .child(stack(report))
            .child(el("label", "row").child(el("span", "hint").text("Go to call")).child(go))
            .child(zoom(Surface::Tree))
            .maybe(layout.overflows.then(|| pan(Surface::Tree)))
    });
    let card = card("Calls").attr("class", "card trace").attr("part", "tree").child(head).child(picture);
    let words = el("p", "unseen").attr("id", "tree-text").text(&tree_in_words(report));
    Some(card.child(words).maybe(finder).maybe(fields::error(draft, &[TextBox::Call])))
}

fn stack(report: &CallReport) -> Node<Message> {
    let hidden = report.depth - report.stack.len() as u64;
    let title = if hidden > 0 { format!("Stack: {} more, then", grouped(hidden)) } else { "Stack:".into() };
    let stack = el("div", "chips").attr("role", "group").label("Call stack").child(el("span", "hint").text(&title));
    // Only the arguments show, so that the stack keeps to one line and the tree under it does not jump.
    let chip = |entry: &StackEntry| classed_button("chip", &entry.label, Message::Seek(Step::At(entry.step)));
    report.stack.iter().map(chip).fold(stack, Node::child)
}

/// The current call, those that it makes, and those that wait for it.
fn tree_in_words(report: &CallReport) -> String {
    let Some(current) = report.nodes.iter().position(|node| node.state == NodeState::Current) else {
        return String::new();
    };
    let is_called = |at: usize| match &report.form {
        TreeForm::Merged(merged) => merged.edges.contains(&[current as u32, at as u32]),
        _ => report.nodes[at].parent == Some(current as u32),
    };
    let mut words = String::new();
    for at in [current].into_iter().chain((0..report.nodes.len()).filter(|&at| is_called(at))) {
        let node = &report.nodes[at];
        words += &format!("{} {}", if at == current { "Current call" } else { "It calls" }, node.name);
        if node.hit {
            words += ", a memo hit";
        }
        if let Some(value) = node.value {
            words += &format!(", which gave {}", value.marked_within(usize::MAX));
        }
        words += &match report.form {
            TreeForm::Merged(_) if node.times == 0 => ". ".into(),
            TreeForm::Merged(_) => format!(", called {} so far. ", counted(node.times, "time")),
            _ => format!(
                ", with {} beneath it{}. ",
                counted(node.beneath, "call"),
                if node.folded { ", folded" } else { "" }
            ),
        };
    }
    let stack: Vec<&str> = report.stack.iter().map(|entry| entry.label.as_str()).collect();
    words + &format!("The stack ends with {}.", stack.join(", then "))
}
