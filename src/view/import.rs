//! A pasted board, shown before it is used.

use super::Context;
use super::controls::{alert, canvas, note, primary, row, toggle};
use crate::app::layout::{Camera, Layout, Point};
use crate::app::{Action, Field, Import};
use crate::count::counted;
use crate::draw::Picture;
use crate::lesson::Frame;
use crate::markup::{Node, el};
use crate::notation::names::Names;
use crate::notation::reader::Reading;
use crate::settings::limits;

pub fn import(context: Context<'_>, import: &Import) -> Node {
    let text = el("textarea", "")
        .label("Board text")
        .number("rows", 6)
        .flag("spellcheck", false)
        .attr("autofocus", "")
        .attr("placeholder", "[[0, 1, 0], [0, 0, 0]]\nor rows such as .#. or FEN, CSV, chess names")
        .attr("value", &import.text)
        .field(Field::Import);
    let file = el("label", "button file").text("Open a file").child(el("input", "unseen").attr("type", "file"));
    let outcome = import.reading.as_ref().map(|reading| match reading {
        Ok(reading) => preview(context, reading, import.inverted),
        Err(error) => alert(error),
    });
    el("div", "stack")
        .child(text)
        .child(row().child(file).child(el("span", "hint").text("or drop one here")))
        .child_if(import.awaited, el("p", "").attr("role", "status").text("Reading…"))
        .maybe(outcome)
}

fn preview(context: Context<'_>, reading: &Reading, inverted: bool) -> Node {
    let (state, size) = (context.state, reading.marks.size());
    let puzzle = state.imported(reading);
    let marks = counted(reading.marks.len() as u64, if puzzle.has_paths() { "wall" } else { "knight" });
    let summary = el("p", "")
        .attr("role", "status")
        .stressed(&format!("Read as {}: «{size}» squares, with «{marks}»", reading.form));
    let summary = match (reading.marked_by.is_empty(), inverted) {
        (true, _) => summary.text("."),
        (false, false) => summary.text(&format!(", marked by {}.", reading.marked_by)),
        (false, true) => summary.text(&format!(", all but those marked by {}.", reading.marked_by)),
    };
    let (layout, frame) = (Layout::new(size, Point::new(220.0, 180.0), Camera::default()), Frame::default());
    let picture = Picture::still(&puzzle, &frame, layout, context.palette, Names { size, ..state.settings.names() });
    let obstacle = limits::check(&puzzle).err().map(|error| error.to_string());
    let words = el("div", "stack")
        .child(summary)
        .maybe(reading.note.as_ref().map(|remark| note("").text(remark)))
        .maybe(obstacle.as_deref().map(alert))
        .child(row().child(primary("Use this board", Action::UseImport).enabled(obstacle.is_none())).child(toggle(
            "Invert",
            inverted,
            Action::Invert,
        )));
    el("div", "preview").child(canvas(picture.scene())).child(words)
}
