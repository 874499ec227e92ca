//! A classic's solution, in its own terms.

use teaching::steps::{Drawing, Piece, Strip};

use crate::html::{Node, el};

/// A line is divided into at most so many columns.
const COLUMNS: u64 = 120;

pub fn view<M>(drawing: &Drawing) -> Node<M> {
    let figure = |strip: &Strip| {
        let caption = el("figcaption", "note").stressed(&strip.caption);
        el("figure", if strip.is_greedy { "greedy" } else { "" }).child(caption).child(picture(drawing, strip))
    };
    drawing.strips.iter().map(figure).fold(el("div", "solution").attr("part", "solution"), Node::child)
}

pub fn picture<M>(drawing: &Drawing, strip: &Strip) -> Node<M> {
    let end = |piece: &Piece| piece.span.map_or(0, |[start, length]| u64::from(start) + u64::from(length));
    let length = strip.rows.iter().flatten().map(end).max().unwrap_or(0);
    let (columns, has_unused) = (length.min(COLUMNS), strip.rows.iter().flatten().any(|piece| !piece.is_used));
    let piece = |piece: &Piece| {
        let node = el("span", if piece.is_used { "piece used" } else { "piece" }).text(&piece.text);
        let node =
            node.child(el("span", "unseen").text(if piece.is_used && has_unused { " (chosen), " } else { ", " }));
        let Some([start, _]) = piece.span else { return node };
        let [from, to] = [start.into(), end(piece)].map(|at| at * columns / length.max(1));
        node.number("--from", from + 1).number("--span", (to - from).max(1))
    };
    let class = match length {
        0 if drawing.has_round_pieces => "round",
        0 => "",
        _ => "on-a-line",
    };
    let row = |row: &Vec<Piece>| row.iter().map(piece).fold(el("span", "pieces"), Node::child);
    strip.rows.iter().map(row).fold(el("span", &format!("picture {class}")).number("--columns", columns), Node::child)
}
