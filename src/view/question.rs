//! The question, and its answer.

use super::controls::{
    MOST_DIGITS_SHOWN, button, card, draft_error, draft_input, icon_button, length, note, number, primary, row,
    setting, toggle,
};
use crate::app::{Action, Export, Field, PathChoice, State};
use crate::board::Piece;
use crate::lesson::{Summary, question_parts};
use crate::markup::{Node, el, text};
use crate::problems;
use crate::settings::{Key, Overlay, ProblemKind, Question};

const FIELDS: [Field; 5] =
    [Field::Rows, Field::Cols, Field::Setting("start"), Field::Setting("target"), Field::Setting("moves")];

pub fn card_of(state: &State) -> Node {
    let summary = state.shown_summary();
    card("Question and answer")
        .attr("class", "card question")
        .attr("part", "question")
        .child(sentence(state))
        .maybe(draft_error(state, &FIELDS))
        .child_if(
            !state.is_practising() || summary.is_some(),
            el("div", "result").child(answer(state)).maybe(actions(state)),
        )
        .maybe(browser(state))
        .maybe(draft_error(state, &[Field::Setting("path")]))
}

/// Apart from the card: where that is above the board, their coming and going would move the board under a finger.
pub fn remarks(state: &State) -> Option<Node> {
    let remarks = Some(&state.shown_summary()?.headline.remarks).filter(|remarks| !remarks.is_empty())?;
    Some(remarks.iter().map(|remark| note(remark)).fold(el("div", "card foot").attr("part", "remarks"), Node::child))
}

fn sentence(state: &State) -> Node {
    let (settings, puzzle) = (&state.settings, &state.settings.puzzle);
    let mut sentence = el("p", "sentence");
    let piece = match puzzle.piece {
        Piece::KNIGHT => String::new(),
        Piece::King => "A king. ".into(),
        Piece::Leaper { short, long } => format!("A ({short}, {long}) leaper. "),
    };
    sentence.push(text(&piece));
    for (words, name) in question_parts(problems::of(puzzle.problem).question(puzzle)) {
        sentence = sentence.text(words).maybe(name.map(|name| {
            let value = settings.shown(name);
            match name {
                _ if !state.shows_tools() => el("b", "").text(&value),
                "rows" => draft_input(state, Field::Rows, "Rows", &value),
                "cols" => draft_input(state, Field::Cols, "Columns", &value),
                _ => draft_input(state, Field::Setting(name), Key::named(name).map_or(name, |key| key.label), &value),
            }
        }));
    }
    let asked = state.is_practising() && state.shown_summary().is_none() && puzzle.has_paths();
    sentence.child_if(asked && puzzle.question == Question::Count, text(&format!(" how many {}?", noun(state))))
}

fn noun(state: &State) -> &'static str {
    if state.settings.puzzle.problem == ProblemKind::Grid { "paths" } else { "walks" }
}

fn answer(state: &State) -> Node {
    let summary = state.shown_summary();
    let digits = summary.map_or("", |summary| &summary.digits);
    let all = summary.and_then(|summary| summary.headline.out_of.as_deref());
    let shown = digits.len().min(MOST_DIGITS_SHOWN) + all.map_or(0, |all| all.len().min(MOST_DIGITS_SHOWN));
    let words =
        |class, words: fn(&Summary) -> &String| el("span", class).text(summary.map_or("", |summary| words(summary)));
    let count = el("span", "count").attr("part", "answer").flag("aria-busy", summary.is_none());
    el("p", ["answer", "answer long", "answer longer"][usize::from(shown > 9) + usize::from(shown > 18)])
        .child(words("verdict", |summary| &summary.headline.before).attr("part", "verdict"))
        .text(" ")
        .child(count.child(number(digits)).maybe(all.map(|all| el("span", "").text(" / ").child(number(all)))))
        .text(" ")
        .child(words("unit", |summary| &summary.headline.after).maybe(length(digits).filter(|_| all.is_none())))
        .child_if(summary.is_none(), el("span", "unit").text(absence(state)))
}

/// Why there is no answer.
fn absence(state: &State) -> &'static str {
    match (state.awaits_settings, state.work.cancelled) {
        (true, _) => "Reading…",
        (_, true) => "Cancelled",
        _ => "Counting…",
    }
}

fn actions(state: &State) -> Option<Node> {
    let (summary, puzzle) = (state.shown_summary().filter(|_| state.is_steppable())?, &state.settings.puzzle);
    let some = summary.answer.count.bits() > 0;
    let long = summary.headline.out_of.as_ref().unwrap_or(&summary.digits).len() > MOST_DIGITS_SHOWN;
    let main = if puzzle.has_paths() {
        let (noun, browsing) = (noun(state), is_browsing(state));
        toggle("", browsing, Action::Path(if browsing { PathChoice::Hide } else { PathChoice::First }))
            .label(&format!("Show the {noun}"))
            .child(el("span", "shortens").child(el("span", "roomy").text("Show the ")).text(noun))
            .enabled(some || browsing)
    } else {
        primary("Remove them", Action::RemoveCrossed).enabled(some)
    };
    let offered = puzzle.has_paths() || state.is_editable() && puzzle.question == Question::Removals;
    Some(
        row()
            .child_if(long, button("All digits", Action::Export(Export::AnswerInFull)))
            .child_if(offered, main)
            .child(button("Copy", Action::Export(Export::Answer)).label("Copy the answer")),
    )
}

fn is_browsing(state: &State) -> bool {
    state.settings.path.is_some() || state.settings.overlay == Overlay::Through
}

fn browser(state: &State) -> Option<Node> {
    (is_browsing(state) && state.is_steppable()).then(|| {
        row()
            .child(icon_button("Previous path", "M15 5l-7 7 7 7", Action::Path(PathChoice::Previous)))
            .maybe(setting(state, "path"))
            .child(icon_button("Next path", "M9 5l7 7-7 7", Action::Path(PathChoice::Next)))
            .child(button("Random", Action::Path(PathChoice::Random)).enabled(state.last_path().is_some()))
            .child(button("Replay", Action::Path(PathChoice::Replay)))
            .child(toggle(
                "Through each square",
                state.settings.overlay == Overlay::Through,
                Action::Overlay(Overlay::Through),
            ))
    })
}
