//! The board itself, and what lies over it while work is under way.

use super::Message;
use crate::draw::picture::Picture;
use crate::html::{Node, Surface, el, hundredths};
use crate::state::command::Command;
use crate::state::viewport::Viewport;
use crate::state::work::Work;
use crate::ui::controls::{button, canvas, primary};
use crate::ui::grid::grid;
use crate::ui::screen::ViewContext;

/// A longer flight is a low, wide picture like any other row.
const MAX_TALL_STAIRS: f64 = 30.0;

pub(super) fn board(
    picture: Picture<'_>,
    viewport: &Viewport,
    cx: ViewContext<'_>,
    over_a_piece: bool,
) -> Node<Message> {
    let (size, is_bare) = (picture.setup.size, picture.setup.is_bare());
    // Its headings take about as much as a row and a column.
    let [rows, cols] = [size.rows, size.cols].map(|side| f64::from(side.max(1) + u32::from(is_bare)));
    let shape = if is_bare && size.is_empty() { 2.6 } else { (cols / rows).clamp(0.8, 2.6) };
    // One row leaves room for its arcs.
    let shape = match picture.setup.is_one_row() {
        true if picture.setup.is_stairs && cols <= MAX_TALL_STAIRS => (cols / 3.4).clamp(1.6, 2.6),
        true if is_bare => 2.2,
        true => (cols / 2.1).clamp(2.6, 5.2),
        false => shape,
    };
    let class = match viewport.hover {
        Some(_) if over_a_piece => "board grabbable",
        Some(_) => "board clickable",
        None => "board",
    };
    let cursor = viewport.cursor_shown.then_some(viewport.cursor);
    el("div", &format!("{class}{}", if viewport.cursor_shown { " keyed" } else { "" }))
        .attr("part", "board")
        .attr("--shape", &hundredths(shape))
        .surface(Surface::Board)
        .child(canvas(Picture { hover: viewport.hover, cursor, ..picture.clone() }.scene()))
        .child(grid(cx, &picture, viewport.cursor))
}

pub(super) fn progress(work: &Work, reading: bool) -> Option<Node<Message>> {
    if reading {
        let bar = el("progress", "").label("Reading");
        return Some(el("div", "progress").attr("part", "progress").text("Reading the new board").child(bar));
    }
    if work.cancelled {
        return Some(el("div", "progress").text("Cancelled").child(primary("Start again", Command::Resume)));
    }
    let doing = if work.summary.is_some() { "Filling the table" } else { "Counting" };
    let bar = el("progress", "").label(doing).number("max", 100).number("value", (work.progress * 100.0) as u64);
    work.slow.then(|| {
        el("div", "progress").attr("part", "progress").text(doing).child(bar).child(button("Cancel", Command::Cancel))
    })
}
