//! A host for `app::State` that does its work on the spot. It shares nothing with the other tests, which may change.

use knightly::app::layout::Point;
use knightly::app::work::Desk;
use knightly::app::{Action, Effect, Field, Message, Phase, Pointer, State, Surface, update};
use knightly::board::{End, Square};
use knightly::count::{Count, Figure};
use knightly::draw::Palette;
use knightly::job::finish;
use knightly::lesson::{Answer, Frame, Timeline};
use knightly::markup::{Element, Node};
use knightly::settings::{Puzzle, Settings, link};
use knightly::{problems, view};

pub const HOME: &str = "https://example.edu/knightly/";
/// 10 paths, in 12 steps.
pub const GRID: &str = "problem=grid&size=3x4";
/// 21 walks.
pub const KNIGHT: &str = "size=8&start=5,2&target=4,4&moves=3";
/// Two pairs, which share 1,2.
pub const ATTACKS: &str = "problem=attacks&size=4x4&knights=0,0+1,2+3,3";

pub fn settings(hash: &str) -> Settings {
    knightly::read_settings(&link::read(hash).unwrap()).unwrap_or_else(|error| panic!("{hash}: {error}"))
}

pub fn puzzle(hash: &str) -> Puzzle {
    settings(hash).puzzle
}

pub fn answer(puzzle: &Puzzle) -> Answer {
    finish(async |meter| problems::answer(puzzle, meter).await)
}

pub fn big(number: u64) -> Count {
    number.into()
}

pub fn at(row: u32, col: u32) -> Square {
    Square::new(row, col)
}

pub fn end(row: u32, col: u32) -> End {
    End::At(at(row, col))
}

pub fn figure(frame: &Frame, square: Square) -> Option<Figure> {
    *frame.figures.get(frame.window.index(square)?)?
}

/// A node's element, and all beneath it.
pub fn elements(node: &Node) -> Vec<&Element> {
    std::iter::once(&*node.0).chain(node.0.children.iter().flat_map(elements)).collect()
}

pub struct Host {
    pub state: State,
    desk: Desk,
}

impl Host {
    pub fn open(hash: &str) -> Self {
        let mut host = Self { state: State::new(HOME.into(), 7), desk: Desk::default() };
        host.send(Message::Resized(Surface::Board, Point::new(600.0, 600.0)));
        host.send(Message::Resized(Surface::Tree, Point::new(600.0, 300.0)));
        host.send(Message::OpenLink { linked: link::read(hash), keep_looks: false });
        host
    }

    /// Gives every effect that follows, but for the work.
    pub fn send(&mut self, message: Message) -> Vec<Effect> {
        let effects = update(&mut self.state, message);
        self.carry_out(effects)
    }

    pub fn carry_out(&mut self, effects: Vec<Effect>) -> Vec<Effect> {
        let mut others = Vec::new();
        for effect in effects {
            match effect {
                Effect::Start(job, request) => {
                    let reply = self.desk.start(*request).advance(u64::MAX).unwrap();
                    others.extend(self.send(Message::Reply(job, reply)));
                }
                other => others.push(other),
            }
        }
        others
    }

    pub fn act(&mut self, action: Action) -> Vec<Effect> {
        self.send(Message::Act(action))
    }

    pub fn type_into(&mut self, field: Field, text: &str) {
        self.send(Message::Type(field, text.into()));
    }

    pub fn point(&mut self, phase: Phase, square: Square) {
        let at = self.state.layout().rect(square).centre();
        self.send(Message::Pointer(Surface::Board, Pointer { id: 1, phase, at, touch: false, pans: false }));
    }

    pub fn view(&self) -> Node {
        view::view(&self.state, &Palette::PRINT)
    }

    /// What the view's buttons do.
    pub fn actions(&self) -> Vec<Action> {
        elements(&self.view()).iter().filter_map(|element| element.click).collect()
    }

    /// Presses the button that does this, which the view must have.
    #[track_caller]
    pub fn press(&mut self, action: Action) -> Vec<Effect> {
        assert!(self.actions().contains(&action), "no button for {action:?}");
        self.act(action)
    }

    /// The text in a field of the view.
    pub fn field(&self, field: Field) -> Option<String> {
        let view = self.view();
        let input = elements(&view).into_iter().find(|element| element.field == Some(field))?;
        let value = input.attributes.iter().find(|attribute| attribute.0 == "value");
        Some(value.map(|value| value.1.clone()).unwrap_or_default())
    }

    /// Types into a field, which the view must have.
    #[track_caller]
    pub fn fill(&mut self, field: Field, text: &str) {
        assert!(self.field(field).is_some(), "no field for {field:?}");
        self.type_into(field, text);
        self.send(Message::Commit);
    }

    /// The text of the view's `::part()` of this name.
    pub fn part(&self, name: &str) -> Option<String> {
        let view = self.view();
        let named = |(key, value): &(&str, String)| *key == "part" && value.split(' ').any(|part| part == name);
        let part = elements(&view).into_iter().find(|element| element.attributes.iter().any(named))?;
        Some(part.children.iter().flat_map(elements).map(|element| element.text.as_str()).collect())
    }

    pub fn digits(&self) -> String {
        self.state.answer_digits().unwrap()
    }

    pub fn timeline(&self) -> &Timeline {
        self.state.frame.timeline.as_ref().unwrap()
    }

    pub fn figure(&self, square: Square) -> Option<Figure> {
        figure(&self.state.frame, square)
    }
}
