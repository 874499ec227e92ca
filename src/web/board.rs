//! One element's board: it feeds messages to the state, and carries out the effects.

use std::collections::VecDeque;

use wasm_bindgen::prelude::*;
use web_sys::{DomRect, ShadowRoot};

use super::errands::{decoded, encode};
use super::functions::AT_ONCE;
use super::page::Page;
use super::{Host, get, results, values};
use crate::app::work::Desk;
use crate::app::{Effect, Message, State, update};
use crate::board::Square;
use crate::export;
use crate::practice::{Attempt, Input};
use crate::settings::{Step, link};

/// About a million squares.
const LARGE_BOARD_WORDS: usize = 16_000;

#[wasm_bindgen]
pub struct Board {
    state: State,
    desk: Desk,
    printer: results::Printer,
    host: Host,
    page: Option<Page>,
}

#[wasm_bindgen]
impl Board {
    /// `home` is the folder that `knightly.js` came from.
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, home: String) -> Self {
        let seed = (js_sys::Math::random() * (1u64 << 53) as f64) as u64;
        Self { state: State::new(home, seed), desk: Desk::default(), printer: Default::default(), host, page: None }
    }

    /// Puts the board's elements into a shadow root, to be drawn. `whole_page` also gives it what is pasted outside it.
    pub fn mount(&mut self, root: ShadowRoot, whole_page: bool) {
        self.page = Page::new(root, self.host.clone(), whole_page);
        self.page.iter_mut().for_each(|page| page.patch(&self.state));
    }

    pub fn draw(&mut self) {
        self.dispatch(Vec::new());
    }

    pub fn configure(&mut self, settings: &JsValue, replace: bool) {
        self.take_settings(match values::changes(settings) {
            Ok(entries) => Message::Configure { entries, replace },
            Err(error) => Message::Refused(error),
        });
    }

    /// `link` is a hash, or what `readLink` made of one.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, link: &JsValue, keep_looks: bool) {
        if let Some(linked) = link.as_string().map(|hash| link::read(&hash)).or_else(|| decoded(link)) {
            self.take_settings(Message::OpenLink { linked, keep_looks });
        }
    }

    /// Says whether long settings are being read for this board.
    #[wasm_bindgen(js_name = awaitSettings)]
    pub fn await_settings(&mut self, awaiting: bool) {
        self.take_settings(Message::AwaitSettings(awaiting));
    }

    pub fn play(&mut self, playing: bool) {
        self.dispatch(vec![Message::Play(playing)]);
    }

    /// Takes whatever was relayed: an event, a timer, or the outcome of a promise.
    pub fn handle(&mut self, tag: &str, payload: JsValue) {
        let Some(messages) = self.page.as_mut().and_then(|page| page.translate(tag, &payload, &self.state)) else {
            return;
        };
        if self.dispatch(messages) {
            let event: &web_sys::Event = payload.unchecked_ref();
            event.prevent_default();
            event.stop_propagation();
        }
    }

    pub fn reply(&mut self, job: u32, reply: &[u8]) {
        self.dispatch(postcard::from_bytes(reply).map(|reply| Message::Reply(job, reply)).into_iter().collect());
    }

    pub fn progress(&mut self, job: u32, fraction: f32) {
        self.dispatch(vec![Message::Progress(job, fraction)]);
    }

    pub fn settings(&self) -> JsValue {
        self.printer.printed(&self.state.settings)
    }

    /// All that `restore` needs to make this board again: the last good settings, and any that were refused.
    pub fn save(&self) -> JsValue {
        results::object(&[("good", self.settings()), ("given", self.printer.given(&self.state.entries()))])
    }

    pub fn restore(&mut self, saved: &JsValue) {
        let given = get(saved, "given");
        if values::settings(&given).is_err() {
            self.configure(&get(saved, "good"), true);
        }
        self.configure(&given, true);
    }

    pub fn link(&self) -> String {
        link::write(&self.state.settings)
    }

    pub fn step(&self) -> JsValue {
        match self.state.settings.step {
            Step::At(step) => (step as f64).into(),
            Step::End => "end".into(),
        }
    }

    pub fn steps(&self) -> JsValue {
        let timeline = self.state.frame.timeline.as_ref().filter(|_| self.state.work.has_frame());
        timeline.map_or(JsValue::NULL, |timeline| (timeline.steps as f64).into())
    }

    /// The result; `undefined` while it is being worked out, and `null` if the user cancelled that.
    pub fn result(&self) -> Result<JsValue, JsValue> {
        match (&self.state.fault, &self.state.work.summary) {
            (Some(fault), _) => Err(results::error(fault)),
            (None, Some(summary)) => Ok(results::answer(&summary.answer)),
            (None, None) => Ok(if self.state.work.cancelled { JsValue::NULL } else { JsValue::UNDEFINED }),
        }
    }

    #[wasm_bindgen(js_name = squareRect)]
    pub fn square_rect(&mut self, row: f64, col: f64) -> Result<Option<DomRect>, JsValue> {
        let (square, size) = (Square::new(row as u32, col as u32), self.state.settings.puzzle.size());
        if f64::from(square.row) != row || f64::from(square.col) != col || !size.contains(square) {
            return Err(js_sys::RangeError::new(&format!(
                "squareRect takes a row and a column from 0,0 to {}.",
                size.corner()
            ))
            .into());
        }
        if self.page.as_ref().is_some_and(|page| !page.resized(&self.state).is_empty()) {
            self.dispatch(Vec::new());
        }
        Ok(self.page.as_ref().and_then(|page| page.client_rect(self.state.layout().rect(square), &self.state)))
    }
}

impl Board {
    /// Runs messages and all that follows from them, then draws once. Says whether the event was used up.
    fn dispatch(&mut self, messages: Vec<Message>) -> bool {
        let mut outward = Vec::new();
        self.run(messages, &mut outward);
        self.finish(outward)
    }

    /// Reading a large board takes most of a task, so it is drawn in the next.
    fn take_settings(&mut self, message: Message) {
        let mut outward = Vec::new();
        self.run(vec![message], &mut outward);
        match &self.page {
            Some(page) if self.state.settings.puzzle.marks.words().len() > LARGE_BOARD_WORDS => {
                page.draw_soon();
                outward.into_iter().for_each(|effect| self.carry_out(effect));
            }
            _ => drop(self.finish(outward)),
        }
    }

    /// Work is started at once; the other effects are put into `outward`.
    fn run(&mut self, messages: Vec<Message>, outward: &mut Vec<Effect>) {
        let mut queue = VecDeque::from(messages);
        while let Some(message) = queue.pop_front() {
            for effect in update(&mut self.state, message) {
                match effect {
                    Effect::Start(job, request) => match self.desk.start((*request).clone()).advance(AT_ONCE) {
                        Some(reply) => queue.push_back(Message::Reply(job, reply)),
                        None => self.host.submit(job, encode(&request)),
                    },
                    Effect::Stop => self.host.stop(),
                    effect if outward.contains(&effect) => {}
                    effect => outward.push(effect),
                }
            }
        }
    }

    /// Draws, and then carries out the effects.
    fn finish(&mut self, mut outward: Vec<Effect>) -> bool {
        // Drawing may show that a canvas has a new size; more than a few rounds would be a loop.
        for round in 0..4 {
            let Some(page) = &mut self.page else { break };
            self.state.reduced_motion = page.prefers_reduced_motion();
            page.patch(&self.state);
            let resized = page.resized(&self.state);
            if resized.is_empty() || round == 3 {
                page.paint();
                break;
            }
            self.run(resized, &mut outward);
        }
        let consumed = outward.contains(&Effect::Consumed);
        outward.into_iter().for_each(|effect| self.carry_out(effect));
        consumed
    }

    fn carry_out(&mut self, effect: Effect) {
        match (effect, &mut self.page) {
            (Effect::Changed, _) => self.host.emit("knightly-change", self.settings()),
            (Effect::Stepped, _) => {
                self.host.emit("knightly-step", results::object(&[("step", self.step()), ("steps", self.steps())]));
            }
            (Effect::Answered(attempt), _) => self.host.emit("knightly-answer", attempt_detail(&attempt)),
            (Effect::Refused(error), _) => {
                let detail = [("message", error.to_string().into()), ("setting", error.setting.as_str().into())];
                self.host.emit("knightly-error", results::object(&detail));
            }
            (Effect::Wake(timer, delay), Some(page)) => page.wake(timer, delay),
            (Effect::Focus(id), Some(page)) => page.focus(id),
            (Effect::Reveal(id), Some(page)) => page.reveal(id),
            (Effect::FullScreen(on), Some(page)) => page.set_full_screen(on),
            (Effect::Export(export), Some(page)) => {
                let output = export::output(export, &self.state, page.palette(), &|| self.host.script());
                if let Some(message) = output.and_then(|output| page.hand_over(output)) {
                    self.dispatch(vec![message]);
                }
            }
            _ => {}
        }
    }
}

fn attempt_detail(attempt: &Attempt) -> JsValue {
    let kind = match attempt.input {
        Input::Squares => "reads",
        Input::Number => "value",
        Input::HitOrCompute => "memo",
        Input::Pairs => "pairs",
    };
    results::object(&[
        ("kind", kind.into()),
        ("question", attempt.question.as_str().into()),
        ("answer", attempt.answer.as_str().into()),
        ("correct", attempt.correct.into()),
        ("diagnosis", attempt.diagnosis.map_or(JsValue::NULL, |diagnosis| diagnosis.words().0.into())),
    ])
}
