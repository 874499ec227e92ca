//! A table over frontiers: its gallery, and its counts by the number of pieces.

use super::panels::pager;
use crate::activities::explore::Message;
use crate::board::Square;
use crate::count::Figure;
use crate::draw::frontier::tile;
use crate::html::{Node, el, grouped_digits, hundredths, text};
use crate::lesson::panels::{Gallery, Tally, Tile};
use crate::ui::controls::{canvas, card};
use crate::ui::screen::Shown;

/// In characters, past which a count is rounded.
const TILE_DIGITS: usize = 9;
const KEY: &str = "A boxed square is on the frontier, and a struck one is forgotten.";

pub fn view(gallery: &Gallery, frontier: &[Square], shown: Shown<'_>) -> Node<Message> {
    let (puzzle, names) = (&shown.settings.puzzle, shown.settings.names());
    let small_board = |it: &Tile, with_changing: bool| {
        let picture = canvas(tile(it, gallery, frontier, with_changing, puzzle, shown.palette));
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
    let mut list = el("ul", "bars");
    for bar in &tally.bars {
        let item =
            el("li", "").flag("aria-current", bar.chosen).attr("--share", &hundredths(f64::from(bar.share) * 100.0));
        let count = el("span", "").child(figure(bar.count, usize::MAX));
        list.push(
            item.child(el("b", "").text(&bar.pieces.to_string())).child(el("span", "unseen").text(" in ")).child(count),
        );
    }
    card("Placements by pieces").attr("part", "tally").child(el("p", "hint").stressed(&tally.title)).child(list)
}

fn figure(count: Figure, width: usize) -> Node<Message> {
    let written = count.marked_within(width);
    if written.bytes().all(|byte| byte.is_ascii_digit()) { grouped_digits(&written) } else { text(&written) }
}
