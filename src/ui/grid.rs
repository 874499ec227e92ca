//! The board for a screen reader: a grid that lies unseen over the canvas.

use crate::draw::picture::Picture;
use crate::html::{Node, Trigger, el};
use crate::state::command::Command;
use crate::state::effect::Place;
use engine::board::Square;
use engine::board::end::End;
use engine::count::{Figure, NoCount, counted};
use notation::writer::Mark;
use teaching::problems::facts::Ends;
use teaching::settings::brief::Ask;
use teaching::settings::{Activity, Settings};
use teaching::steps::Fill;

/// Of a larger board, the grid holds the squares around the cursor.
const MAX_SIDE: u32 = 12;

pub fn grid<M: From<Command>>(settings: &Settings, picture: &Picture<'_>, cursor: Square) -> Node<M> {
    let (size, usable) = (settings.puzzle.size(), !settings.is_figure());
    let mut grid = el("div", "grid").attr("id", Place::Board.id()).label(&format!(
        "Board, {} by {}",
        counted(size.rows.into(), "row"),
        counted(size.cols.into(), "column")
    ));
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
        let first = at.saturating_sub(MAX_SIDE / 2).min(count.saturating_sub(MAX_SIDE));
        first..count.min(first + MAX_SIDE)
    };
    for row in around(cursor.row, size.rows) {
        let mut cells = el("div", "").attr("role", "row").number("aria-rowindex", u64::from(row) + 1);
        for square in around(cursor.col, size.cols).map(|col| Square::new(row, col)) {
            let cell = el("div", "").attr("role", if usable { "gridcell" } else { "cell" }).attr("id", &id(square));
            let (cell, words) =
                (cell.number("aria-colindex", u64::from(square.col) + 1), describe(square, settings, picture));
            // A label needs no layout, which would double the time of an edit; but a table is read by its text.
            cells.push(if usable {
                cell.on(Trigger::Click, Command::Use(square).into()).label(&words)
            } else {
                cell.text(&words)
            });
        }
        grid.push(cells);
    }
    grid
}

fn describe(square: Square, settings: &Settings, picture: &Picture<'_>) -> String {
    let (frame, playing) = (picture.frame, settings.activity == Activity::Play);
    let (puzzle, practising) = (picture.puzzle, settings.activity == Activity::Practice);
    let filling = practising && settings.brief.ask == Ask::Table;
    let index = if frame.window.stride == 1 { frame.window.index(square) } else { None };
    let fill = index.and_then(|index| frame.fills.get(index).copied());
    let figure = index.and_then(|index| frame.figures.get(index).copied());
    let focus = frame.focus.filter(|focus| focus.square == square);
    let read = frame.reads.iter().find(|read| read.square == square);
    let (marked, has_ends) = (puzzle.marks.contains(square), puzzle.facts().ends != Ends::None);
    let noted = if fill.and_then(Fill::effort_level).is_some() { "calls so far" } else { "shortest walks" };
    let is_on = |end: End| end != End::Any && end.includes(square, puzzle.size());
    let mut words = vec![settings.names().square(square)];
    for (applies, word) in [
        (marked && puzzle.facts().problem.mark == Mark::Knight, puzzle.piece.noun()),
        (puzzle.walls().contains(square), "wall"),
        (frame.placed.contains(&square), "used by this placement"),
        (frame.frontier.contains(&square), "on the frontier"),
        (fill == Some(Fill::FORGOTTEN), "forgotten"),
        (has_ends && is_on(puzzle.start), if playing { "your piece" } else { "start" }),
        (picture.legal.contains(&square), "a legal move"),
        (has_ends && is_on(puzzle.finish()), "target"),
        (fill == Some(Fill::PENDING) && !marked, "not filled"),
        (fill == Some(Fill::UNUSED) && !marked, "not in the memo"),
        (fill == Some(Fill::IN_PAIR), "in an attacking pair"),
        (fill == Some(Fill::ATTACKED), "attacked"),
        (fill == Some(Fill::REMOVED), "to remove"),
        (fill == Some(Fill::PLAIN) && figure == Some(None) && !marked && !practising && !playing, "0"),
        (focus.is_some(), if focus.is_some_and(|focus| focus.asked) { "the square in question" } else { "this step" }),
        (focus.is_some_and(|focus| focus.hit), "a memo hit"),
        (read.is_some() && !playing, if practising && !filling { "picked" } else { "read by this step" }),
        (frame.losers.contains(&square), "not chosen"),
        (fill == Some(Fill::BEST), "on the best path"),
        (frame.greedy.contains(&square), "on the greedy path"),
        (frame.trail.contains(&square) || picture.walked.contains(&square), "on the path"),
        (frame.mistaken.contains(&square), if filling { "a fresh mistake" } else { "wrongly used" }),
        (frame.missed.contains(&square) && filling, "a mistake carried forward"),
        (frame.missed.contains(&square) && !filling, if playing { "taken off" } else { "left out" }),
    ] {
        words.extend(applies.then(|| word.into()));
    }
    let weighs = puzzle.facts().weighs;
    words.extend((weighs && !marked).then(|| format!("own number {}", puzzle.weight(square))));
    if focus.is_none_or(|focus| !focus.asked) {
        words.extend(
            figure.flatten().map(|figure| if weighs { format!("total {}", spoken(figure)) } else { spoken(figure) }),
        );
    }
    words.extend(index.and_then(|index| *frame.footnotes.get(index)?).map(|note| format!("{noted} {}", spoken(note))));
    words.extend(
        read.and_then(|read| read.value)
            .map(|value| format!("{} {}", if playing { "hint" } else { "read as" }, spoken(value))),
    );
    if let Some((theirs, ours, is_first)) = picture.compared_at(square).filter(|it| !it.0.is_empty()) {
        words.push(format!("yours {theirs}"));
        words.extend((!ours.is_empty()).then(|| format!("not {ours}")));
        words.extend(is_first.then(|| "the first to differ".into()));
    }
    words.join(", ")
}

fn spoken(figure: Figure) -> String {
    match figure.no_count() {
        Some(NoCount::Infinity | NoCount::MinusInfinity) => "none, as no path reaches it".into(),
        Some(NoCount::Winning) => "winning".into(),
        Some(NoCount::Losing) => "losing".into(),
        _ if figure.is_exact() => figure.to_string(),
        _ => format!("about {figure}"),
    }
}
