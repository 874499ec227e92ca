//! The step in words and as a formula, under the choice of method.

use engine::count::Figure;
use engine::table::Method;
use engine::text::plural;
use teaching::problems::facts::TableKind;
use teaching::puzzle::Setting;
use teaching::settings::brief::Part;
use teaching::settings::{Choice, Settings};
use teaching::steps::{Explanation, Fill, Frame};

use crate::activities::explore::Message;
use crate::export::Export;
use crate::html::{Node, el};
use crate::state::command::Command;
use crate::ui::controls::{CHEVRON_DOWN, card, choices, icon, length, note, number, quiet, row, segment, segments};
use crate::ui::screen::ViewContext;

/// `running` is the line of code, where the listing is not at hand.
pub fn view(frame: &Frame, running: Option<Node<Message>>, cx: ViewContext<'_>) -> Node<Message> {
    let words = words(&frame.explanation).maybe(running).maybe(legend(frame, cx).map(note));
    card("Explanation").attr("class", "card explanation").attr("part", "explanation").child(words)
}

pub fn words(explanation: &Explanation) -> Node<Message> {
    let exact = explanation.exact.as_ref().map(|digits| {
        let length = length(digits);
        let all = length.is_some().then(|| quiet("All digits", Command::Export(Export::ValueInFull)));
        el("p", "note").text("Exactly ").child(number(digits)).maybe(length).text(" ").maybe(all)
    });
    let formula = explanation.formula.to_string();
    el("div", "words")
        .child(el("p", "").stressed(&explanation.sentence))
        .child(el("p", "formula").attr("part", "formula").stressed(&formula))
        .child_if(!explanation.moral.is_empty(), note(&explanation.moral).attr("class", "note moral"))
        .maybe(exact)
}

/// What the board's numbers are, where they are not simply the table.
fn legend(frame: &Frame, cx: ViewContext<'_>) -> Option<&'static str> {
    let cells = &frame.cells;
    Some(match frame.calls().map(|report| report.memo.is_some()) {
        None if cx.footnoted => {
            "A square's large number is its distance, and its small one counts the shortest walks to it."
        }
        Some(true) if cx.found.is_some() && cells.window.numbers && cells.fills.contains(&Fill::UNUSED) => {
            "Faint numbers are not in the memo: the answer never asked for them."
        }
        Some(false) if cx.found.is_some() && cx.footnoted => "The table counts the calls on each cell.",
        Some(false) if cx.found.is_some() && !cells.fills.is_empty() => "The greyer a cell, the more calls were on it.",
        Some(true) if cells.window.numbers && cells.fills.contains(&Fill::UNUSED) => {
            "Faint numbers are not in the memo: they are base cases, or were never asked for."
        }
        Some(false) if cx.footnoted => "The board counts the calls on each square.",
        Some(false) if !cells.fills.is_empty() => "The greyer a square, the more calls were on it.",
        _ => return None,
    })
}

pub fn method_choice(cx: ViewContext<'_>) -> Option<Node<Message>> {
    let (summary, puzzle) = (cx.summary.ok(), &cx.settings.puzzle);
    let mut methods = segments("Method");
    for offer in Setting::Method.key().offers(puzzle.problem()) {
        let Choice::Method(method) = offer.choice else { continue };
        // Only a learner who has met the calls is told how many there are.
        let cost = summary.filter(|_| puzzle.method() != Method::Table).and_then(|summary| summary.calls_of(method));
        let cost = cost.map(Figure::brief);
        let cost = cost.map(|cost| el("small", "").text(&format!(" {cost} {}", plural("call", cost == "1"))));
        methods.push(segment(offer.label, puzzle.solver.method == method, Command::Choose(offer.choice)).maybe(cost));
    }
    puzzle.facts().has_methods().then_some(methods)
}

pub fn methods(shows_code: bool, cx: ViewContext<'_>) -> Node<Message> {
    let puzzle = &cx.settings.puzzle;
    // A recurrence is its own code, which is always on show.
    let label = match (!cx.hidden.has(Part::Code) && puzzle.facts().has_board(), has_costs(cx)) {
        (true, true) => "Code and costs",
        (true, false) => "Code",
        (false, true) => "Costs",
        (false, false) => "",
    };
    let opener =
        quiet(label, Message::ShowCode(!shows_code)).flag("aria-expanded", shows_code).child(icon(CHEVRON_DOWN));
    let is_code_far = puzzle.method() != Method::Table && !cx.hidden.has(Part::Code);
    let opened = shows_code.then(|| {
        let costs = if has_costs(cx) { costs(cx.settings) } else { row() };
        costs.child_if(is_code_far, quiet("Go to the code", Message::GoToCode))
    });
    el("div", "toolbar methods")
        .maybe(method_choice(cx))
        .child_if(!label.is_empty(), opener)
        .maybe(opened.filter(|_| has_costs(cx) || is_code_far))
}

/// The comparison of the methods' costs, and the option with which this method can save.
fn costs(settings: &Settings) -> Node<Message> {
    let saving = match settings.puzzle.method() {
        Method::Table => Some(Setting::Rolling),
        Method::Memo => settings.puzzle.pose().model().filter(|model| model.can_mirror()).map(|_| Setting::Mirror),
        Method::Recursion => None,
    };
    row().maybe(choices(Setting::Costs, settings)).maybe(saving.and_then(|saving| choices(saving, settings)))
}

/// The costs go with the answer and with the table.
fn has_costs(ViewContext { settings, hidden, .. }: ViewContext<'_>) -> bool {
    let facts = settings.puzzle.facts();
    facts.takes(Setting::Costs)
        && facts.table != TableKind::Waves
        && !hidden.has(Part::Answer)
        && !hidden.has(Part::Table)
}
