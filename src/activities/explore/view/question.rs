//! What Explore adds to the question's card: the answer's buttons, the path browser, and the remarks.

use engine::table::Method;
use teaching::puzzle::{Overlay, Setting, Step};
use teaching::settings::Settings;
use teaching::settings::brief::{Ask, Part};
use teaching::steps::{Finding, Summary};

use crate::activities::explore::Message;
use crate::activities::explore::message::PathChoice;
use crate::activities::explore::player::last_path;
use crate::editor::view::{Extras, fields};
use crate::editor::{self, Draft};
use crate::export::Export;
use crate::html::{Node, el};
use crate::state::command::Command;
use crate::ui::controls::{
    CHEVRON_LEFT, CHEVRON_RIGHT, MAX_DIGITS_SHOWN, button, choices, icon_button, note, primary, row, toggle,
};
use crate::ui::screen::ViewContext;
use crate::ui::solution;

/// A shorter answer is as quick to type as to copy.
const LEAST_DIGITS_COPIED: usize = 7;

pub fn extras(cx: ViewContext<'_>, draft: Option<&Draft>) -> Extras<Message> {
    let (settings, summary) = (cx.settings, cx.summary.ok());
    // An exercise has buttons of its own.
    let has_actions = settings.is_steppable() && settings.brief.edit.is_none() && settings.brief.ask == Ask::Cells;
    Extras {
        beside_answer: summary.filter(|_| has_actions && cx.mistake.is_none()).map(|summary| actions(summary, cx)),
        under_answer: (is_browsing(cx) && settings.is_steppable()).then(|| browser(settings, summary, draft)),
    }
}

/// Apart from the card: where that is above the board, their coming and going would move the board under a finger.
pub fn remarks(summary: &Summary, settings: &Settings) -> Option<Node<Message>> {
    let remarks = &summary.headline.remarks;
    let card = el("div", "card foot").attr("part", "remarks");
    let has_greedy = settings.is_steppable() && matches!(summary.answer.finding, Finding::Best { total: Some(_), .. });
    let greedy = has_greedy.then(|| choices(Setting::Greedy, settings)).flatten();
    let card = if has_greedy { card.attr("class", "card foot beside") } else { card };
    // On a phone the reason for a 0 goes before the explanation, until the learner steps.
    let is_why_none =
        settings.step == Step::End && settings.puzzle.facts().path.is_some() && summary.answer.count.bits() == 0;
    let card = if is_why_none { card.attr("class", "card foot why-none") } else { card };
    let drawing = Some(&summary.headline.drawing).filter(|it| !it.strips.is_empty()).map(solution::view);
    let (has_any, card) = (drawing.is_some() || !remarks.is_empty(), card.maybe(drawing));
    has_any.then(|| remarks.iter().map(|remark| note(remark)).fold(card, Node::child).maybe(greedy))
}

fn actions(summary: &Summary, cx @ ViewContext { settings, .. }: ViewContext<'_>) -> Node<Message> {
    let (facts, browsing) = (settings.puzzle.facts(), is_browsing(cx));
    let some = summary.answer.count.bits() > 0;
    let digits = summary.headline.out_of.as_ref().unwrap_or(&summary.digits).len();
    let follow_up = facts
        .follow_up
        .as_ref()
        .filter(|it| settings.is_editable() && (it.applies)(&settings.puzzle.board, &summary.answer))
        .map(|follow_up| primary(follow_up.label, editor::Message::FollowUp).once());
    let browse = facts.path.filter(|_| follow_up.is_none()).map(|_| {
        let choice = if browsing { PathChoice::Hide } else { PathChoice::First };
        let words = if summary.answer.count.bits() == 1 { "Show it" } else { "Show them" };
        toggle(words, browsing, Message::Path(choice)).enabled(some || browsing)
    });
    let whole = match digits {
        ..LEAST_DIGITS_COPIED => None,
        LEAST_DIGITS_COPIED..=MAX_DIGITS_SHOWN => {
            Some(button("Copy", Command::Export(Export::Answer)).label("Copy the answer"))
        }
        _ => Some(button("All digits", Command::Export(Export::AnswerInFull))),
    };
    let can_trace = !cx.refused && settings.puzzle.method() == Method::Table && !cx.hidden.has(Part::Table);
    let traced = summary.found.as_ref().filter(|found| found.is_traced && can_trace);
    let trace = traced.map(|found| button("Trace it back", Message::Seek(Step::At(found.cells + 1))));
    row().maybe(whole).maybe(follow_up).maybe(browse).maybe(trace)
}

fn is_browsing(ViewContext { settings, hidden, .. }: ViewContext<'_>) -> bool {
    settings.path_on_show(hidden).is_some() || settings.overlay == Overlay::Through
}

fn browser(settings: &Settings, summary: Option<&Summary>, draft: Option<&Draft>) -> Node<Message> {
    let (through, travels) = (settings.overlay == Overlay::Through, settings.puzzle.facts().has_tool(Setting::Start));
    let [previous, next, number, overlay] = if travels {
        ["Previous path", "Next path", "Path number", "Through each square"]
    } else {
        ["Previous placement", "Next placement", "Placement number", "Using each square"]
    };
    row()
        .child(icon_button(previous, CHEVRON_LEFT, Message::Path(PathChoice::Previous)))
        .maybe(
            fields::setting_input(draft, Setting::Path, settings).map(|input| input.label(number).map(Message::Edit)),
        )
        .child(icon_button(next, CHEVRON_RIGHT, Message::Path(PathChoice::Next)))
        .child(
            button("Random", Message::Path(PathChoice::Random))
                .enabled(summary.and_then(|summary| last_path(&summary.answer)).is_some()),
        )
        .child_if(travels, button("Replay", Message::Path(PathChoice::Replay)))
        .child(toggle(overlay, through, editor::Message::ToggleOverlay(Overlay::Through)))
}
