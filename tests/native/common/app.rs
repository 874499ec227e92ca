//! A board with no browser: messages go in, and its work is done on the spot.

use knightly::app::layout::Point;
use knightly::app::work::Desk;
use knightly::app::{Action, Effect, Field, Message, Phase, Pointer, State, Surface, update};
use knightly::board::Square;
use knightly::settings::link;

pub struct App {
    pub state: State,
    desk: Desk,
    /// Every effect so far but the work.
    pub effects: Vec<Effect>,
}

impl App {
    pub fn open(hash: &str) -> Self {
        let state = State::new("https://example.edu/knightly/".into(), 7);
        let mut app = Self { state, desk: Desk::default(), effects: Vec::new() };
        app.send(Message::Resized(Surface::Board, Point::new(520.0, 520.0)));
        app.send(Message::Resized(Surface::Tree, Point::new(520.0, 240.0)));
        app.send(Message::OpenLink { linked: link::read(hash), keep_looks: false });
        app
    }

    pub fn send(&mut self, message: Message) {
        for effect in update(&mut self.state, message) {
            match effect {
                Effect::Start(job, request) => {
                    let reply = self.desk.start(*request).advance(u64::MAX).unwrap();
                    self.send(Message::Reply(job, reply));
                }
                other => self.effects.push(other),
            }
        }
    }

    pub fn act(&mut self, action: Action) {
        self.send(Message::Act(action));
    }

    pub fn type_into(&mut self, field: Field, text: &str) {
        self.send(Message::Type(field, text.into()));
    }

    /// Sets attributes; an empty value removes one.
    pub fn configure(&mut self, attributes: &[(&str, &str)]) {
        let entries = attributes.iter().map(|&(name, value)| (name.into(), (!value.is_empty()).then(|| value.into())));
        self.send(Message::Configure { entries: entries.collect(), replace: false });
    }

    /// Presses on the first square, moves through the rest, and lets go.
    pub fn stroke(&mut self, squares: &[(u32, u32)]) {
        let phases = std::iter::once(Phase::Down).chain(std::iter::repeat(Phase::Move));
        for (&(row, col), phase) in squares.iter().zip(phases).chain(squares.last().zip(Some(Phase::Up))) {
            let at = self.state.layout().rect(Square::new(row, col)).centre();
            self.send(Message::Pointer(Surface::Board, Pointer { id: 1, phase, at, touch: false, pans: false }));
        }
    }

    pub fn link(&self) -> String {
        link::write(&self.state.settings)
    }

    pub fn digits(&self) -> &str {
        &self.state.work.summary.as_ref().unwrap().digits
    }
}
