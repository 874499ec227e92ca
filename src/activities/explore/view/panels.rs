//! What may go under the explanation: the layers, the memory that is saved, or the pairs.

use engine::board::Square;
use engine::count::grouped;
use notation::labels::Names;
use teaching::problems::Puzzle;
use teaching::problems::facts::TableKind;
use teaching::steps::{Frame, PairPage, Tally};

use crate::activities::explore::Message;
use crate::draw::Palette;
use crate::draw::thumbnail::thumbnail;
use crate::html::{Node, Trigger, el, hundredths};
use crate::ui::controls::{
    CHEVRON_LEFT, CHEVRON_RIGHT, bars, button, canvas, card, classed_button, icon_button, note, row,
};

pub fn strip(frame: &Frame, puzzle: &Puzzle, palette: &Palette) -> Option<Node<Message>> {
    let thumbs = frame.layers()?;
    let mut strip = el("div", "strip");
    for thumb in thumbs {
        let scene = thumbnail(thumb, puzzle.setup(), palette);
        let shape = hundredths(scene.size.x / scene.size.y);
        let picture = canvas(scene).attr("--shape", &shape);
        let class = if thumb.current {
            "thumb current"
        } else if thumb.read {
            "thumb source"
        } else {
            "thumb"
        };
        let node = match thumb.step {
            Some(step) => classed_button(class, "", Message::Seek(step)).flag("aria-current", thumb.current),
            None => el("div", class),
        };
        strip.push(node.child(picture).child(el("span", "").text(&thumb.caption)));
    }
    let title = match frame.calls() {
        _ if !puzzle.facts().has_board() => "The table's layers",
        Some(_) => "The memo is a part of the table: one layer for each move",
        None if puzzle.facts().table == TableKind::Waves => "The distances, wave by wave",
        None => "The table: one layer for each move",
    };
    Some(card(title).attr("class", "card foot").attr("part", "layers").child(strip))
}

pub fn saving(saving: &Tally) -> Node<Message> {
    card("Memory")
        .attr("class", "card foot saving")
        .child(note(&saving.title))
        .child(bars(&saving.bars).attr("class", "bars shares"))
}

pub fn pairs(page: &PairPage, pointed_out: Option<[Square; 2]>, names: Names) -> Node<Message> {
    let mut list = el("ul", "chips");
    for &pair in &page.pairs {
        let label = format!("{} and {}", names.square(pair[0]), names.square(pair[1]));
        let chip = classed_button("chip", &label, Message::GoTo(pair)).on(Trigger::Leave, Message::PointOut(None));
        // Otherwise each move of the pointer over it would draw the board again.
        let chip =
            if pointed_out == Some(pair) { chip } else { chip.on(Trigger::Point, Message::PointOut(Some(pair))) };
        list.push(el("li", "").child(chip));
    }
    let card = card("Pairs").attr("part", "pairs").child(el("p", "hint").text(&page.title));
    card.child(if page.pairs.is_empty() { note("None.") } else { list }).maybe(pager(page.page, page.pages))
}

pub fn pager(page: u64, pages: u64) -> Option<Node<Message>> {
    let pager = row()
        .child(icon_button("Previous page", CHEVRON_LEFT, Message::Page(page.saturating_sub(1))).enabled(page > 0))
        .child(el("span", "hint").text(&format!("page {} of {}", grouped(page + 1), grouped(pages))))
        .child(icon_button("Next page", CHEVRON_RIGHT, Message::Page(page + 1)).enabled(page + 1 < pages))
        .child(button("Last page", Message::Page(pages - 1)).enabled(page + 1 < pages));
    (pages > 1).then_some(pager)
}
