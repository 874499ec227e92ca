//! The code activity's parts of the page. `<knightly-code>` holds the editor and the verdict, and places its children.

use teaching::puzzle::Setting;
use teaching::settings::brief::Ask;
use teaching::settings::{Choice, Settings};
use teaching::steps::code::Line;
use teaching::steps::{Frame, Recorded};

use super::draft::{self, Offer};
use super::{Code, Message};
use crate::draw::layout::{Layout, Point};
use crate::draw::picture::Picture;
use crate::editor::Editor;
use crate::editor::view::Extras;
use crate::editor::view::fields::{self, box_of};
use crate::html::{Node, el};
use crate::state::Shared;
use crate::state::command::{Command, Panel};
use crate::state::effect::Place;
use crate::ui::code;
use crate::ui::controls::{CROSS, button, canvas, choices, icon_button, note, quiet, row, segment, segments};
use crate::ui::screen::{Screen, ViewContext};
use crate::ui::time::ago;

const THUMBNAIL: Point = Point::new(150.0, 120.0);
const MAX_TABLES: usize = 8;
const INVITATION: &str = "Press «Step through», and the table that the code fills is drawn here.";

impl Code {
    /// `frame` is the one on the board.
    pub fn view(&self, cx: ViewContext<'_>, editor: &Editor, shared: &Shared, frame: &Frame) -> Screen<Message> {
        let (settings, is_preview) = (shared.settings(), shared.preview.is_some());
        let (offers, is_writing) = (draft::offers(shared), settings.asks_for_the_recurrence());
        let noun = if settings.puzzle.facts().has_board() { "board" } else { "input" };
        let is_current = shared.recording.as_ref().is_some_and(|recording| !recording.is_outdated);
        let running =
            if let Some(Line::Numbered(line)) = frame.explanation.line.filter(|_| is_current) { line } else { 0 };
        let notes = shared.recording.iter().filter(|_| is_current).flat_map(|recording| &recording.shown.notes);
        let notes = notes.map(|note| el("p", "tip").text(note));
        let mut panel = el("knightly-code", "")
            .attr("question", settings.puzzle.facts().name)
            .attr("language", &draft::language(settings))
            .attr("noun", noun)
            // Another exercise may hold the same text, and must not take over this one's undo.
            .attr("exercise", &draft::name(shared))
            .attr("sentence", &settings.sentence())
            .attr("hide", &cx.hidden.words())
            .number("board", shared.revision)
            .on_input(Message::Type)
            .child(self.ways_back(offers.len(), shared).attr("slot", "ways-back"))
            .child(self.versions(&offers, shared.records.now).attr("slot", "versions"))
            .maybe(
                if is_writing { Some(self.helps(settings)) } else { choices(Setting::Language, settings) }
                    .map(|it| it.attr("slot", "languages")),
            )
            .child(self.hints_so_far().attr("slot", "hints"))
            .maybe(call_field(editor, settings))
            .child(notes.fold(el("div", "stack notes").attr("slot", "notes"), Node::child))
            .flag("smallest", is_preview)
            .flag("stepping", shared.recording.is_some())
            .number("running", running as u64);
        if let Some(text) = draft::text(shared) {
            panel = panel.attr("code", text);
        }
        // Paper cannot wait for the editor to load.
        panel.push(el("pre", "code on-paper").attr("slot", "paper").text(draft::text(shared).unwrap_or("Your code:")));
        let is_clicked = shared.shows_tools() && settings.puzzle.facts().has_board();
        let mut choice = el("span", "hint").text(if is_clicked { "Click a square to change it" } else { "" });
        if let Some(found) = cx.found.filter(|_| shared.recording.is_none()) {
            choice = el("span", "hint legend").text(&found.legend);
        }
        if let Some((smallest, _)) = &self.tables.smallest {
            choice = segments(if noun == "board" { "Board on show" } else { "Input on show" })
                .child(segment(&format!("This {noun}"), !is_preview, Message::ShowSmallest(false)))
                .child(segment("Smallest that fails", is_preview, Message::ShowSmallest(true)));
            let layout = Layout::new(smallest.puzzle.size(), THUMBNAIL, Default::default());
            let picture = Picture::still(smallest.puzzle.setup(), self.frame(), layout, cx.palette, smallest.names());
            let picture = smallest.puzzle.facts().has_board().then(|| canvas(picture.scene()).attr("slot", "picture"));
            let open = button("Open in Explore", Message::ExploreSmallest).attr("slot", "open");
            // Explore would show all of it, and it may be this very board.
            let is_secret = settings.brief.keeps_a_secret() && smallest.puzzle.size() == settings.puzzle.size();
            let may_open = settings.has_header() && !is_secret;
            panel = panel.maybe(picture).child_if(may_open, open);
        }
        let compared = self.comparison(shared).filter(|_| !is_writing).map_or("", |comparison| &comparison.caption);
        let has_answer = settings.puzzle.facts().has_answer();
        let caption = [compared, if has_answer { &self.drawn.sketch.caption } else { INVITATION }].join(" ");
        // A classic's question says all, but of a text of one's own only the text does.
        let recurrence = code::recurrence(cx).filter(|_| settings.puzzle.has_own_text());
        let editing = editor.view(cx, shared, Extras { beside_answer: None, under_answer: None });
        let tools = match &shared.recording {
            Some(recording) => {
                stepping_tools(&recording.shown, self.tables.smallest.as_ref().map(|_| choice), has_answer)
            }
            None => el("div", "tools toolbar").child(choice).maybe(editing.tools.filter(|_| has_answer)),
        };
        Screen {
            lead: if has_answer { editing.lead } else { el("div", "lead") },
            tools: Some(tools),
            player: Some(el("div", "player").child(note(caption.trim()))),
            details: el("div", "details").child(panel).maybe(recurrence),
            ..editing
        }
    }

    fn helps(&self, settings: &Settings) -> Node<Message> {
        let has_more = self.hints_taken == 0 || self.hints_taken < self.hints.len();
        let may_leave = settings.has_header() && settings.brief.prompt.is_empty() && settings.seed.is_some();
        row()
            .child(button("Hint", Message::Hint).once().enabled(has_more))
            .child_if(may_leave, quiet("Practise the table", Command::Choose(Choice::Ask(Ask::Cells))))
    }

    fn hints_so_far(&self) -> Node<Message> {
        let list = el("div", "hints").attr("role", "status");
        let none = self.hints_taken > 0 && self.hints.is_empty();
        let hints = self.hints.iter().take(self.hints_taken).map(|hint| note(hint));
        hints.fold(list, Node::child).child_if(none, note("This recurrence has no hints."))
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

/// The choice of table, the choice of input, and the way back.
fn stepping_tools(shown: &Recorded, inputs: Option<Node<Message>>, may_close: bool) -> Node<Message> {
    let table = |(at, name): (usize, &String)| segment(name, at == shown.chosen, Message::ShowTable(name.clone()));
    let tables = shown.tables.iter().take(MAX_TABLES).enumerate().map(table);
    el("div", "tools toolbar")
        .child_if(
            !shown.tables.is_empty(),
            tables.fold(segments("Table on show").attr("class", "segments tables"), Node::child),
        )
        .maybe(inputs)
        .child_if(may_close, icon_button("Stop stepping", CROSS, Message::Recorded(None)))
}

fn call_field(editor: &Editor, settings: &Settings) -> Option<Node<Message>> {
    let draft = editor.draft.as_ref();
    let input = fields::setting_input(draft, Setting::Call, settings)?.map(Message::Edit);
    let input = input.attr("class", "wide").attr("placeholder", "f(5), or nums = [2,7,9]");
    let field = el("label", "call").child(el("span", "hint").text("Call")).child(input);
    Some(el("div", "").attr("slot", "call").child(field).maybe(fields::error(draft, &[box_of(Setting::Call)])))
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
