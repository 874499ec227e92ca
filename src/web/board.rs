//! One element's event loop: a message goes to the shell, the board is drawn once, and then the effects are performed.

use wasm_bindgen::prelude::*;

use super::functions::AT_ONCE;
use super::page::Page;
use super::shim::{Shim, Signal};
use super::snapshot::Snapshot;
use super::storage::{Area, page_path};
use crate::huge::packed::{Packer, are_slow_to_read};
use crate::shell::{Message, Shell, host};
use crate::state::effect::Effect;
use crate::state::request::StepperCache;
use crate::state::runs::personal_seed;
use crate::store::digest;
use crate::wire::encode;

/// Drawing may show that a canvas has a new size, which needs another drawing. More than a few would be a loop.
const MAX_REDRAWS: usize = 3;

#[wasm_bindgen]
pub struct Board {
    pub(super) shell: Shell,
    pub(super) shim: Shim,
    /// `None` until it is mounted.
    pub(super) page: Option<Page>,
    pub(super) snapshot: Snapshot,
    pub(super) packer: Packer,
    /// The effects that wait until the board has been drawn.
    pub(super) pending: Vec<Effect>,
    cache: StepperCache,
}

#[wasm_bindgen]
impl Board {
    /// `home` is the folder that `knightly.js` came from. The app stores boards, and an embed only progress.
    #[wasm_bindgen(constructor)]
    pub fn new(shim: Shim, snapshot: JsValue, home: String, is_app: bool) -> Self {
        let seed = (js_sys::Math::random() * (1u64 << 53) as f64) as u64;
        let mut shell = Shell::new(home, seed);
        if !is_app {
            shell.shared.records.page = page_path();
        }
        Self {
            shell,
            shim,
            page: None,
            snapshot: Snapshot(snapshot),
            packer: Packer::default(),
            pending: Vec::new(),
            cache: StepperCache::default(),
        }
    }

    /// Takes whatever the shim relays: an event, a timer, or the outcome of a promise.
    pub fn handle(&mut self, signal: Signal, payload: JsValue) {
        let Some(page) = &mut self.page else { return };
        if signal == Signal::Persist {
            self.sync_and_draw();
        } else if signal == Signal::Frame {
            page.paint_next_frame();
        } else if page.needs_redrawing(signal) {
            self.flush();
        } else if let Some(message) = page.translate(signal, &payload, &self.shell)
            && self.dispatch(message)
        {
            let event: &web_sys::Event = payload.unchecked_ref();
            event.prevent_default();
            event.stop_propagation();
        }
    }
}

impl Board {
    /// Says whether the message has used up its event.
    pub(super) fn dispatch(&mut self, message: Message) -> bool {
        self.update(message);
        let consumed = self.pending.contains(&Effect::Consumed);
        self.flush();
        consumed
    }

    pub(super) fn dispatch_from_host(&mut self, mut message: host::Message) {
        let personal = message.personal_seed().map(|seed| {
            *seed = personal_seed(&self.shim.learner(), &self.shim.owner()).to_string().as_str().into();
        });
        let is_input = !matches!(message, host::Message::Reading(_));
        self.ask_for_owner();
        self.update(Message::Host(message));
        if personal.is_some() && self.shell.settings().remembers() {
            self.shim.keep_learner();
        }
        if self.shell.awaits_storage() {
            let effects = self.sync();
            self.accept(effects);
        }
        match &self.page {
            // Reading a large board takes most of a task, so it is drawn in the next.
            Some(page) if are_slow_to_read(&self.shell.settings().puzzle) => page.signal_soon(Signal::Redraw),
            _ => self.render(),
        }
        self.perform_pending(is_input);
    }

    /// Tells the shell the board's owner, which follows from the element's attributes and its place on the page.
    pub(super) fn ask_for_owner(&mut self) {
        let effects = self.shell.set_owner(digest(&[&self.shim.owner()]));
        self.shell.shared.is_marked = !self.shim.storage_prefix().is_empty();
        self.shell.shared.is_in_a_lesson = self.shim.is_in_a_lesson();
        self.accept(effects);
    }

    fn sync(&mut self) -> Vec<Effect> {
        self.shell.shared.records.set_clock(js_sys::Date::now() as u64);
        self.shell.sync(&mut Area::of_all_tabs(&self.shim), &mut Area::of_this_tab(&self.shim))
    }

    fn sync_and_draw(&mut self) {
        let effects = self.sync();
        let has_news = effects.contains(&Effect::Redraw);
        self.accept(effects);
        if has_news {
            self.render();
        }
        self.perform_pending(false);
    }

    fn update(&mut self, message: Message) {
        self.shell.shared.records.set_clock(js_sys::Date::now() as u64);
        let effects = self.shell.update(message);
        self.accept(effects);
    }

    /// A job gets a few milliseconds on the spot, and then goes to the worker. Other effects wait for the drawing.
    pub(super) fn accept(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Start(job, request) => match self.cache.begin((*request).clone()).advance(AT_ONCE) {
                    Some(reply) => self.update(Message::Reply(job, reply)),
                    None => self.shim.submit(job, encode(&request)),
                },
                Effect::Stop => self.shim.stop(),
                effect if self.pending.contains(&effect) => {}
                effect => self.pending.push(effect),
            }
        }
    }

    pub(super) fn flush(&mut self) {
        self.render();
        self.perform_pending(false);
    }

    fn render(&mut self) {
        for redraws in 0..=MAX_REDRAWS {
            let Some(page) = &mut self.page else { return };
            self.shell.shared.reduced_motion = page.prefers_reduced_motion();
            page.patch(&self.shell);
            let resized = page.resized(&self.shell);
            if resized.is_empty() || redraws == MAX_REDRAWS {
                return page.paint();
            }
            resized.into_iter().for_each(|message| self.update(message));
        }
    }

    /// The snapshot is saved last, so that settings which have just trapped are not in it. The host's input may have
    /// changed with no effect, as when a refused value is put right.
    fn perform_pending(&mut self, has_new_input: bool) {
        let effects = std::mem::take(&mut self.pending);
        let changed = effects.contains(&Effect::Changed);
        if changed || has_new_input && self.snapshot.settings().is_undefined() {
            self.snapshot.save_settings(&self.settings());
        }
        if changed || has_new_input {
            self.snapshot.save_input(&self.shell);
        } else if effects.contains(&Effect::Stepped) {
            self.snapshot.save_step(self.shell.settings().step);
        }
        effects.into_iter().for_each(|effect| self.perform(effect));
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        if !self.shell.awaits_storage() {
            self.sync();
        }
    }
}
