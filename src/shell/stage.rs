//! The board itself, and what lies over it while work is under way.

use teaching::settings::Settings;

use super::Message;
use crate::draw::picture::Picture;
use crate::html::{Node, Surface, el, hundredths};
use crate::state::command::Command;
use crate::state::viewport::Viewport;
use crate::state::work::Work;
use crate::ui::controls::{button, canvas, primary};
use crate::ui::grid::grid;

pub(super) fn board(
    picture: Picture<'_>,
    viewport: &Viewport,
    settings: &Settings,
    over_a_piece: bool,
) -> Node<Message> {
    let size = settings.puzzle.size();
    let shape = (f64::from(size.cols.max(1)) / f64::from(size.rows.max(1))).clamp(0.8, 2.6);
    // One row leaves room for its arcs.
    let shape = if settings.puzzle.setup().is_one_row() { (f64::from(size.cols) / 2.1).clamp(2.6, 5.2) } else { shape };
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
        .child(grid(settings, &picture, viewport.cursor))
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
