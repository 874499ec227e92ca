//! State to elements. Nothing here changes the state or touches a browser.

mod controls;
mod cost;
mod dialogs;
mod explanation;
mod export;
mod grid;
mod header;
mod import;
mod panels;
mod player;
mod practice;
mod question;
mod stage;
mod toolbar;

use crate::app::{Action, State};
use crate::draw::Palette;
use crate::markup::{Node, el};
use crate::settings::{Controls, Step};
use controls::primary;

/// What a view is made from.
#[derive(Clone, Copy)]
struct Context<'a> {
    state: &'a State,
    palette: &'a Palette,
}

pub fn view(state: &State, palette: &Palette) -> Node {
    let (context, settings) = (Context { state, palette }, &state.settings);
    let figure = settings.controls == Controls::None && !state.is_practising();
    let class = format!(
        "app {}{}",
        if figure { "figure" } else { "lesson" },
        if state.presenting { " presenting" } else { "" }
    );
    let body = el("div", "body")
        .child(
            el("div", "lead")
                .maybe((state.more && state.shows_tools()).then(|| toolbar::more(state)))
                .maybe(tip(state))
                .child(question::card_of(state))
                .maybe(practice::prompt(state)),
        )
        .child(stage::stage(context))
        .child(details(context, figure));
    // A click on the background must not take the focus from a clicker's keys.
    let app = if state.presenting { el("div", &class).attr("tabindex", "-1") } else { el("div", &class) };
    app.attr("part", "app")
        .attr("lang", "en")
        .maybe((settings.controls == Controls::Full && !state.presenting).then(|| header::header(state)))
        .maybe(fault(state))
        .child(body)
        .maybe(dialogs::dialog(context))
        .maybe(state.notice.filter(|_| state.dialog.is_none()).map(controls::toast))
        .child(el("div", "unseen").attr("role", "status").attr("aria-live", "polite").text(&state.announcement))
}

fn details(context: Context<'_>, figure: bool) -> Node {
    let state = context.state;
    if state.is_practising() {
        return el("div", "details").child(practice::answering(state));
    }
    if figure {
        let mid_step = state.settings.step != Step::End || state.settings.path.is_some();
        return el("div", "details")
            .maybe(question::remarks(state))
            .maybe(mid_step.then(|| explanation::words(state).attr("part", "explanation")));
    }
    el("div", "details")
        .maybe(question::remarks(state))
        // The costs then take the whole screen.
        .child_if(!state.presenting || state.frame.cost.is_none(), explanation::card_of(state))
        .maybe(cost::card_of(context))
        .maybe(panels::tree(context))
        .maybe(explanation::code_card(state))
        .maybe(panels::strip(context))
        .maybe(panels::pairs(state))
}

fn fault(state: &State) -> Option<Node> {
    let message = el("p", "").attr("role", "alert").text(&state.fault.as_ref()?.to_string());
    let offer = primary("Open the default board", Action::DismissFault);
    Some(
        el("div", "fault")
            .attr("part", "error")
            .child(message)
            .child_if(state.settings.controls == Controls::Full, offer),
    )
}

fn tip(state: &State) -> Option<Node> {
    let example = state.example.filter(|_| !state.is_practising())?;
    Some(el("p", "tip").child(el("b", "").text(example.title).text(". ")).text(example.notice))
}
