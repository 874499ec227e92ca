//! The ways to go: a problem, an activity, the course, and sharing.

use teaching::puzzle::Setting;
use teaching::settings::Settings;

use super::Message;
use crate::draw::Glyph;
use crate::html::{Node, el};
use crate::state::command::{Command, Panel};
use crate::ui::controls::{CHEVRON_DOWN, button, choices, course_link, icon};

/// `title` names what is on show.
pub(super) fn header(title: &str, settings: &Settings, home: &str) -> Node<Message> {
    let logo = el("svg", "")
        .attr("viewBox", "0 0 100 100")
        .flag("aria-hidden", true)
        .child(el("path", "").attr("d", Glyph::Knight.drawing().body));
    let problem = button("", Command::Open(Panel::Gallery))
        .attr("class", "button problem")
        .attr("aria-haspopup", "dialog")
        .label(&format!("Problem: {title}"))
        .child(el("span", "").text(title))
        .child(icon(CHEVRON_DOWN));
    el("div", "header")
        .attr("part", "header")
        .child(el("div", "home").child(el("span", "brand").child(logo).text("Knightly")).child(problem))
        .maybe(choices(Setting::Mode, settings).map(|tabs| tabs.attr("class", "tabs")))
        .child(
            el("div", "links").maybe(course_link("Course", home)).child(button("Share", Command::Open(Panel::Share))),
        )
}
