//! A table over frontiers: its gallery, and its counts by the number of pieces.

use engine::board::Square;
use teaching::steps::{Gallery, Tally, Tile};

use super::panels::pager;
use crate::activities::explore::Message;
use crate::draw::frontier::tile;
use crate::html::{Node, el, text};
use crate::ui::controls::{bars, canvas, card, figure};
use crate::ui::screen::ViewContext;

/// The most characters of a count on a tile, past which it is rounded.
const TILE_DIGITS: usize = 9;
const KEY: &str = "Green squares still matter; a dark outline marks what this step changes.";

pub fn view(gallery: &Gallery, frontier: &[Square], cx: ViewContext<'_>) -> Node<Message> {
    let (puzzle, names) = (&cx.settings.puzzle, cx.settings.names());
    let small_board = |it: &Tile, with_changing: bool| {
        let picture = canvas(tile(it, gallery, frontier, with_changing, puzzle.setup(), cx.palette));
        let squares: Vec<String> = it.pieces.iter().map(|&square| names.square(square)).collect();
        let spoken = if squares.is_empty() { "Empty: ".into() } else { format!("On {}: ", squares.join(" and ")) };
        let count = it.count.map_or_else(|| text("–"), |count| figure(count, TILE_DIGITS));
        el("span", if it.count.is_some() { "tile" } else { "tile refused" })
            .child(picture)
            .child(el("span", "unseen").text(&spoken))
            .child(el("b", "").child(count))
            .child(el("span", "").text(&it.words))
            .child(el("span", "").text(&it.so_far))
    };
    let size = gallery.window.samples;
    let mut list = el("ul", "gallery").number("--rows", size.rows.into()).number("--cols", size.cols.into());
    for change in &gallery.changes {
        let mut item = el("li", "");
        for (at, it) in change.from.iter().enumerate() {
            item = item.child_if(at > 0, el("span", "sign").text("+")).child(small_board(it, gallery.merges));
        }
        item.push(el("span", "sign").attr("role", "img").label("becomes").text("→"));
        list.push(change.to.iter().map(|it| small_board(it, !gallery.merges)).fold(item, Node::child));
    }
    card("Frontiers")
        .attr("part", "frontiers")
        .child(el("p", "hint").text(&gallery.title).text(" ").text(KEY))
        .child(list)
        .maybe(pager(gallery.page, gallery.pages))
}

pub fn tally(tally: &Tally) -> Node<Message> {
    card("Placements by pieces")
        .attr("part", "tally")
        .child(el("p", "hint").stressed(&tally.title))
        .child(bars(&tally.bars))
}
