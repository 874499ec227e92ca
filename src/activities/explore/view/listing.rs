//! The step as a line of code.

use engine::count::{Figure, grouped};
use engine::table::Method;
use teaching::problems::Puzzle;
use teaching::steps::Summary;
use teaching::steps::code::{Language, Line, Listing, MAX_LISTED_SQUARES, Source};

use crate::activities::explore::Message;
use crate::export::Export;
use crate::html::{Node, el};
use crate::state::command::Command;
use crate::state::effect::Place;
use crate::ui::code::{line, running_line};
use crate::ui::controls::{button, card, note, quiet};

/// A program that does more than this is not worth waiting for.
const PATIENCE: u64 = 100_000_000;
/// A longer list would be slow to lay out at every step.
const MAX_SHOWN_SQUARES: usize = 1_000;

pub struct Code {
    source: Source,
    language: Language,
    listing: Option<Listing>,
    running: Option<Line>,
    warning: Option<String>,
    /// Whether squares are left out of the listing.
    cut: bool,
}

impl Code {
    pub fn of(puzzle: &Puzzle, language: Language, running: Option<Line>, summary: Option<&Summary>) -> Option<Self> {
        let source = puzzle.pose().code()?;
        let listing = source.listing(language, MAX_SHOWN_SQUARES);
        let warning = match listing {
            _ if language == Language::Pseudocode => None,
            Some(_) => warning(puzzle, &source, language, summary),
            None => Some(format!(
                "This board has too many squares to write into code: the limit is {}.",
                grouped(MAX_LISTED_SQUARES)
            )),
        };
        let cut = language != Language::Pseudocode && listing.is_some() && source.squares() > MAX_SHOWN_SQUARES;
        Some(Self { source, language, listing, running, warning, cut })
    }

    /// Always as pseudocode, which fits on one line.
    pub fn running_line(&self) -> Option<Node<Message>> {
        let running = self.running?;
        let pseudocode = match self.language {
            Language::Pseudocode => self.listing.as_ref()?,
            Language::Python | Language::JavaScript => &self.source.listing(Language::Pseudocode, 0)?,
        };
        let (text, _) = pseudocode.iter().find(|line| line.1 == Some(running))?;
        Some(running_line(text.trim()))
    }

    pub fn view(&self) -> Node<Message> {
        let runnable = self.language != Language::Pseudocode;
        let mut lines = el("pre", if runnable { "code program" } else { "code" }).attr("part", "code");
        if runnable {
            lines = lines.number("tabindex", 0).attr("role", "group").label("Program");
        }
        for (text, part) in self.listing.iter().flatten() {
            lines.push(line(text, part.is_some() && *part == self.running));
        }
        let copy = button("Copy", Command::Export(Export::Code)).label("Copy the code");
        card("Code")
            .attr("id", Place::Code.id())
            .attr("class", "card foot listing")
            .child(
                el("div", "toolbar")
                    .child(languages("Pseudocode", self.language))
                    .child_if(runnable && self.listing.is_some(), copy),
            )
            .maybe(self.warning.as_deref().map(note))
            .maybe(self.cut.then(|| note("The list of squares is cut short here. Copy takes them all.")))
            .child(lines)
    }
}

/// `first` is what the first of them is called.
pub fn languages(first: &str, chosen: Language) -> Node<Message> {
    let all = [(Language::Pseudocode, first), (Language::Python, "Python"), (Language::JavaScript, "JavaScript")];
    let buttons =
        all.map(|(language, name)| quiet(name, Message::Language(language)).flag("aria-pressed", chosen == language));
    buttons.into_iter().fold(el("div", "languages").attr("role", "group").label("Language"), Node::child)
}

/// `work` is in calls or cells.
pub fn too_long(work: Option<Figure>) -> Option<String> {
    let words = "«Careful:» this takes more than 10⁸ calls or cells, so it will run for minutes, or far longer.";
    matches!(work?, Figure::Exact(PATIENCE..) | Figure::About { .. }).then(|| words.into())
}

/// Why a program may not be worth running.
fn warning(puzzle: &Puzzle, source: &Source, language: Language, summary: Option<&Summary>) -> Option<String> {
    let calls = summary.and_then(|summary| summary.calls_of(puzzle.method()));
    let work = calls.or_else(|| Some(Figure::Exact(puzzle.pose().table()?.table().cells())));
    too_long(work).or_else(|| too_deep(puzzle.method(), language, source.depth.into()))
}

pub fn too_deep(method: Method, language: Language, depth: u64) -> Option<String> {
    (method == Method::Recursion && language.overflows_at(depth)).then(|| {
        let depth = grouped(depth);
        format!("«Careful:» this goes {depth} calls deep, which may overflow the stack. The memo and the table do not.")
    })
}
