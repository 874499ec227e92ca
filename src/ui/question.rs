//! The question, and its answer.

use teaching::puzzle::Setting;
use teaching::settings::{Field, Settings};
use teaching::steps::{Mistake, Summary};

use super::controls::{MAX_DIGITS_SHOWN, alert, card, classed_button, length, number};
use crate::html::{Node, el, text};
use crate::state::command::Command;

pub fn card_of<M>() -> Node<M> {
    card("Question and answer").attr("class", "card question").attr("part", "question")
}

/// `show` gives each setting's element, from its field and its value.
pub fn sentence<M>(settings: &Settings, show: &dyn Fn(Field, &str) -> Node<M>) -> Node<M> {
    let mut sentence = el("p", "sentence");
    for (words, field) in settings.sentence_parts() {
        let value = field.map(|field| match field {
            Field::Setting(Setting::Piece) => text(&settings.worded(field)),
            _ => show(field, &settings.worded(field)),
        });
        sentence = sentence.text(&words).maybe(value);
    }
    sentence
}

/// A setting that cannot be typed into.
pub fn fixed<M>(_: Field, value: &str) -> Node<M> {
    el("b", "").text(value)
}

pub fn answer<M>(outcome: Result<&Summary, &str>) -> Node<M> {
    let summary = outcome.ok();
    let digits = summary.filter(|summary| !summary.headline.omits_count).map_or("", |summary| &summary.digits);
    let all = summary.and_then(|summary| summary.headline.out_of.as_deref());
    let shown = digits.len().min(MAX_DIGITS_SHOWN) + all.map_or(0, |all| all.len().min(MAX_DIGITS_SHOWN));
    let (before, after) = summary.map_or(("", ""), |summary| (&summary.headline.before, &summary.headline.after));
    let count = el("span", "count").attr("part", "answer").flag("aria-busy", summary.is_none());
    let class = if shown > 18 { "answer long" } else { "answer" };
    // The style sizes the type by this, so that a growing answer takes no more room. Words are the smaller.
    let letters = shown + shown / 6 + before.chars().count() * 3 / 4 + after.chars().count() * 2 / 5 + 1;
    el("p", class)
        .number("--letters", letters as u64)
        .child(el("span", "verdict").text(before).attr("part", "verdict"))
        .text(" ")
        .child(count.child(number(digits)).maybe(all.map(|all| el("span", "").text(" / ").child(number(all)))))
        .text(" ")
        .child(el("span", "unit").text(after).maybe(if all.is_none() { length(digits) } else { None }))
        .maybe(outcome.err().map(|absence| el("span", "unit").text(absence)))
}

/// Why a recurrence has no answer. Without the header there would be no way back from another problem.
pub fn mistake<M: From<Command>>(mistake: &Mistake, settings: &Settings) -> Node<M> {
    let offer = classed_button("link", "Step through it as code", Command::OpenAsCode.into());
    // Whoever has not changed the text has no line to mend.
    let words = if settings.puzzle.has_own_text() { mistake.to_string() } else { mistake.message.clone() };
    let words = alert(&words).attr("class", "error mistake").attr("part", "error");
    if mistake.is_a_program && settings.has_header() { words.text(" ").child(offer) } else { words }
}

pub fn hidden_answer<M>() -> Node<M> {
    el("p", "answer").number("--letters", 1).child(el("span", "count").attr("part", "answer").text("?"))
}
