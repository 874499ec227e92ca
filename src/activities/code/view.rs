//! The code activity's parts of the page. `<knightly-code>` holds the editor and the verdict, and places its children.

use teaching::puzzle::Setting;
use teaching::settings::Field;

use super::draft::{self, Offer};
use super::{Code, Message};
use crate::draw::layout::{Layout, Point};
use crate::draw::picture::Picture;
use crate::editor::Editor;
use crate::editor::view::Extras;
use crate::html::{Node, el};
use crate::state::Shared;
use crate::state::command::{Command, Panel};
use crate::state::effect::Place;
use crate::store::digest;
use crate::ui::controls::{button, canvas, choices, note, quiet, segment, segments};
use crate::ui::screen::{Screen, ViewContext};
use crate::ui::time::ago;

const THUMBNAIL: Point = Point::new(150.0, 120.0);

impl Code {
    pub fn view(&self, cx: ViewContext<'_>, editor: &Editor, shared: &Shared) -> Screen<Message> {
        let (settings, is_preview) = (shared.settings(), shared.preview.is_some());
        let (offers, given_code) = (draft::offers(shared), settings.code().unwrap_or_default());
        let mut panel = el("knightly-code", "")
            .attr("question", settings.puzzle.facts().name)
            .attr("language", &settings.shown(Field::Setting(Setting::Language)))
            // Another exercise may hold the same text, and must not take over this one's undo.
            .attr("exercise", &digest(&[&shared.records.owner, &settings.brief.prompt, given_code]))
            .attr("sentence", &settings.sentence())
            .attr("hide", &cx.hidden.words())
            .number("board", shared.revision)
            .on_input(Message::Type)
            .child(self.ways_back(offers.len(), shared).attr("slot", "ways-back"))
            .child(self.versions(&offers, shared.records.now).attr("slot", "versions"))
            .maybe(choices(Setting::Language, settings).map(|choices| choices.attr("slot", "languages")));
        if let Some(text) = draft::text(shared) {
            panel = panel.attr("code", text);
        }
        // Paper cannot wait for the editor to load.
        panel.push(el("pre", "code on-paper").attr("slot", "paper").text(draft::text(shared).unwrap_or("Your code:")));
        let mut choice = el("span", "hint").text(if shared.shows_tools() { "Click a square to change it" } else { "" });
        if let Some((smallest, _)) = &self.tables.smallest {
            choice = segments("Board on show")
                .child(segment("This board", !is_preview, Message::ShowSmallest(false)))
                .child(segment("Smallest that fails", is_preview, Message::ShowSmallest(true)));
            let layout = Layout::new(smallest.puzzle.size(), THUMBNAIL, Default::default());
            let picture = Picture::still(smallest.puzzle.setup(), &self.frame, layout, cx.palette, smallest.names());
            let open = button("Open in Explore", Message::ExploreSmallest).attr("slot", "open");
            // Explore would show all of it, and it may be this very board.
            let is_secret = settings.brief.keeps_a_secret() && smallest.puzzle.size() == settings.puzzle.size();
            let may_open = settings.has_header() && !is_secret;
            panel = panel.child(canvas(picture.scene()).attr("slot", "picture")).child_if(may_open, open);
        }
        let caption = self.comparison(shared).map_or("", |comparison| &comparison.caption);
        let editing = editor.view(cx, shared, Extras { beside_answer: None, under_answer: None });
        Screen {
            tools: Some(el("div", "tools toolbar").child(choice).maybe(editing.tools)),
            player: Some(el("div", "player").child(note(caption))),
            details: el("div", "details").child(panel),
            ..editing
        }
    }

    fn ways_back(&self, count: usize, shared: &Shared) -> Node<Message> {
        let versions = quiet("Earlier versions", Message::ToggleVersions)
            .text(&format!(" ({count})"))
            .attr("id", Place::Versions.id())
            .flag("aria-expanded", self.shows_versions);
        let my_work = quiet("My work", Command::Open(Panel::Work));
        el("div", "row ways-back").child_if(count > 0, versions).child_if(shared.settings().remembers(), my_work)
    }

    fn versions(&self, offers: &[Offer<'_>], now: u64) -> Node<Message> {
        let offers = if self.shows_versions { offers } else { &[] };
        let items = (1..).zip(offers).map(|(number, offer)| version(number, offer, now));
        items.fold(el("div", "versions"), Node::child)
    }
}

fn version(number: usize, offer: &Offer<'_>, now: u64) -> Node<Message> {
    let when = ago(offer.at, now);
    let title = match offer.elsewhere {
        None => when,
        Some("") => format!("{when}, for another exercise"),
        Some(prompt) => format!("{when}, for “{prompt}”"),
    };
    let restore = button("Restore", Message::Restore(offer.text.into())).label(&format!("Restore version {number}"));
    let code = el("pre", "").attr("tabindex", "0").attr("role", "group").label(&format!("Version {number}"));
    el("div", "")
        .child(el("div", "toolbar").child(el("span", "hint").text(&title)).child(restore.once()))
        .child(code.text(offer.text))
}
