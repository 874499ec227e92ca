//! The step in words and as a formula, under the choice of method.

use engine::count::Figure;
use engine::table::Method;
use teaching::problems::facts::TableKind;
use teaching::puzzle::Setting;
use teaching::settings::Choice;
use teaching::settings::brief::Part;
use teaching::steps::{Explanation, Frame};

use super::listing::Code;
use crate::activities::explore::Message;
use crate::export::Export;
use crate::html::{Node, el};
use crate::state::command::Command;
use crate::ui::controls::{card, choices, length, note, number, quiet, row, segment, segments, toggle};
use crate::ui::screen::ViewContext;

const FOOTNOTES: &str = "A square's large number is its distance, and its small one counts the shortest walks to it.";

/// The card, and the code if that is not in it. The call tree and the costs matter more than the code, which then
/// moves to a card under them and leaves only its running line here.
pub fn view(
    frame: &Frame,
    code: Option<&Code>,
    cx: ViewContext<'_>,
    editing: bool,
) -> (Node<Message>, Option<Node<Message>>) {
    let puzzle = &cx.settings.puzzle;
    let apart = cx.presenting
        || puzzle.method() != Method::Table
        || frame.costs().is_some()
        || puzzle.facts().table == TableKind::Frontiers;
    let explanation = card("Explanation")
        .attr("part", "explanation")
        .maybe((editing && puzzle.facts().has_methods()).then(|| methods(cx)))
        .child(words(&frame.explanation).child_if(cx.footnoted, note(FOOTNOTES)).maybe(if apart {
            code.and_then(Code::running_line)
        } else {
            None
        }))
        .maybe(code.filter(|_| !apart).map(Code::view))
        .maybe(
            (editing
                && puzzle.facts().table == TableKind::Frontiers
                && frame.frontiers().is_none()
                && frame.timeline.is_some())
            .then(|| row().maybe(costs(cx))),
        );
    (explanation, code.filter(|_| apart).map(|code| card("Code").attr("class", "card aside").child(code.view())))
}

pub fn words(explanation: &Explanation) -> Node<Message> {
    let exact = explanation.exact.as_ref().map(|digits| {
        let length = length(digits);
        let all = length.is_some().then(|| quiet("All digits", Command::Export(Export::ValueInFull)));
        el("p", "note").text("Exactly ").child(number(digits)).maybe(length).text(" ").maybe(all)
    });
    el("div", "words")
        .child(el("p", "").stressed(&explanation.sentence))
        .child(el("p", "formula").attr("part", "formula").stressed(&explanation.formula.to_string()))
        .maybe(exact)
}

fn methods(cx: ViewContext<'_>) -> Node<Message> {
    let (settings, summary, puzzle) = (cx.settings, cx.summary.ok(), &cx.settings.puzzle);
    let mut methods = segments("Method");
    for offer in Setting::Method.key().offers(puzzle.problem()) {
        let Choice::Method(method) = offer.choice else { continue };
        let cost = summary.and_then(|summary| summary.calls_of(method)).map(Figure::brief);
        let cost =
            cost.map(|cost| el("small", "").text(&format!(" {cost} call{}", if cost == "1" { "" } else { "s" })));
        methods.push(segment(offer.label, puzzle.solver.method == method, Command::Choose(offer.choice)).maybe(cost));
    }
    let can_mirror =
        puzzle.solver.method == Method::Memo && puzzle.pose().model().is_some_and(|model| model.can_mirror());
    let others = row().maybe(if can_mirror { choices(Setting::Mirror, settings) } else { None }).maybe(costs(cx));
    el("div", "toolbar methods").child(methods).child(others)
}

/// The panel goes with the answer and with the table.
fn costs(ViewContext { settings, hidden, .. }: ViewContext<'_>) -> Option<Node<Message>> {
    let is_hidden = hidden.has(Part::Answer) || hidden.has(Part::Table);
    (!is_hidden).then(|| toggle("Compare costs", settings.costs, Message::ToggleCosts))
}
