//! One element's board: it feeds messages to the shell, and carries out the effects.

use std::collections::VecDeque;

use wasm_bindgen::prelude::*;
use web_sys::{DomRect, ShadowRoot};

use super::functions::AT_ONCE;
use super::host::{Host, Signal};
use super::page::Page;
use super::storage::Storage;
use super::{results, values};
use crate::activities::explore;
use crate::export::share::Form;
use crate::huge::packed::{Packer, are_slow_to_read};
use crate::js::{decoded, object, set};
use crate::shell::{Message, Shell, host};
use crate::state::effect::{Effect, Timer};
use crate::state::request::Desk;
use crate::wire::{decode, encode};
use engine::board::Square;
use teaching::puzzle::{Setting, Step};
use teaching::settings::{Field, Settings, link};

#[wasm_bindgen]
pub struct Board {
    shell: Shell,
    desk: Desk,
    packer: Packer,
    host: Host,
    page: Option<Page>,
    is_app: bool,
    storage: Storage,
    /// Whether there is work that has yet to be stored.
    unkept: bool,
    /// The timer of a notice that came before there was a page.
    unsaid: Option<Effect>,
}

#[wasm_bindgen]
impl Board {
    /// `home` is the folder that `knightly.js` came from. The app keeps boards, and an embed only progress.
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, home: String, is_app: bool) -> Self {
        let seed = (js_sys::Math::random() * (1u64 << 53) as f64) as u64;
        Self {
            shell: Shell::new(home, seed),
            desk: Desk::default(),
            packer: Packer::default(),
            host,
            page: None,
            is_app,
            storage: Storage::new(is_app),
            unkept: false,
            unsaid: None,
        }
    }

    /// Puts the board's elements into a shadow root, to be drawn. `whole_page` also gives it what is pasted outside it.
    pub fn mount(&mut self, root: ShadowRoot, whole_page: bool) {
        self.page = Page::new(root, self.host.clone(), whole_page);
        self.page.iter_mut().for_each(|page| page.patch(&self.shell));
    }

    pub fn draw(&mut self) {
        let unsaid = self.unsaid.take();
        self.finish(unsaid.into_iter().collect());
    }

    /// Without `replace`, it changes only the settings that it names.
    pub fn configure(&mut self, settings: &JsValue, replace: bool) {
        let change = if replace { host::Message::Replace } else { host::Message::Amend };
        self.take_settings(values::changes(settings).map_or_else(host::Message::Refused, change));
    }

    /// `link` is a hash, or what `readLink` made of one.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, link: &JsValue, whole_page: bool) {
        if let Some(linked) = link.as_string().map(|hash| link::read(&hash)).or_else(|| decoded(link)) {
            self.take_settings(if whole_page { host::Message::Address(linked) } else { host::Message::Link(linked) });
        }
    }

    /// Says whether long settings are being read for this board.
    #[wasm_bindgen(js_name = awaitSettings)]
    pub fn await_settings(&mut self, awaited: bool) {
        self.take_settings(host::Message::Awaited(awaited));
    }

    pub fn play(&mut self) {
        self.dispatch(vec![Message::Play]);
    }

    pub fn pause(&mut self) {
        self.dispatch(vec![Message::Pause]);
    }

    /// As the player's buttons do. Says whether there was such a step to take.
    #[wasm_bindgen(js_name = takeStep)]
    pub fn take_step(&mut self, forward: bool) -> bool {
        let before = self.shell.settings().step;
        if self.shell.settings().is_steppable() && !self.shell.shared.predicting {
            self.dispatch(vec![Message::Explore(if forward {
                explore::Message::Forward
            } else {
                explore::Message::Back
            })]);
        }
        self.shell.settings().step != before
    }

    /// Takes whatever was relayed: an event, a timer, or the outcome of a promise.
    pub fn handle(&mut self, signal: Signal, payload: JsValue) {
        let Some(page) = &mut self.page else { return };
        if signal == Signal::Keep {
            if let Some(notice) = self.keep() {
                self.dispatch(vec![notice]);
            }
        } else if signal == Signal::Frame {
            page.paint_next_frame();
        } else if page.needs_redrawing(signal) {
            self.draw();
        } else if let Some(message) = page.translate(signal, &payload, &self.shell)
            && self.dispatch(vec![message])
        {
            let event: &web_sys::Event = payload.unchecked_ref();
            event.prevent_default();
            event.stop_propagation();
        }
    }

    pub fn reply(&mut self, job: u32, reply: &[u8]) {
        self.dispatch(vec![Message::Reply(job, decode(reply))]);
    }

    pub fn progress(&mut self, job: u32, fraction: f32) {
        self.dispatch(vec![Message::Progress(job, fraction)]);
    }

    pub fn settings(&self) -> JsValue {
        // Without the sight, as a page may set these again with a smaller size.
        let settings = results::settings(self.shell.settings(), &self.packer);
        if let Some(draft) = self.shell.live.draft() {
            set(&settings, "code", &draft.into());
        }
        settings
    }

    /// What the host gave, with the user's edits over it. Configuring a new board with these makes this one again.
    pub fn given(&self) -> JsValue {
        results::entries(&self.shell.host.entries(self.shell.settings()), &self.packer)
    }

    /// Whether the settings in force are earlier ones than those that were given.
    #[wasm_bindgen(js_name = hasFallenBack)]
    pub fn has_fallen_back(&self) -> bool {
        self.shell.shared.boards.fault.is_some() && self.shell.host.has_given_a_board
    }

    /// Takes back the history and the progress that the host was given to hold.
    pub fn restore(&mut self, memory: &[u8]) {
        let effects = self.shell.restore(decode(memory));
        let mut outward = Vec::new();
        let replies = self.start(effects, &mut outward);
        self.run(replies, &mut outward);
        self.finish(outward);
    }

    pub fn link(&self) -> String {
        link::write(&self.shell.shared.settings_with_viewpoint())
    }

    /// The part of the link that changes without an event.
    pub fn sight(&self) -> String {
        link::write(&Settings { viewpoint: self.shell.shared.viewpoint(), ..Settings::default() })
    }

    pub fn step(&self) -> JsValue {
        match self.shell.settings().step {
            Step::At(step) => (step as f64).into(),
            Step::End => "end".into(),
        }
    }

    pub fn steps(&self) -> JsValue {
        self.shell.frame().timeline.as_ref().map_or(JsValue::NULL, |timeline| (timeline.steps as f64).into())
    }

    /// The result; `undefined` while it is being worked out, and `null` if the user cancelled that.
    pub fn result(&self) -> Result<JsValue, JsValue> {
        match (&self.shell.shared.boards.fault, &self.shell.shared.work.summary) {
            (Some(fault), _) => Err(results::error(fault)),
            (None, Some(summary)) => results::answer(&summary.answer),
            (None, None) => Ok(if self.shell.shared.work.cancelled { JsValue::NULL } else { JsValue::UNDEFINED }),
        }
    }

    #[wasm_bindgen(js_name = squareRect)]
    pub fn square_rect(&mut self, row: f64, col: f64) -> Result<Option<DomRect>, JsValue> {
        let (square, size) = (Square::new(row as u32, col as u32), self.shell.settings().puzzle.size());
        if f64::from(square.row) != row || f64::from(square.col) != col || !size.contains(square) {
            return Err(js_sys::RangeError::new(&format!(
                "squareRect takes a row and a column from 0,0 to {}.",
                size.corner()
            ))
            .into());
        }
        if self.page.as_ref().is_some_and(|page| !page.resized(&self.shell).is_empty()) {
            self.dispatch(Vec::new());
        }
        Ok(self.page.as_ref().and_then(|page| page.client_rect(self.shell.shared.layout().rect(square), &self.shell)))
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
    fn take_settings(&mut self, message: host::Message) {
        let mut outward = Vec::new();
        self.run(vec![Message::Host(message)], &mut outward);
        let (effects, notice) = self.storage.recall(&mut self.shell);
        let mut messages = self.start(effects, &mut outward);
        messages.extend(notice);
        self.run(messages, &mut outward);
        match &self.page {
            Some(page) if are_slow_to_read(&self.shell.settings().puzzle) => {
                page.signal_soon(Signal::Redraw);
                outward.into_iter().for_each(|effect| self.carry_out(effect));
            }
            _ => drop(self.finish(outward)),
        }
    }

    fn run(&mut self, messages: Vec<Message>, outward: &mut Vec<Effect>) {
        let mut queue = VecDeque::from(messages);
        while let Some(message) = queue.pop_front() {
            let effects = self.shell.update(message);
            queue.extend(self.start(effects, outward));
        }
    }

    /// Starts work, and gives the replies that come at once. The other effects are put into `outward`.
    fn start(&mut self, effects: Vec<Effect>, outward: &mut Vec<Effect>) -> Vec<Message> {
        let mut replies = Vec::new();
        for effect in effects {
            match effect {
                Effect::Start(job, request) => match self.desk.begin((*request).clone()).advance(AT_ONCE) {
                    Some(reply) => replies.push(Message::Reply(job, reply)),
                    None => self.host.submit(job, encode(&request)),
                },
                Effect::Stop => self.host.stop(),
                effect if outward.contains(&effect) => {}
                effect => outward.push(effect),
            }
        }
        replies
    }

    /// Gives a notice if that could not be done.
    fn keep(&mut self) -> Option<Message> {
        if std::mem::take(&mut self.unkept) { self.storage.keep(&mut self.shell) } else { None }
    }

    /// Draws, and then carries out the effects.
    fn finish(&mut self, mut outward: Vec<Effect>) -> bool {
        // Drawing may show that a canvas has a new size; more than a few rounds would be a loop.
        for round in 0..4 {
            let Some(page) = &mut self.page else { break };
            self.shell.shared.reduced_motion = page.prefers_reduced_motion();
            page.patch(&self.shell);
            let resized = page.resized(&self.shell);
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
                self.host.emit("knightly-step", object(&[("step", self.step()), ("steps", self.steps())]));
            }
            (Effect::Answered(attempt), _) => self.host.emit("knightly-answer", results::attempt(&attempt)),
            (Effect::Completed(activity, score), _) => {
                let [score, out_of] = score.map(|number| (number as f64).into());
                let mode = Settings { activity, ..Settings::default() }.shown(Field::Setting(Setting::Mode));
                self.host
                    .emit("knightly-complete", object(&[("mode", mode.into()), ("score", score), ("outOf", out_of)]));
            }
            (Effect::Refused(error), _) => {
                let detail = [("message", error.to_string().into()), ("setting", error.setting.as_str().into())];
                self.host.emit("knightly-error", object(&detail));
            }
            (Effect::Left(settings), _) if self.is_app => self.host.left(link::write(&settings)),
            (Effect::Keep, page) => {
                self.host.hold(encode(&self.shell.memory()));
                // In a task of its own, so that storing never delays the drawing.
                self.unkept = true;
                if let Some(page) = page {
                    page.signal_soon(Signal::Keep);
                }
            }
            (Effect::Forget, _) => {
                self.host.hold(encode(&self.shell.memory()));
                self.unkept = false;
                self.storage.forget();
                self.host.forget();
            }
            (Effect::Wake(timer, delay), Some(page)) => page.wake(timer, delay),
            (timer @ Effect::Wake(Timer::Notice, _), None) => self.unsaid = Some(timer),
            (Effect::MeasureFrame, Some(_)) => {
                let share = self.shell.dialogs.share.of(self.shell.settings(), &Form::Iframe);
                if let Some(hash) = share.usable_hash() {
                    self.host.measure(&hash, &share.frame_widths(), &self.host.callback(Signal::Measured));
                }
            }
            (Effect::Focus(place), Some(page)) => page.focus(place),
            (Effect::Reveal(place), Some(page)) => page.reveal(place),
            (Effect::EnterFullScreen, Some(page)) => page.enter_full_screen(),
            (Effect::LeaveFullScreen, Some(page)) => page.leave_full_screen(),
            (Effect::Export(export), Some(page)) => {
                let output = self.shell.output(export, page.palette(), &|| self.host.script());
                if let Some(message) = output.and_then(|output| page.hand_over(output)) {
                    self.dispatch(vec![message]);
                }
            }
            _ => {}
        }
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        self.keep();
    }
}
