//! Every question and example, each with its picture, and a search among them.

use engine::job::finish;
use teaching::problems::Puzzle;
use teaching::problems::examples::examples;
use teaching::problems::facts::{Facts, Topic};
use teaching::problems::registry::{OWN_CODE, classics, questions};
use teaching::settings::{Choice, Settings};
use teaching::steps::{Drawing, Found, Frame, Query, Summary};

use crate::draw::Palette;
use crate::draw::layout::{Camera, Layout, Point};
use crate::draw::picture::Picture;
use crate::html::{Node, Trigger, el};
use crate::state::boards::linked;
use crate::state::command::{Command, Panel};
use crate::state::effect::Place;
use crate::ui::controls::{button, canvas, classed_button, row, text_input};
use crate::ui::solution;

/// The style scales it down.
const PICTURE: Point = Point::new(300.0, 220.0);
/// Code runs only when it is asked to, so a table like its own stands for it.
const CODE_PICTURE: &str = "problem=recurrence&step=10&recurrence=def f(i, j):
  return 1 if i * j == 0 else f(i - 1, j) %2b f(i, j - 1)
f(2, 3)";
const MAX_WORDS: usize = 12;
const LEADING: &str = "On the chessboard";

pub(crate) struct Gallery {
    pub search: String,
    cards: Vec<Card>,
}

struct Card {
    heading: &'static str,
    title: &'static str,
    /// An example tells of itself once it is open.
    about: &'static str,
    /// All that the search looks through.
    words: Vec<String>,
    command: Command,
    settings: Settings,
    found: Option<Found>,
    frame: Frame,
    /// A classic is pictured by its solution.
    drawing: Drawing,
}

fn layout(puzzle: &Puzzle, found: Option<&Found>) -> Layout {
    Layout::headed(puzzle.setup().found(found).size, found, PICTURE, Camera::default())
        .climbing(puzzle.setup().is_stairs)
}

fn words_of(text: &str) -> Vec<String> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_ascii_lowercase)
        .collect()
}

impl Card {
    fn new(heading: &'static str, title: &'static str, link: &str, words: [&str; 2], command: Command) -> Self {
        let settings = linked(link);
        let Settings { puzzle, step, overlay, rolling, .. } = &settings;
        let question = puzzle.pose();
        let Summary { found, headline, .. } =
            finish(async |meter| Some(question.summary(meter)?.await)).unwrap_or_default();
        let (path, window) = (settings.path.clone(), layout(puzzle, found.as_ref()).window());
        let query = Query { step: *step, overlay: *overlay, rolling: *rolling, path, window, ..Query::default() };
        let frame = || finish(async |meter| question.stepper(meter).await.frame(&query, meter).await);
        let frame = if headline.drawing.strips.is_empty() { frame() } else { Frame::default() };
        let words = [title, words[0], words[1], heading, puzzle.facts().label].map(words_of).concat();
        Self { heading, title, about: "", words, command, settings, found, frame, drawing: headline.drawing }
    }

    /// Whether the card has these letters from the start of a word, ignoring gaps: "gridTraveler" is "grid traveler".
    fn has(&self, letters: &str) -> bool {
        (0..self.words.len()).any(|first| self.words[first..].concat().starts_with(letters))
    }

    fn view<M: From<Command>>(&self, palette: &Palette) -> Node<M> {
        let (Self { settings, frame, .. }, found) = (self, self.found.as_ref());
        let picture = Picture {
            path: settings.path.is_some(),
            ..Picture::still(
                settings.puzzle.setup().found(found),
                frame,
                layout(&settings.puzzle, found),
                palette,
                settings.names(),
            )
        };
        classed_button(if self.heading == LEADING { "example leading" } else { "example" }, "", self.command.into())
            .attr("aria-description", self.about)
            .child(match self.drawing.strips.first() {
                Some(strip) => {
                    el("span", "pictured").flag("aria-hidden", true).child(solution::picture(&self.drawing, strip))
                }
                None => canvas(picture.scene()),
            })
            .child(el("b", "").text(self.title))
            .child(el("span", "").flag("aria-hidden", true).text(self.about))
    }
}

impl Gallery {
    pub fn new() -> Self {
        let (usual, others): (Vec<_>, Vec<_>) =
            questions().filter(|it| it.facts().has_board()).partition(|it| it.problem().usual_question() == *it);
        let groups = [(LEADING, usual), (Topic::Classics.heading(), classics().collect()), ("More questions", others)];
        let asked = groups.into_iter().flat_map(|(heading, questions)| {
            questions.into_iter().map(move |question| {
                let (facts, command) = (question.facts(), Command::Choose(Choice::Question(question)));
                let words = [facts.cover.about, facts.cover.aliases];
                Card { about: facts.cover.about, ..Card::new(heading, facts.label, facts.cover.link, words, command) }
            })
        });
        let shown = examples()
            .into_iter()
            .map(|it| Card::new(it.topic.heading(), it.title, it.link, [it.notice, it.aliases], Command::Example(it)));
        let (leading, others): (Vec<_>, Vec<_>) = asked.chain(shown).partition(|card| card.heading == LEADING);
        let (mut recurrences, others): (Vec<_>, Vec<_>) = others.into_iter().partition(|card| card.found.is_some());
        let (Facts { label, cover, .. }, command) = (OWN_CODE.facts(), Command::Choose(Choice::Question(OWN_CODE)));
        let own_code =
            Card::new(Topic::Recurrences.heading(), label, CODE_PICTURE, [cover.about, cover.aliases], command);
        recurrences.push(Card { about: cover.about, ..own_code });
        Self { search: String::new(), cards: [leading, recurrences, others].into_iter().flatten().collect() }
    }

    /// The cards that match the whole phrase, or else the most of its words; and whether they match every word.
    fn found(&self) -> (Vec<&Card>, bool) {
        let mut words = words_of(&self.search);
        words.truncate(MAX_WORDS);
        let phrase = words.concat();
        let score = |card: &Card| words.iter().filter(|word| card.has(word)).count();
        let scores: Vec<usize> =
            self.cards.iter().map(|it| if it.has(&phrase) { usize::MAX } else { score(it) }).collect();
        let best = scores.iter().copied().fold(1, usize::max);
        let has_all = best >= words.len() && scores.contains(&best);
        let is_found = |card: &Card, score| score == best || !has_all && card.title == OWN_CODE.facts().label;
        (self.cards.iter().zip(scores).filter(|it| is_found(it.0, it.1)).map(|it| it.0).collect(), has_all)
    }

    pub fn view<M: From<Command> + 'static>(
        &self,
        typed: fn(String) -> M,
        remembers: bool,
        palette: &Palette,
    ) -> Node<M> {
        let ((found, has_all), mut list) = (self.found(), el("div", "stack"));
        for cards in found.chunk_by(|a, b| a.heading == b.heading) {
            list.push(el("h3", "").text(cards[0].heading));
            list.push(cards.iter().map(|card| card.view(palette)).fold(el("div", "examples"), Node::child));
        }
        let field = text_input("Search the problems", &self.search)
            .attr("id", Place::Search.id())
            .attr("class", "wide")
            .attr("placeholder", "Search, as in “unique paths”")
            .on_input(typed);
        let field = if let ([only], true) = (&found[..], has_all) {
            field.on(Trigger::Enter, only.command.into())
        } else {
            field
        };
        let bar = row()
            .attr("class", "row search")
            .child(field)
            .child(button("Paste a board", Command::Open(Panel::Import)))
            .child_if(remembers, button("My work", Command::Open(Panel::Work)));
        let none = if has_all {
            ""
        } else {
            "No problem has all of those words. Your own code takes a solution to any problem."
        };
        let none = el("p", "hint").attr("role", "status").text(none);
        el("div", "stack problems").child(bar).child(none).child(list)
    }
}
