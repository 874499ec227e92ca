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
        .child(shortening("Paste", " a board", Panel::Import))
        .child(practice.flag("aria-pressed", practising))
        .child(shortening("Share", " and embed", Panel::Share))
        .child(quiet("Export", Command::Open(Panel::Export)));
    el("div", "header")
        .attr("part", "header")
        .child(el("span", "brand").child(logo).text("Knightly"))
        .child(el("div", "tabs").maybe(choices(Setting::Problem, settings)))
        .child(links)
}

/// A link whose last words go where there is no room.
fn shortening(word: &str, rest: &str, panel: Panel) -> Node<Message> {
    quiet(word, Command::Open(panel)).label(&format!("{word}{rest}")).child(el("span", "roomy").text(rest))
}
