//! A board with no browser, used through its view as a person would use it.

use std::cell::Cell;
use std::collections::BTreeMap;

use engine::board::Square;
use teaching::play::Position;
use teaching::problems::registry::questions;
use teaching::settings::{Settings, link};
use teaching::steps::Frame;

use crate::activities::explore::Explore;
use crate::activities::practice::Practice;
use crate::draw::Palette;
use crate::draw::layout::Point;
use crate::html::{Node, Surface, Trigger};
use crate::shell::{Live, Message, Shell, host};
use crate::state::effect::Effect;
use crate::state::input::{KeyPress, Phase, Pointer};
use crate::state::request::{Request, StepperCache};
use crate::store::{Fault, Storage};

/// A browser's storage.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Items {
    pub all: BTreeMap<String, String>,
    pub is_full: bool,
}

impl Storage for Items {
    fn keys(&self) -> Result<Vec<String>, Fault> {
        Ok(self.all.keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Option<String> {
        self.all.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        if self.is_full { Err(Fault::Full) } else { Ok(_ = self.all.insert(key.into(), text.into())) }
    }

    fn remove(&mut self, key: &str) {
        self.all.remove(key);
    }
}

/// One clock for all of a test's tabs, on which each message takes a second.
fn now() -> u64 {
    thread_local!(static NOW: Cell<u64> = const { Cell::new(1_800_000_000_000) });
    NOW.replace(NOW.get() + 1_000)
}

pub struct App {
    pub shell: Shell,
    /// The tab's `sessionStorage`.
    pub tab: Items,
    cache: StepperCache,
    /// Every effect so far but the work.
    pub effects: Vec<Effect>,
    /// Work is done on the spot unless this is set. It then waits in `jobs`.
    pub slow: bool,
    pub jobs: Vec<(u32, Request)>,
}

impl App {
    pub fn open(hash: &str) -> Self {
        let shell = Shell::new("https://example.edu/knightly/".into(), 7);
        let mut app = Self {
            shell,
            tab: Items::default(),
            cache: StepperCache::default(),
            effects: Vec::new(),
            slow: false,
            jobs: Vec::new(),
        };
        app.send(Message::Resized(Surface::Board, Point::new(520.0, 520.0)));
        app.send(Message::Resized(Surface::Tree, Point::new(520.0, 240.0)));
        app.send(Message::Host(host::Message::Address(link::read(hash))));
        app
    }

    pub fn send(&mut self, message: impl Into<Message>) {
        self.shell.shared.records.set_clock(now());
        let effects = self.shell.update(message.into());
        self.carry_out(effects);
    }

    /// Syncs with storage, as the browser does after each change in this tab or another.
    pub fn sync(&mut self, shared: &mut Items) {
        self.shell.shared.records.set_clock(now());
        let effects = self.shell.sync(shared, &mut self.tab);
        self.carry_out(effects);
    }

    pub fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Start(job, request) if self.slow => self.jobs.push((job, *request)),
                Effect::Start(job, request) => self.answer((job, *request)),
                other => self.effects.push(other),
            }
        }
    }

    pub fn answer(&mut self, (job, request): (u32, Request)) {
        let reply = self.cache.begin(request).advance(u64::MAX).unwrap();
        self.send(Message::Reply(job, reply));
    }

    /// Answers every job that is waiting, and from then on works on the spot.
    pub fn catch_up(&mut self) {
        self.slow = false;
        std::mem::take(&mut self.jobs).into_iter().for_each(|job| self.answer(job));
    }

    pub fn view(&self) -> Node<Message> {
        self.shell.view(&Palette::PRINT)
    }

    /// Whether a button of this name is there, and can be pressed.
    pub fn offers(&self, name: &str) -> bool {
        self.click_of(name).is_some()
    }

    fn click_of(&self, name: &str) -> Option<Message> {
        let view = self.view();
        let named = |node: &&Node<Message>| node.0.tag == "button" && is_called(node, name);
        all(&view).into_iter().filter(named).find_map(|node| node.0.message(Trigger::Click).cloned())
    }

    /// Opens what a button is kept behind, if need be.
    pub fn press(&mut self, names: &[&str]) {
        for name in names {
            if let Some(opener) = opener_of(name).filter(|_| !self.offers(name)) {
                self.press(&[opener]);
            }
            self.send(self.click_of(name).unwrap_or_else(|| panic!("no “{name}” to press in: {}", self.text())));
        }
    }

    pub fn fill(&mut self, label: &str, text: &str) {
        let view = self.view();
        let mut fields = all(&view).into_iter().filter(|node| attribute(node, "aria-label") == Some(label));
        let input = fields.find_map(|node| node.0.input.as_ref()).unwrap_or_else(|| panic!("no field “{label}”"));
        self.send(input(text.into()));
    }

    pub fn keys(&mut self, surface: Surface, keys: &[&str]) {
        for key in keys {
            let (command, shift) = (key.contains("Ctrl "), key.contains("Shift "));
            let key = key.replace("Ctrl ", "").replace("Shift ", "");
            self.send(Message::Key(KeyPress { key, command, shift, surface: Some(surface) }));
        }
    }

    /// Sets attributes; an empty value removes one.
    pub fn configure(&mut self, attributes: &[(&str, &str)]) {
        let changes = attributes.iter().map(|&(name, value)| (name.into(), (!value.is_empty()).then(|| value.into())));
        self.send(Message::Host(host::Message::Amend(changes.collect())));
    }

    pub fn centre(&self, (row, col): (u32, u32)) -> Point {
        self.shell.shared.layout().rect(Square::new(row, col)).centre()
    }

    pub fn mouse(&mut self, surface: Surface, phase: Phase, at: Point) {
        self.send(Message::Pointer(surface, Pointer { id: 1, phase, at, touch: false, pans: false }));
    }

    pub fn finger(&mut self, id: i32, phase: Phase, at: Point) {
        self.send(Message::Pointer(Surface::Board, Pointer { id, phase, at, touch: true, pans: false }));
    }

    /// Presses on the first square, moves through the rest, and lets go.
    pub fn stroke(&mut self, squares: &[(u32, u32)]) {
        let phases = std::iter::once(Phase::Down).chain(std::iter::repeat(Phase::Move));
        for (&square, phase) in squares.iter().zip(phases).chain(squares.last().zip(Some(Phase::Up))) {
            self.mouse(Surface::Board, phase, self.centre(square));
        }
    }

    pub fn settings(&self) -> &Settings {
        self.shell.settings()
    }

    pub fn frame(&self) -> &Frame {
        self.shell.frame()
    }

    pub fn explore(&self) -> &Explore {
        let Live::Explore(explore) = &self.shell.live else { panic!("not in Explore") };
        explore
    }

    pub fn practice(&self) -> &Practice {
        let Live::Practice(practice) = &self.shell.live else { panic!("not in Practice") };
        practice
    }

    pub fn position(&self) -> &Position {
        let Live::Play(play) = &self.shell.live else { panic!("not in Play") };
        &play.position
    }

    pub fn link(&self) -> String {
        link::write(self.settings())
    }

    pub fn digits(&self) -> &str {
        &self.shell.shared.work.summary.as_ref().unwrap().digits
    }

    /// All the words on the page.
    pub fn text(&self) -> String {
        text_of(&self.view())
    }

    /// The words of the first element that has this attribute.
    pub fn text_with(&self, name: &str, value: &str) -> Option<String> {
        all(&self.view()).into_iter().find(|node| attribute(node, name) == Some(value)).map(text_of)
    }

    /// What a screen reader is told of a square.
    pub fn spoken(&self, (row, col): (u32, u32)) -> String {
        let (view, id) = (self.view(), format!("square-{row}-{col}"));
        let cell = all(&view).into_iter().find(|node| attribute(node, "id") == Some(&id)).unwrap();
        attribute(cell, "aria-label").unwrap().into()
    }
}

fn opener_of(name: &str) -> Option<&'static str> {
    Some(match name {
        "Export" | "Make a lesson" => "Share",
        "First step" | "Last step" | "Move" | "Row" => "Speed and steps",
        "Clear the board" | "Shuffle the numbers" => "More",
        "Compare costs" | "Keep only what is read" => "Code and costs",
        _ if name == "Paste a board" || questions().any(|it| it.facts().label == name) => "Problem",
        _ => return None,
    })
}

pub fn all<M>(node: &Node<M>) -> Vec<&Node<M>> {
    std::iter::once(node).chain(node.0.children.iter().flat_map(all)).collect()
}

pub fn attribute<'a, M>(node: &'a Node<M>, name: &str) -> Option<&'a str> {
    node.0.attributes.iter().find(|attribute| attribute.0 == name).map(|attribute| attribute.1.as_str())
}

fn text_of<M>(node: &Node<M>) -> String {
    all(node).iter().map(|node| node.0.text.as_str()).collect()
}

pub fn first_words<M>(node: &Node<M>) -> Option<&str> {
    let shown = node.0.children.iter().filter(|child| attribute(child, "aria-hidden") != Some("true"));
    Some(node.0.text.as_str()).filter(|text| !text.is_empty()).or_else(|| { shown }.find_map(first_words))
}

/// Whether a node has this name, as its label or else its first words: a method's button goes on to give its calls.
fn is_called<M>(node: &Node<M>, name: &str) -> bool {
    let label =
        attribute(node, "aria-label").map(|label| if label.starts_with("Problem: ") { "Problem" } else { label });
    label.or_else(|| first_words(node)) == Some(name)
}
