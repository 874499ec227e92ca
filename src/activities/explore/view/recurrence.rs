//! A recurrence's card: its text, which is edited in `<knightly-recurrence>`, and its listings.

use teaching::puzzle::{Script, Setting};
use teaching::settings::Field;
use teaching::steps::Frame;
use teaching::steps::code::{Language, Line};

use super::listing::{languages, too_deep, too_long};
use crate::activities::explore::Message;
use crate::editor::view::fields::{self, box_of};
use crate::editor::{self, Draft};
use crate::export::Export;
use crate::html::{Node, el};
use crate::state::command::Command;
use crate::state::effect::Place;
use crate::ui::code::{lines, running_line};
use crate::ui::controls::{button, card, note};
use crate::ui::question::mistake;
use crate::ui::screen::ViewContext;

pub struct RecurrenceCard<'a> {
    pub script: &'a Script,
    pub frame: &'a Frame,
    pub language: Language,
    pub is_editable: bool,
    /// The draft of the recurrence's text, while that is being typed.
    pub draft: Option<&'a Draft>,
    pub cx: ViewContext<'a>,
}

impl RecurrenceCard<'_> {
    /// The number of the line that the step ran, unless the text has changed since.
    fn running(&self) -> Option<usize> {
        if let Some(Line::Numbered(number)) = self.frame.explanation.line.filter(|_| !self.cx.refused) {
            Some(number)
        } else {
            None
        }
    }

    pub fn running_line(&self) -> Option<Node<Message>> {
        Some(running_line(self.script.text().lines().nth(self.running()? - 1)?.trim()))
    }

    pub fn view(&self) -> Node<Message> {
        let is_listed = self.language != Language::Pseudocode && self.cx.mistake.is_none();
        let listing = self.frame.listing(self.language).filter(|_| !self.cx.refused);
        let copy = button("Copy", Command::Export(Export::Code)).label("Copy the code");
        let hint = el("span", "hint roomy").text("Change it, and the table follows");
        let toolbar = el("div", "toolbar")
            .child(languages("Recurrence", if is_listed { self.language } else { Language::Pseudocode }))
            .child_if(is_listed && listing.is_some_and(Result::is_ok), copy)
            .child_if(!is_listed && self.is_editable, hint);
        let card =
            card("Recurrence").attr("id", Place::Code.id()).attr("class", "card listing recurrence").child(toolbar);
        match listing {
            _ if !is_listed => card.child(self.text()).maybe(self.error()).maybe(self.cost()),
            Some(Ok(program)) => card
                .maybe(self.warning().as_deref().map(note))
                .child(lines(program, None).attr("class", "code program")),
            Some(Err(why)) => card.child(el("p", "note").text(why)),
            None => card,
        }
    }

    fn text(&self) -> Node<Message> {
        let draft = self.draft.filter(|draft| draft.error.is_some());
        let (text, mistake) =
            (draft.map_or(self.script.text(), |draft| &draft.text), self.cx.mistake.filter(|_| draft.is_none()));
        let shown = lines(text, mistake.map(|it| it.line).or(self.running())).flag("data-failing", mistake.is_some());
        if !self.is_editable {
            return shown;
        }
        // The editor counts as JavaScript does.
        let place = |at: usize| text[..at].encode_utf16().count();
        let failing = mistake.map(|it| format!("{} {}", place(it.span.start), place(it.span.end)));
        el("knightly-recurrence", "")
            .attr("text", text)
            .attr("failing", &failing.unwrap_or_default())
            .number("running", self.running().unwrap_or(0) as u64)
            .on_input(|text| editor::Message::Type(Field::Setting(Setting::Recurrence), text).into())
            .child(shown.attr("slot", "paper"))
    }

    /// Under the text while that is being typed, so that it moves nothing above the caret.
    fn error(&self) -> Option<Node<Message>> {
        fields::error(self.draft, &[box_of(Setting::Recurrence)])
            .or(self.draft.and(self.cx.mistake).map(|it| mistake(it, self.cx.settings)))
    }

    fn cost(&self) -> Option<Node<Message>> {
        Some(el("p", "note").child(el("b", "").text("Cost: ")).text(self.cx.settings.puzzle.classic()?.cost))
    }

    fn warning(&self) -> Option<String> {
        let (method, depth) = (self.cx.settings.puzzle.method(), self.cx.found?.depth);
        too_long(self.cx.summary.ok().and_then(|it| it.calls_of(method)))
            .or_else(|| too_deep(method, self.language, depth))
    }
}
