//! Explore's parts of the page.

mod cost;
mod explanation;
mod gallery;
mod listing;
mod panels;
mod player;
mod question;
mod recorded;
mod recurrence;
mod tree;

use teaching::problems::registry::ProblemId;
use teaching::puzzle::{Setting, Step};
use teaching::settings::brief::{Brief, Part};
use teaching::settings::{Activity, Choice};
use teaching::steps::Role;

use super::{Explore, Message};
use crate::editor::view::fields::box_of;
use crate::editor::{Draft, Editor};
use crate::html::{Node, el};
use crate::state::Shared;
use crate::state::boards::first_board;
use crate::state::command::Command;
use crate::ui::controls::{classed_button, course_link};
use crate::ui::screen::{Screen, ViewContext};
use listing::Code;
use recurrence::RecurrenceCard;

impl Explore {
    pub fn view(&self, cx: ViewContext<'_>, editor: &Editor, shared: &Shared) -> Screen<Message> {
        let settings = cx.settings;
        // In the app, until something has been changed.
        let invites = shared.shows_tools()
            && settings.has_header()
            && settings.brief == Brief::default()
            && settings.puzzle == first_board(ProblemId::default()).puzzle;
        let draft = editor.draft.as_ref();
        Screen {
            player: (settings.is_steppable() && has_steps_to_show(cx)).then(|| {
                player::view(
                    &self.player,
                    self.frame.timeline.as_ref().filter(|_| !shared.is_stale()),
                    shared.preferences,
                    cx,
                )
            }),
            details: self.details(cx, draft, shared, invites),
            ..editor.view(cx, shared, question::extras(cx, draft))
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
        let (language, is_shown) = (shared.preferences.language, !cx.hidden.has(Part::Code));
        let code = Code::of(&settings.puzzle, language, frame.explanation.line, cx.summary.ok());
        let code = code.as_ref().filter(|_| is_shown);
        let is_editable = shared.shows_tools() && settings.may_edit(Setting::Recurrence);
        let script = settings.puzzle.inputs.script().filter(|_| is_shown);
        let typed = draft.filter(|draft| draft.text_box == box_of(Setting::Recurrence));
        let recurrence = script.map(|script| RecurrenceCard { script, frame, language, is_editable, draft: typed, cx });
        let editing = shared.shows_tools() && settings.may_edit_all();
        // A page that does not hide the code shows it. The app waits to be asked.
        let is_wanted =
            !shared.records.is_for_the_app() || settings.costs || settings.rolling || settings.puzzle.solver.mirror;
        let shows_code = !editing || shared.preferences.shows_code.unwrap_or(is_wanted);
        let running = || code.and_then(Code::running_line).or_else(|| recurrence.as_ref()?.running_line());
        let running = (cx.presenting || frame.calls().is_some()).then(running).flatten();
        let has_words = has_steps_to_show(cx) && (cx.found.is_some() || settings.puzzle.facts().has_board());
        details
            .child_if(editing, explanation::methods(shows_code, cx))
            .maybe(
                explanation::method_choice(cx)
                    .filter(|_| cx.presenting && settings.is_editable() && settings.may_edit_all()),
            )
            .child_if(has_words, explanation::view(frame, running, cx))
            .maybe(frame.saving().map(panels::saving))
            .maybe(frame.costs().map(|report| cost::view(report, cx.palette)))
            .maybe(tree::view(frame, &shared.viewport.tree_layout(frame), draft, cx))
            .maybe(code.filter(|_| shows_code).map(Code::view))
            .maybe(panels::strip(frame, &settings.puzzle, cx.palette))
            .maybe(recurrence.as_ref().map(RecurrenceCard::view))
            .maybe(frame.frontiers().map(|it| gallery::view(it, &frame.squares(Role::Frontier), cx)))
            .maybe(frame.tally().map(gallery::tally))
            .maybe(frame.pairs().map(|page| panels::pairs(page, shared.selection.pair, settings.names())))
            .maybe(invites.then(|| invitation(cx.home)))
    }
}

fn has_steps_to_show(cx: ViewContext<'_>) -> bool {
    !cx.hidden.has(Part::Table) || !cx.hidden.has(Part::Formula)
}

fn invitation(home: &str) -> Node<Message> {
    let play =
        classed_button("link", "Move the knight yourself", Command::Choose(Choice::Activity(Activity::Play)).into());
    let course = course_link("take the course", home).map(|link| el("span", "").text(", or ").child(link));
    el("p", "invitation").text("New to this? ").child(play).maybe(course).text(".")
}
