//! The board, with its tools above and its player below.

use super::controls::{button, canvas, icon_button, primary, row};
use super::{Context, grid, player, toolbar};
use crate::app::{Action, State, Surface};
use crate::draw::Picture;
use crate::markup::{Node, el, hundredths};

pub fn stage(context: Context<'_>) -> Node {
    let state = context.state;
    let (size, layout) = (state.settings.puzzle.size(), state.layout());
    let shape = (f64::from(size.cols.max(1)) / f64::from(size.rows.max(1))).clamp(0.8, 2.6);
    let grabbing = state.hover.is_some_and(|square| state.is_grabbable(layout.rect(square).centre()));
    let class = if grabbing {
        "board grabbable"
    } else if state.hover.is_some() {
        "board clickable"
    } else {
        "board"
    };
    let board = el("div", &format!("{class}{}", if state.cursor_shown { " keyed" } else { "" }))
        .attr("part", "board")
        .attr("--shape", &hundredths(shape))
        .surface(Surface::Board)
        .child(canvas(Picture::of(state, context.palette).scene()))
        .child(grid::grid(state));
    el("div", "stage")
        .maybe(state.shows_tools().then(|| toolbar::toolbar(state)))
        .child(el("div", "frame").child(board).maybe(progress(state)))
        .maybe(state.is_steppable().then(|| player::player(state)))
}

pub fn zoom(surface: Surface) -> Node {
    let (on, of) = if surface == Surface::Tree { (" on the tree", " of the tree") } else { ("", "") };
    row()
        .child(icon_button(&format!("Zoom in{on}"), "M12 5v14M5 12h14", Action::Zoom(surface, 2.0)))
        .child(icon_button(&format!("Zoom out{of}"), "M5 12h14", Action::Zoom(surface, 0.5)))
        .child(icon_button(
            &format!("Reset the view{of}"),
            "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
            Action::Fit(surface),
        ))
}

fn progress(state: &State) -> Option<Node> {
    let work = &state.work;
    if state.awaits_settings {
        let bar = el("progress", "").label("Reading");
        return Some(el("div", "progress").attr("part", "progress").text("Reading the new board").child(bar));
    }
    if work.cancelled {
        return Some(el("div", "progress").text("Cancelled").child(primary("Start again", Action::Resume)));
    }
    let doing = if work.summary.is_some() { "Filling the table" } else { "Counting" };
    let bar = el("progress", "").label(doing).number("max", 100).number("value", (work.progress * 100.0) as u64);
    work.slow.then(|| {
        el("div", "progress").attr("part", "progress").text(doing).child(bar).child(button("Cancel", Action::Cancel))
    })
}
