//! A text in full, and what stands in for a copy or a download.

use engine::count::grouped;

use super::{Excerpt, MAX_SHOWN_TEXT, Message, Substitute};
use crate::export::Export;
use crate::html::{Node, el, hundredths};
use crate::state::command::Command;
use crate::state::effect::Place;
use crate::ui::controls::{button, canvas, note, primary, read_only, row};

pub(super) fn in_full(excerpt: &Excerpt) -> Node<Message> {
    boxed(el("div", "stack"), excerpt).child(row().child(primary("Copy", Command::Export(Export::DialogText))))
}

fn boxed(stack: Node<Message>, Excerpt { title, beginning, length }: &Excerpt) -> Node<Message> {
    let cut = (*length > MAX_SHOWN_TEXT).then(|| {
        let (shown, all) = (grouped(MAX_SHOWN_TEXT), grouped(length));
        note(&format!("These are the first {shown} characters of {all}. Copying them all takes the whole text."))
    });
    stack.child(read_only(title, beginning, 8).attr("id", Place::Text.id())).maybe(cut)
}

/// The title and the body of the dialog that stands in for a blocked action, such as a copy or a download.
pub(super) fn instead(substitute: &Substitute) -> (&'static str, Node<Message>) {
    let saying = |words: &str| el("div", "stack").child(el("p", "").text(words));
    match substitute {
        Substitute::Uncopied(excerpt) => {
            let words = "This page may not use the clipboard. The text is selected: copy it with the keys or the menu.";
            (excerpt.title, boxed(saying(words), excerpt))
        }
        Substitute::Unsaved(excerpt) => {
            let words = "The page around this frame may forbid downloads. Copy this text into a file of your own.";
            (excerpt.title, boxed(saying(words), excerpt))
        }
        Substitute::Picture(scene) => {
            let words = "The page around this frame may forbid downloads. Copy this picture with a right click, or take a screenshot.";
            let shape = hundredths(scene.size.x / scene.size.y.max(1.0));
            ("The picture", saying(words).child(canvas(scene.clone()).attr("class", "chart").attr("--shape", &shape)))
        }
    }
}

pub(super) fn offer_for_unsaved() -> Node<Message> {
    el("div", "tip toolbar")
        .attr("id", Place::Unsaved.id())
        .child(el("p", "").text("No file? The page around this frame may forbid downloads."))
        .child(button("Show it here", Message::ShowUnsaved))
}
