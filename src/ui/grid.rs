//! The board for a screen reader: a grid that lies unseen over the canvas.

use engine::board::{End, Piece, Square};
use engine::count::{Figure, counted};
use teaching::settings::Activity;
use teaching::settings::brief::Ask;
use teaching::steps::{Cells, Fill, Found, Heading, Role};

use super::screen::ViewContext;
use crate::draw::picture::Picture;
use crate::html::{Node, Trigger, el};
use crate::state::command::Command;
use crate::state::effect::Place;

/// The grid's longest side; on a larger board it holds the squares around the cursor.
const MAX_SIDE: u32 = 12;

pub fn grid<M: From<Command>>(
    cx @ ViewContext { settings, .. }: ViewContext<'_>,
    picture: &Picture<'_>,
    cursor: Square,
) -> Node<M> {
    let (size, usable) = (picture.setup.size, !settings.is_figure());
    let mut grid = el("div", "grid").attr("id", Place::Board.id()).label(&format!(
        "{}, {} by {}",
        if picture.setup.is_bare() { "Table" } else { "Board" },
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
                (cell.number("aria-colindex", u64::from(square.col) + 1), describe(square, cx, picture));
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

/// `i 5, e, j 5, i`: each argument, and the items that head it.
fn cell_name(square: Square, found: &Found, cells: &Cells) -> String {
    let mut words = Vec::new();
    for (axis, index) in [square.row, square.col].into_iter().enumerate().filter(|it| !found.axes[it.0].is_empty()) {
        match cells.heading(axis, index).filter(|_| cells.window.stride == 1) {
            Some(Heading { name, items, is_current }) => {
                words.push(if *is_current { name.clone() } else { format!("{} {name}", found.axes[axis]) });
                words.extend(items.iter().map(|item| item.0.clone()).filter(|item| !item.is_empty()));
            }
            None => words.push(format!("{} {}", ["row", "column"][axis], index + 1)),
        }
    }
    words.join(", ")
}

fn describe(square: Square, ViewContext { settings, found, .. }: ViewContext<'_>, picture: &Picture<'_>) -> String {
    let (cells, setup) = (&picture.frame.cells, picture.setup);
    let (playing, practising) = (settings.activity == Activity::Play, settings.activity == Activity::Practice);
    let filling = practising && settings.brief.ask == Ask::Table;
    // From afar, a sample stands for many squares.
    let is_exact = cells.window.stride == 1;
    let (fill, figure) = (cells.fill(square).filter(|_| is_exact), cells.figure(square).filter(|_| is_exact));
    let marks = picture.frame.marks.iter().filter(|mark| mark.squares().contains(&square));
    let roles: Vec<Role> = marks.map(|mark| mark.role).collect();
    let (has, read) = (|role| roles.contains(&role), picture.reads.iter().find(|read| read.square == square));
    let (is_open, is_blank) = (!setup.board.is_occupied(square), figure.is_none() && !cells.figures.is_empty());
    let noted = if fill.and_then(Fill::effort_level).is_some() { "calls so far" } else { "shortest walks" };
    let is_on = |end: End| end != End::Any && end.includes(square, setup.board.size());
    let mut words = vec![found.map_or_else(|| settings.names().square(square), |it| cell_name(square, it, cells))];
    for (applies, word) in [
        (setup.board.pieces.contains(square), setup.piece.map_or("", Piece::noun)),
        (setup.board.walls.contains(square), "wall"),
        (has(Role::Placed), "used by this placement"),
        (has(Role::Frontier), "on the frontier"),
        (fill == Some(Fill::FORGOTTEN), "forgotten"),
        (fill == Some(Fill::ABSENT), "no cell"),
        (fill == Some(Fill::BASE), "a base case"),
        (setup.route.is_some_and(|route| is_on(route.start)), if playing { "your piece" } else { "start" }),
        (picture.legal.contains(&square), "a legal move"),
        (setup.route.is_some_and(|route| is_on(route.target)), "target"),
        (fill == Some(Fill::PENDING) && is_open, "not filled"),
        (fill == Some(Fill::UNUSED) && is_open, "not in the memo"),
        (fill == Some(Fill::UNWRITTEN), "not written"),
        (fill == Some(Fill::IN_PAIR), "in an attacking pair"),
        (fill == Some(Fill::ATTACKED), "attacked"),
        (fill == Some(Fill::REMOVED), "to remove"),
        (fill == Some(Fill::PLAIN) && is_blank && is_open && !practising && !playing, "0"),
        (has(Role::Asked), "the square in question"),
        (has(Role::Focus) || has(Role::Hit), "this step"),
        (has(Role::Hit), "a memo hit"),
        (read.is_some() && !playing, if practising && !filling { "picked" } else { "read by this step" }),
        (has(Role::PassedOver), "not chosen"),
        (fill == Some(Fill::BEST), if setup.is_bare() { "in the solution" } else { "on the best path" }),
        (has(Role::Greedy), "on the greedy path"),
        (has(Role::Trail) || has(Role::Path) || picture.walked.contains(&square), "on the path"),
        (has(Role::Mistaken), if filling { "a mistake" } else { "wrongly used" }),
        (has(Role::Missed) && filling, "a mistake carried forward"),
        (has(Role::Missed) && !filling, if playing { "taken off" } else { "left out" }),
    ] {
        words.extend(applies.then(|| word.into()));
    }
    words.extend((setup.weighs && is_open).then(|| format!("own number {}", setup.board.weight(square))));
    let spoken = |figure| spoken(figure, setup.is_bare());
    let figure = figure.filter(|_| !has(Role::Asked)).map(spoken);
    words.extend(figure.map(|figure| if setup.weighs { format!("total {figure}") } else { figure }));
    words.extend(cells.footnote(square).filter(|_| is_exact).map(|note| format!("{noted} {}", spoken(note))));
    let label = read.and_then(|read| read.label);
    words.extend(label.map(|value| format!("{} {}", if playing { "hint" } else { "read as" }, spoken(value))));
    if let Some((theirs, ours, is_first)) = picture.compared_at(square).filter(|it| !it.0.is_empty()) {
        words.push(format!("yours {theirs}"));
        words.extend((!ours.is_empty()).then(|| format!("not {ours}")));
        words.extend(is_first.then(|| "the first to differ".into()));
    }
    words.join(", ")
}

fn spoken(figure: Figure, is_bare: bool) -> String {
    match figure {
        Figure::Infinity if is_bare => "infinity".into(),
        Figure::MinusInfinity if is_bare => "minus infinity".into(),
        Figure::Infinity | Figure::MinusInfinity => "none, as no path reaches it".into(),
        Figure::Wins(true) => "winning".into(),
        Figure::Wins(false) => "losing".into(),
        Figure::Truth(truth) => truth.to_string(),
        _ if figure.is_exact() => figure.to_string(),
        _ => format!("about {figure}"),
    }
}
