use teaching::settings::Settings;

use super::{Dialog, Dialogs, Message, export, import_view, keys, text, work};
use crate::draw::Palette;
use crate::html::{Node, el};
use crate::state::command::{Command, Panel};
use crate::state::effect::Place;
use crate::ui::controls::{CROSS, icon_button, segment, segments, toast};

impl Dialogs {
    pub fn view(
        &self,
        settings: impl FnOnce() -> Settings,
        palette: &Palette,
        notice: Option<&str>,
    ) -> Option<Node<Message>> {
        let (open, settings) = (self.open.as_ref()?, &settings());
        let (title, body) = match open {
            Dialog::Gallery(gallery) => ("Problems", gallery.view(Message::Search, settings.remembers(), palette)),
            Dialog::Share => sharing(Panel::Share, self.share.view(settings)),
            &Dialog::Export { tabled, long_numbers } => {
                sharing(Panel::Export, export::view(settings, tabled, long_numbers, &self.worksheet))
            }
            Dialog::Import(import) => ("Paste or open a board", import_view::view(import, settings, palette)),
            Dialog::Work(work) => ("My work", work.view(Message::OpenKept, palette)),
            &Dialog::Forget { is_app } => ("Forget my work?", work::forgetting(is_app, Message::Close)),
            Dialog::Keys => ("Keys", keys::view()),
            Dialog::Text(excerpt) => (excerpt.title, text::in_full(excerpt)),
            Dialog::Instead(substitute) => text::instead(substitute),
        };
        let sheet = el("div", "sheet")
            .child(head(title, Place::DialogTitle, "Close", Message::Close))
            .child(body)
            .maybe(self.unsaved.as_ref().map(|_| text::offer_for_unsaved()))
            .child(el("div", "").attr("role", "status").maybe(notice.map(toast)));
        Some(el("dialog", "").attr("part", "dialog").attr("aria-labelledby", Place::DialogTitle.id()).child(sheet))
    }

    /// The lesson builder's panel. It stands beside the board, which stays usable.
    pub fn builder(&self, settings: &Settings) -> Node<Message> {
        let head = head("Make a lesson", Place::Builder, "Close the builder", Message::CloseBuilder);
        let panel = el("aside", "builder sheet").attr("part", "builder").attr("aria-labelledby", Place::Builder.id());
        panel.child(head).child(self.share.lessons(settings))
    }
}

fn head(title: &str, place: Place, closing: &str, close: Message) -> Node<Message> {
    let title = el("h2", "").attr("id", place.id()).attr("tabindex", "-1").text(title);
    el("div", "toolbar").child(title).child(icon_button(closing, CROSS, close))
}

/// One of the ways to share, under the choice of them all.
fn sharing(shown: Panel, body: Node<Message>) -> (&'static str, Node<Message>) {
    let ways = [("Link and embed", Panel::Share), ("Export", Panel::Export), ("Make a lesson", Panel::Lessons)];
    let ways = ways.map(|(label, panel)| segment(label, panel == shown, Command::Open(panel)));
    let ways = ways.into_iter().fold(segments("How to share").attr("class", "segments ways"), Node::child);
    ("Share", el("div", "stack").child(ways).child(body))
}
