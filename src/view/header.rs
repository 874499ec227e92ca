use super::controls::{quiet, setting};
use crate::app::{Action, Panel, State};
use crate::draw::Glyph;
use crate::markup::{Node, el};

pub fn header(state: &State) -> Node {
    let logo = el("svg", "")
        .attr("viewBox", "0 0 100 100")
        .flag("aria-hidden", true)
        .child(el("path", "").attr("d", Glyph::Knight.drawing().body));
    let practising = state.is_practising();
    let practice = quiet("Practice", Action::Set("mode", if practising { "explore" } else { "practice" }));
    let links = el("div", "links")
        .child(quiet("Examples", Action::Open(Panel::Examples)))
        .child(practice.flag("aria-pressed", practising))
        .child(quiet("Share and embed", Action::Open(Panel::Share)))
        .child(quiet("Export", Action::Open(Panel::Export)));
    el("div", "header")
        .attr("part", "header")
        .child(el("span", "brand").child(logo).text("Knightly"))
        .child(el("div", "tabs").maybe(setting(state, "problem")))
        .child(links)
}
