//! Explore's parts of the page.

mod cost;
mod explanation;
mod gallery;
mod listing;
mod panels;
mod player;
mod question;
mod tree;

use teaching::problems::registry::ProblemId;
use teaching::puzzle::Step;
use teaching::settings::brief::Part;
use teaching::settings::{Activity, Choice, Settings};
use teaching::steps::Role;

use super::{Explore, Message};
use crate::editor::{Draft, Editor};
use crate::html::{Node, el};
use crate::state::Shared;
use crate::state::boards::first_board;
use crate::state::command::Command;
use crate::ui::controls::{primary, row};
use crate::ui::screen::{Screen, ViewContext};
use listing::Code;

impl Explore {
    pub fn view(&self, cx: ViewContext<'_>, editor: &Editor, shared: &Shared) -> Screen<Message> {
        let settings = cx.settings;
        // On the first screen, until something there is changed.
        let invites = shared.shows_tools()
            && editor.example.is_none()
            && settings.has_header()
            && *settings == first_board(ProblemId::default()).shown_like(settings);
        let invited = invites.then(|| play(settings).attr("class", "button primary invited"));
        let draft = editor.draft.as_ref();
        Screen {
            player: (settings.is_steppable() && has_steps_to_show(cx))
                .then(|| player::view(&self.player, self.frame.timeline.as_ref(), shared.preferences, cx)),
            details: self.details(cx, draft, shared, invites),
            ..editor.view(cx, shared, question::extras(cx, draft, invited))
        }
    }

    fn details(&self, cx: ViewContext<'_>, draft: Option<&Draft>, shared: &Shared, invites: bool) -> Node<Message> {
        let (settings, frame) = (cx.settings, &self.frame);
        let details =
            el("div", "details").maybe(cx.summary.ok().and_then(|summary| question::remarks(summary, settings)));
        if settings.is_figure() {
            let mid_step = settings.step != Step::End || settings.path.is_some();
            return details.maybe(mid_step.then(|| explanation::words(&frame.explanation).attr("part", "explanation")));
        }
        let code = Code::of(&settings.puzzle, shared.preferences.language, frame.explanation.line, cx.summary.ok());
        let code = (!cx.hidden.has(Part::Code)).then_some(&code);
        let (explanation, code) = explanation::view(frame, code, cx, shared.shows_tools() && settings.may_edit_all());
        let has_anything_to_explain = has_steps_to_show(cx) || !cx.hidden.has(Part::Code);
        details
            .maybe(invites.then(|| invitation(cx)))
            // The costs then take the whole screen.
            .child_if((!cx.presenting || frame.costs().is_none()) && has_anything_to_explain, explanation)
            .maybe(frame.costs().map(|report| cost::view(report, cx.layout, cx.palette)))
            .maybe(tree::view(frame, &shared.viewport.tree_layout(frame), draft, cx.palette))
            .maybe(frame.frontiers().map(|it| gallery::view(it, &frame.squares(Role::Frontier), cx)))
            .maybe(frame.tally().map(gallery::tally))
            .maybe(code)
            .maybe(panels::strip(frame, &settings.puzzle, cx.palette))
            .maybe(frame.pairs().map(|page| panels::pairs(page, shared.selection.pair, settings.names())))
    }
}

fn has_steps_to_show(cx: ViewContext<'_>) -> bool {
    !cx.hidden.has(Part::Table) || !cx.hidden.has(Part::Formula)
}

fn invitation(ViewContext { settings, home, .. }: ViewContext<'_>) -> Node<Message> {
    let words = "«Try it by hand first.» Can you find them all?";
    let course = el("a", "button")
        .attr("href", &format!("{home}course/index.html"))
        .attr("target", "_top")
        .text("Take the course");
    el("div", "tip invitation")
        .child(el("p", "").stressed(words))
        .child(row().child(play(settings)).child_if(!home.is_empty(), course))
}

fn play(settings: &Settings) -> Node<Message> {
    primary(&format!("Move the {}", settings.puzzle.piece().noun()), Command::Choose(Choice::Activity(Activity::Play)))
}
