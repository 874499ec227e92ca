//! The board's methods, as `js/element/` calls them.

use engine::board::Square;
use teaching::settings::{Settings, link};
use wasm_bindgen::prelude::*;
use web_sys::{DomRect, ShadowRoot};

use super::board::Board;
use super::page::Page;
use super::{results, values};
use crate::activities::{briefing, explore};
use crate::js::{decoded, set};
use crate::shell::{Message, host};
use crate::state::command::{Command, Panel};
use crate::wire::decode;
use teaching::practice::nearness::{LOSES, TRUTHS};

#[wasm_bindgen]
impl Board {
    /// Puts the board's elements into a shadow root, to be drawn. `whole_page` also gives it what is pasted outside it.
    pub fn mount(&mut self, root: ShadowRoot, whole_page: bool) {
        self.ask_for_owner();
        self.page = Page::new(root, self.shim.clone(), whole_page);
        self.page.iter_mut().for_each(|page| page.patch(&self.shell));
    }

    pub fn draw(&mut self) {
        self.flush();
    }

    /// Applies settings from the host. Without `replace`, only those that are named change.
    pub fn configure(&mut self, settings: &JsValue, replace: bool) {
        let change = if replace { host::Message::Replace } else { host::Message::Amend };
        self.dispatch_from_host(values::changes(settings).map_or_else(host::Message::Refused, change));
    }

    /// `link` is a hash, or what `readLink` made of one.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, link: &JsValue, whole_page: bool) {
        if let Some(linked) = link.as_string().map(|hash| link::read(&hash)).or_else(|| decoded(link)) {
            self.dispatch_from_host(if whole_page {
                host::Message::Address(linked)
            } else {
                host::Message::Link(linked)
            });
        }
    }

    /// Says whether long settings are being read for this board.
    #[wasm_bindgen(js_name = setReading)]
    pub fn set_reading(&mut self, is_reading: bool) {
        self.dispatch_from_host(host::Message::Reading(is_reading));
    }

    /// Makes this new board what the snapshot says that the last one was.
    pub fn restore(&mut self) {
        let (input, work) = (self.snapshot.input(), self.snapshot.work());
        if let Some(input) = input {
            self.dispatch_from_host(input);
        }
        if let Some(work) = work {
            let effects = self.shell.restore_work(work);
            self.accept(effects);
            self.flush();
        }
    }

    pub fn play(&mut self) {
        self.dispatch(Message::Autoplay(true));
    }

    pub fn pause(&mut self) {
        self.dispatch(Message::Autoplay(false));
    }

    /// A clicker's step forward, which is a long one if only a few `presses` are left to reach the end in. Says whether
    /// there was a step to take.
    #[wasm_bindgen(js_name = takeStep)]
    pub fn take_step(&mut self, presses: u32) -> bool {
        let before = self.shell.settings().step;
        if self.shell.shared.is_steppable() && !self.shell.shared.predicting {
            self.dispatch(Message::Explore(explore::Message::Hurry(presses)));
            self.dispatch(Message::Explore(explore::Message::Forward));
        }
        self.shell.settings().step != before
    }

    #[wasm_bindgen(js_name = openBuilder)]
    pub fn open_builder(&mut self) {
        self.dispatch(Message::Command(Command::Open(Panel::Lessons)));
    }

    /// Makes a prediction, if one is awaited, so that the board can be measured as it is afterwards.
    #[wasm_bindgen(js_name = predictAnything)]
    pub fn predict_anything(&mut self) {
        for guess in ["1", LOSES, TRUTHS[0]] {
            if self.shell.shared.predicting {
                self.dispatch(Message::Briefing(briefing::Message::PredictWord(guess)));
            }
        }
    }

    pub fn reply(&mut self, job: u32, reply: &[u8]) {
        self.dispatch(Message::Reply(job, decode(reply)));
    }

    pub fn progress(&mut self, job: u32, fraction: f32) {
        self.dispatch(Message::Progress(job, fraction));
    }

    pub fn settings(&self) -> JsValue {
        // Without the viewpoint, as a page may set these again with a smaller size.
        let settings = results::settings(self.shell.settings(), &self.packer);
        if let Some(draft) = self.shell.draft() {
            set(&settings, "code", &draft.into());
        }
        settings
    }

    pub fn link(&self) -> String {
        link::write(&self.shell.shared.settings_with_viewpoint())
    }

    /// The part of the link that changes without an event.
    pub fn viewpoint(&self) -> String {
        link::write(&Settings { viewpoint: self.shell.shared.viewpoint(), ..Settings::default() })
    }

    pub fn step(&self) -> JsValue {
        results::step(self.shell.settings().step)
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
        let (square, size) = (Square::new(row as u32, col as u32), self.shell.shared.size());
        if f64::from(square.row) != row || f64::from(square.col) != col || !size.contains(square) {
            return Err(js_sys::RangeError::new(&format!(
                "squareRect takes a row and a column from 0,0 to {}.",
                size.corner()
            ))
            .into());
        }
        if self.page.as_ref().is_some_and(|page| !page.resized(&self.shell).is_empty()) {
            self.flush();
        }
        Ok(self.page.as_ref().and_then(|page| page.client_rect(self.shell.shared.layout().rect(square), &self.shell)))
    }
}
