//! The ways to go: a problem, one of its questions, and an activity.

use teaching::problems::registry::{problems, question_named};
use teaching::puzzle::Setting;
use teaching::settings::{Activity, Choice, Settings};

use super::Message;
use crate::draw::Glyph;
use crate::html::{Node, el};
use crate::state::command::Command;
use crate::ui::controls::{choices, icon_button, links};

pub(super) fn header(settings: &Settings) -> Node<Message> {
    let logo = el("svg", "")
        .attr("viewBox", "0 0 100 100")
        .flag("aria-hidden", true)
        .child(el("path", "").attr("d", Glyph::Knight.drawing().body));
    let menu = icon_button("Menu", "M4 7h16M4 12h16M4 17h16", Command::OpenMenu);
    el("div", "header")
        .attr("part", "header")
        .child(el("span", "brand").child(logo).text("Knightly"))
        .child(el("div", "tabs").maybe(choices(Setting::Problem, settings)))
        .child(questions(settings))
        .child(el("div", "activities").maybe(choices(Setting::Mode, settings)))
        .child(links())
        .child(el("div", "menu").child(menu))
}

/// Every problem's, as a phone has no room for the tabs.
fn questions(settings: &Settings) -> Node<Message> {
    let chosen = settings.puzzle.question();
    let mut menu = el("select", "").label("Question").attr("value", chosen.facts().name);
    for problem in problems() {
        let mut group = el("optgroup", "").attr("label", problem.facts().label);
        for question in problem.questions() {
            if settings.activity != Activity::Practice || question.practised() == question || question == chosen {
                group.push(el("option", "").attr("value", question.facts().name).text(question.facts().label));
            }
        }
        menu.push(group);
    }
    menu.on_input(move |name| Command::Choose(Choice::Question(question_named(&name).unwrap_or(chosen))).into())
}
