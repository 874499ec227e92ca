//! The board for a screen reader: a grid that lies unseen over the canvas.

use crate::app::{Action, State};
use crate::board::{End, Square};
use crate::lesson::Fill;
use crate::markup::{Node, el};
use crate::settings::Controls;

/// Of a larger board, the grid holds the squares around the cursor.
const MOST_SIDE: u32 = 12;

pub fn grid(state: &State) -> Node {
    let (size, cursor) = (state.settings.puzzle.size(), state.cursor);
    let usable = state.settings.controls != Controls::None || state.is_practising();
    let mut grid =
        el("div", "grid").attr("id", "board").label(&format!("Board, {} rows by {} columns", size.rows, size.cols));
    if size.is_empty() {
        return grid.attr("role", "img");
    }
    grid = grid
        .attr("role", if usable { "grid" } else { "table" })
        .number("aria-rowcount", size.rows.into())
        .number("aria-colcount", size.cols.into());
    // A new id for each square, or a screen reader would not notice a move within the window.
    let id = |square: Square| format!("square-{}-{}", square.row, square.col);
    if usable {
        grid = grid
            .number("tabindex", 0)
            .attr("aria-activedescendant", &id(cursor))
            .attr("aria-description", "Press ? for the keys");
    }
    let around = |at: u32, count: u32| {
        let first = at.saturating_sub(MOST_SIDE / 2).min(count.saturating_sub(MOST_SIDE));
        first..count.min(first + MOST_SIDE)
    };
    for row in around(cursor.row, size.rows) {
        let mut cells = el("div", "").attr("role", "row").number("aria-rowindex", u64::from(row) + 1);
        for square in around(cursor.col, size.cols).map(|col| Square::new(row, col)) {
            let cell = el("div", "").attr("role", if usable { "gridcell" } else { "cell" }).attr("id", &id(square));
            let (cell, words) = (cell.number("aria-colindex", u64::from(square.col) + 1), describe(state, square));
            // A label needs no layout, which would double the time of an edit; but a table is read by its text.
            cells.push(if usable { cell.on_click(Action::Use(square)).label(&words) } else { cell.text(&words) });
        }
        grid.push(cells);
    }
    grid
}

fn describe(state: &State, square: Square) -> String {
    let (puzzle, frame) = (&state.settings.puzzle, &state.frame);
    let index = frame.window.index(square).filter(|_| frame.window.stride == 1);
    let fill = index.and_then(|index| frame.fills.get(index).copied());
    let figure = index.and_then(|index| frame.figures.get(index).copied());
    let focus = frame.focus.filter(|focus| focus.square == square);
    let read = frame.reads.iter().find(|read| read.square == square);
    let (marked, paths) = (puzzle.marks.contains(square), puzzle.has_paths());
    let noted = if fill.and_then(Fill::effort_level).is_some() { "calls so far" } else { "shortest walks" };
    let mut words = vec![state.settings.names().square(square)];
    for (applies, word) in [
        (marked, if paths { "wall" } else { "knight" }),
        (paths && puzzle.start == End::At(square), "start"),
        (paths && puzzle.finish() == End::At(square), "target"),
        (fill == Some(Fill::PENDING) && !marked, "not filled"),
        (fill == Some(Fill::UNUSED) && !marked, "not in the memo"),
        (fill == Some(Fill::IN_PAIR), "in an attacking pair"),
        (fill == Some(Fill::ATTACKED), "attacked"),
        (fill == Some(Fill::REMOVED), "to remove"),
        (fill == Some(Fill::PLAIN) && figure == Some(None) && !marked && !state.is_practising(), "0"),
        (focus.is_some(), if focus.is_some_and(|focus| focus.asked) { "the square in question" } else { "this step" }),
        (focus.is_some_and(|focus| focus.hit), "a memo hit"),
        (read.is_some(), if state.is_practising() { "picked" } else { "read by this step" }),
        (frame.trail.contains(&square), "on the path"),
        (frame.mistaken.contains(&square), "wrongly used"),
        (frame.missed.contains(&square), "left out"),
    ] {
        words.extend(applies.then(|| word.into()));
    }
    words.extend(figure.flatten().filter(|_| focus.is_none_or(|focus| !focus.asked)).map(|figure| figure.to_string()));
    words.extend(index.and_then(|index| *frame.footnotes.get(index)?).map(|note| format!("{noted} {note}")));
    words.extend(read.and_then(|read| read.value).map(|value| format!("read as {value}")));
    words.join(", ")
}
