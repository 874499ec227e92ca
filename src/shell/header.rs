use super::Message;
use crate::config::{Activity, Choice, Settings};
use crate::draw::Glyph;
use crate::html::{Node, el};
use crate::puzzle::Setting;
use crate::state::command::{Command, Panel};
use crate::ui::controls::{choices, quiet};

pub(super) fn header(settings: &Settings) -> Node<Message> {
    let logo = el("svg", "")
        .attr("viewBox", "0 0 100 100")
        .flag("aria-hidden", true)
        .child(el("path", "").attr("d", Glyph::Knight.drawing().body));
    let practising = settings.activity == Activity::Practice;
    let other = if practising { Activity::Explore } else { Activity::Practice };
    let practice = quiet("Practice", Command::Choose(Choice::Activity(other)));
    let links = el("div", "links")
        .child(quiet("Examples", Command::Open(Panel::Examples)))
        .child(practice.flag("aria-pressed", practising))
        .child(quiet("Share and embed", Command::Open(Panel::Share)))
        .child(quiet("Export", Command::Open(Panel::Export)));
    el("div", "header")
        .attr("part", "header")
        .child(el("span", "brand").child(logo).text("Knightly"))
        .child(el("div", "tabs").maybe(choices(Setting::Problem, settings)))
        .child(links)
}
