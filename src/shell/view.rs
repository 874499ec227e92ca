//! The page around the activity.

use teaching::settings::brief::Part;
use teaching::settings::{Activity, Controls, Field, SettingError};

use super::header::header;
use super::stage::{board, progress};
use super::{Live, Message, Shell};
use crate::draw::layout::Point;
use crate::draw::{Palette, outline};
use crate::html::{Node, el, nothing};
use crate::state::command::Command;
use crate::state::effect::Place;
use crate::ui::controls::{canvas, classed_button, primary, toast};
use crate::ui::question::mistake;
use crate::ui::screen::{Screen, ViewContext};

/// The longest row whose squares are still large enough beside the explanation.
const MAX_NARROW_ROW: u32 = 7;

impl Shell {
    pub fn view(&self, palette: &Palette) -> Node<Message> {
        let (settings, presenting) = (self.settings(), self.shared.presenting);
        if let Some(error) = &self.shared.boards.fault
            && !self.host.has_valid_board
        {
            return no_board(error, settings.controls, palette);
        }
        let cx = self.view_context(palette);
        let Screen { mut lead, tools, player, over, details } = self.live.view(cx, &self.editor, &self.shared);
        let brief = self.briefing.view(&self.shared).map(|brief| brief.map(Message::Briefing));
        lead.0.children.insert(0, brief.unwrap_or_else(nothing));
        let board = board(self.picture(palette), &self.shared.viewport, cx, self.hovers_over_a_piece());
        let body_class = self.body_class(tools.is_some());
        let stage = el("div", "stage")
            .attr("id", Place::Stage.id())
            .maybe(tools)
            .child(el("div", "frame").child(board).maybe(over).maybe(progress(&self.shared.work, self.host.is_reading)))
            .maybe(player);
        let dialog = self
            .dialogs
            .view(|| self.settings_to_share(), palette, self.notice.as_deref())
            .map(|dialog| dialog.map(Message::Dialog));
        let notice = if dialog.is_none() { self.notice.as_deref().map(toast) } else { None };
        let kind = match self.shared.activity() {
            Activity::Play => "interactive playing",
            Activity::Practice if !settings.asks_for_the_recurrence() => "interactive practising",
            Activity::Practice | Activity::Code => "interactive coding",
            _ if settings.is_figure() => "figure",
            _ => "interactive exploring",
        };
        let builder = (self.dialogs.is_building && !presenting)
            .then(|| self.dialogs.builder(&self.settings_to_share()).map(Message::Dialog));
        let app = if presenting {
            // A click on the background must not take the focus from a clicker's keys.
            el("div", &format!("app {kind} presenting")).attr("tabindex", "-1")
        } else {
            el("div", &format!("app {kind}{}", if builder.is_some() { " building" } else { "" }))
        };
        let tells_its_mistake = matches!(self.live, Live::Explore(_) | Live::Practice(_));
        let title = self.editor.example.map_or(settings.puzzle.label(), |example| example.title);
        app.attr("part", "app")
            .attr("lang", "en")
            .maybe((settings.has_header() && !presenting).then(|| header(title, settings, cx.home)))
            .maybe(self.shared.boards.fault.as_ref().map(|error| fault(error, settings.controls)))
            .maybe(self.shared.mistake().filter(|_| !tells_its_mistake).map(|it| mistake(it, settings)))
            .child(el("div", &body_class).child(lead).child(stage).child(details))
            .child_if(presenting, classed_button("button leave", "Leave", Command::StopPresenting.into()))
            .maybe(builder)
            .maybe(dialog)
            .maybe(notice)
            .child(el("div", "unseen").attr("role", "status").attr("aria-live", "polite").text(&self.announcement))
    }

    fn view_context<'a>(&'a self, palette: &'a Palette) -> ViewContext<'a> {
        let absence = match (self.host.is_reading, self.shared.work.cancelled) {
            (true, _) => "Reading…",
            (_, true) => "Cancelled",
            _ => "Counting…",
        };
        let picture = self.picture(palette);
        ViewContext {
            settings: self.shared.on_show(),
            summary: match self.shared.preview {
                Some(_) if !self.settings().puzzle.facts().has_board() => Err("The smallest input that fails"),
                Some(_) => Err("The smallest board that fails"),
                None if self.shared.is_stale()
                    && !self.shared.work.cancelled
                    && !self.shared.hidden().has(Part::Answer) =>
                {
                    self.shared.last_good.as_ref().or(self.shown_summary()).ok_or(absence)
                }
                None => self.shown_summary().ok_or(absence),
            },
            hidden: self.shared.hidden(),
            refused: self.shared.boards.fault.is_some() || self.shared.is_stale() && self.shared.last_good.is_some(),
            found: self.shared.found(),
            mistake: self.shared.mistake().filter(|_| self.shared.activity() == Activity::Explore),
            layout: picture.layout,
            zoomable: picture.is_zoomable(),
            footnoted: picture.has_footnotes(),
            palette,
            presenting: self.shared.presenting,
            is_in_a_lesson: self.shared.is_in_a_lesson,
            home: &self.dialogs.share.home,
        }
    }

    /// What is being explained gets the room: a call tree, or a long row; but not on the way to typing 12 rows.
    fn body_class(&self, has_tools: bool) -> String {
        let puzzle = &self.settings().puzzle;
        let is_a_row =
            puzzle.setup().is_one_row() && self.shared.recording.is_none() && !self.editor.is_typing_in(Field::Rows);
        let classes = [
            ("body", true),
            // A `:has()` this high up would be tested again at every change beneath it.
            ("toolless", !has_tools),
            ("tracing", self.frame().calls().is_some() && self.settings().is_steppable()),
            ("stepping", self.shared.recording.is_some() || !puzzle.facts().has_answer()),
            ("outdated", self.shared.is_stale()),
            ("one-row", is_a_row),
            ("climbing", puzzle.setup().is_stairs && self.shared.recording.is_none()),
            ("wide", is_a_row && puzzle.size().cols > MAX_NARROW_ROW),
        ];
        classes.into_iter().filter_map(|(class, applies)| applies.then_some(class)).collect::<Vec<_>>().join(" ")
    }

    fn hovers_over_a_piece(&self) -> bool {
        self.shared.viewport.hover.is_some_and(|square| self.is_grabbable(self.shared.layout().rect(square).centre()))
    }
}

/// Any board but the one that was meant would mislead, so only its outline shows.
fn no_board(error: &SettingError, controls: Controls, palette: &Palette) -> Node<Message> {
    let board = el("div", "board absent").attr("part", "board").attr("--shape", "2.6").child(canvas(outline(
        Point::new(520.0, 200.0),
        "no board",
        palette,
    )));
    el("div", "app figure")
        .attr("part", "app")
        .attr("lang", "en")
        .child(fault(error, controls))
        .child(el("div", "body").child(board))
}

fn fault(error: &SettingError, controls: Controls) -> Node<Message> {
    el("div", "fault")
        .attr("part", "error")
        .child(el("p", "").attr("role", "alert").text(&error.to_string()))
        .child_if(controls == Controls::Full, primary("Open the default board", Command::DismissFault))
}
