//! Explore's parts of the page.

mod cost;
mod explanation;
mod fields;
mod gallery;
mod listing;
mod more;
mod panels;
mod player;
mod question;
mod strides;
mod toolbar;
mod tree;

use super::{Explore, Message};
use crate::html::{Node, el, nothing};
use crate::state::Shared;
use crate::state::boards::first_board;
use crate::state::command::Command;
use crate::ui::controls::{primary, row};
use crate::ui::screen::{Screen, Shown};
use listing::Code;
use teaching::problems::facts::Example;
use teaching::problems::registry::ProblemId;
use teaching::puzzle::Step;
use teaching::settings::brief::Part;
use teaching::settings::{Activity, Choice, Settings};
use toolbar::Tools;

impl Explore {
    /// What the toolbar shows, if there is one.
    pub fn tools(&self, shared: &Shared) -> Option<Tools> {
        shared.shows_tools().then(|| Tools {
            in_hand: shared.settings().is_steppable().then(|| self.editor.tool_in_hand(shared)),
            can_undo: shared.boards.can_undo(),
            can_redo: shared.boards.can_redo(),
            more: self.more,
        })
    }

    /// Check code borrows the question and the tools.
    pub fn view(&self, shown: Shown<'_>, tools: Option<Tools>) -> Screen<Message> {
        let (settings, draft, editing) = (shown.settings, self.editor.draft.as_ref(), tools.is_some());
        let invites = editing && self.invites(settings);
        let invited = invites.then(|| play(settings).attr("class", "button primary invited"));
        let lead = el("div", "lead")
            .maybe(self.example.map(tip))
            .child(question::view(shown, draft, editing, self.strides_open, invited))
            .maybe(
                (editing && self.more && settings.may_edit_all())
                    .then(|| el("div", "over").child(more::view(settings, draft))),
            );
        let timeline = self.frame.timeline.as_ref();
        Screen {
            lead,
            tools: tools.map(|tools| toolbar::view(tools, settings, draft)),
            over: self.editor.numbered.filter(|_| editing).map(|square| fields::on_square(square, draft, shown)),
            player: (settings.is_steppable() && has_steps_to_show(shown))
                .then(|| player::view(&self.player, timeline, self.query.pace, shown)),
            details: if settings.activity == Activity::Explore {
                self.details(shown, editing, invites)
            } else {
                nothing()
            },
        }
    }

    /// On the first screen, until something there is changed.
    fn invites(&self, settings: &Settings) -> bool {
        self.example.is_none()
            && settings.has_header()
            && *settings == first_board(ProblemId::default()).shown_like(settings)
    }

    fn details(&self, shown: Shown<'_>, editing: bool, invites: bool) -> Node<Message> {
        let (settings, frame) = (shown.settings, &self.frame);
        let details =
            el("div", "details").maybe(shown.summary.ok().and_then(|summary| question::remarks(summary, settings)));
        if settings.is_figure() {
            let mid_step = settings.step != Step::End || settings.path.is_some();
            return details.maybe(mid_step.then(|| explanation::words(&frame.explanation).attr("part", "explanation")));
        }
        let code = Code::of(&settings.puzzle, self.language, frame.explanation.line, shown.summary.ok());
        let code = (!shown.hidden.has(Part::Code)).then_some(&code);
        let (explanation, code) = explanation::view(frame, code, shown, editing && settings.may_edit_all());
        let draft = self.editor.draft.as_ref();
        let has_anything_to_explain = has_steps_to_show(shown) || !shown.hidden.has(Part::Code);
        details
            .maybe(invites.then(|| invitation(shown)))
            // The costs then take the whole screen.
            .child_if((!shown.presenting || frame.cost.is_none()) && has_anything_to_explain, explanation)
            .maybe(frame.cost.as_ref().map(|report| cost::view(report, shown.layout, shown.palette)))
            .maybe(tree::view(frame, &self.tree_layout(), draft, shown.palette))
            .maybe(frame.gallery.as_ref().map(|it| gallery::view(it, &frame.frontier, shown)))
            .maybe(frame.tally.as_ref().map(gallery::tally))
            .maybe(code)
            .maybe(panels::strip(frame, &settings.puzzle, shown.palette))
            .maybe(frame.pairs.as_ref().map(|page| panels::pairs(page, self.pair, settings.names())))
    }
}

fn has_steps_to_show(shown: Shown<'_>) -> bool {
    !shown.hidden.has(Part::Table) || !shown.hidden.has(Part::Formula)
}

fn invitation(Shown { settings, home, .. }: Shown<'_>) -> Node<Message> {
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
    primary(&format!("Move the {}", settings.puzzle.piece.noun()), Command::Choose(Choice::Activity(Activity::Play)))
}

fn tip(example: &Example) -> Node<Message> {
    el("p", "tip").child(el("b", "").text(example.title).text(". ")).text(example.notice)
}
