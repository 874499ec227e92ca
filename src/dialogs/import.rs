//! A pasted board, shown before it is used.

use super::{Import, Message};
use crate::board::End;
use crate::config::{SettingError, Settings, limits};
use crate::count::counted;
use crate::draw::Palette;
use crate::draw::layout::{Camera, Layout, Point};
use crate::draw::picture::Picture;
use crate::html::{Node, el};
use crate::lesson::Frame;
use crate::notation::names::Names;
use crate::notation::reader::Reading;
use crate::puzzle::Puzzle;
use crate::ui::controls::{alert, canvas, note, primary, row, toggle};

/// The puzzle with a board that was read. It is crossed from corner to corner where a judge means that, and where
/// the old ends do not fit.
pub(crate) fn imported(puzzle: &Puzzle, reading: &Reading) -> Puzzle {
    let mut puzzle = puzzle.clone();
    let off_board = |end: End| end.square().is_some_and(|square| !reading.marks.size().contains(square));
    let new_ends = puzzle.facts().problem.corner_to_corner || off_board(puzzle.start) || off_board(puzzle.target);
    puzzle.set_board(reading.marks.clone());
    if new_ends {
        let corners = Puzzle::open(puzzle.question, puzzle.size());
        (puzzle.start, puzzle.target) = (corners.start, corners.target);
    }
    puzzle
}

pub(super) fn view(import: &Import, settings: &Settings, palette: &Palette) -> Node<Message> {
    let text = el("textarea", "")
        .label("Board text")
        .number("rows", 6)
        .flag("spellcheck", false)
        .attr("autofocus", "")
        .attr("placeholder", "[[0, 1, 0], [0, 0, 0]]\nor rows such as .#. or FEN, CSV, chess names")
        .attr("value", &import.text)
        .on_input(Message::TypeBoard);
    let file = el("label", "button file").text("Open a file").child(el("input", "unseen").attr("type", "file"));
    let outcome = import.reading.as_ref().map(|reading| match reading {
        Ok(reading) => preview(reading, import.inverted, settings, palette),
        Err(error) => alert(error),
    });
    el("div", "stack")
        .child(text)
        .child(row().child(file).child(el("span", "hint").text("or drop one here")))
        .child_if(import.awaited, el("p", "").attr("role", "status").text("Reading…"))
        .maybe(outcome)
}

fn preview(reading: &Reading, inverted: bool, settings: &Settings, palette: &Palette) -> Node<Message> {
    let (puzzle, size) = (imported(&settings.puzzle, reading), reading.marks.size());
    let marks = counted(reading.marks.len() as u64, puzzle.facts().problem.mark.noun());
    let summary = el("p", "")
        .attr("role", "status")
        .stressed(&format!("Read as {}: «{size}» squares, with «{marks}»", reading.form));
    let summary = match (reading.marked_by.is_empty(), inverted) {
        (true, _) => summary.text("."),
        (false, false) => summary.text(&format!(", marked by {}.", reading.marked_by)),
        (false, true) => summary.text(&format!(", all but those marked by {}.", reading.marked_by)),
    };
    let (layout, frame) = (Layout::new(size, Point::new(220.0, 180.0), Camera::default()), Frame::default());
    let picture = Picture::still(&puzzle, &frame, layout, palette, Names { size, ..settings.names() });
    let obstacle = limits::check(&puzzle).err().map(|limit| SettingError::from(limit).to_string());
    let words = el("div", "stack")
        .child(summary)
        .maybe(reading.note.as_ref().map(|remark| note("").text(remark)))
        .maybe(obstacle.as_deref().map(alert))
        .child(row().child(primary("Use this board", Message::UseImport).enabled(obstacle.is_none())).child(toggle(
            "Invert",
            inverted,
            Message::Invert,
        )));
    el("div", "preview").child(canvas(picture.scene())).child(words)
}
