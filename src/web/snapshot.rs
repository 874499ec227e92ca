//! What brings a board back after a trap, or after its element has left the page and returned.
//!
//! It is a JavaScript object, so that it outlasts the wasm. The element holds it, and only this file writes it. Its
//! parts are written apart, so that a step does not copy a large board.

use teaching::puzzle::Step;
use wasm_bindgen::prelude::*;

use crate::js::{decoded, get, set};
use crate::shell::{SavedWork, Shell, host};
use crate::wire::encode;

pub struct Snapshot(pub JsValue);

impl Snapshot {
    /// The one part that the shim reads: its `settings` getter gives this while there is no board to ask.
    pub fn settings(&self) -> JsValue {
        get(&self.0, "settings")
    }

    pub fn save_settings(&self, settings: &JsValue) {
        set(&self.0, "settings", settings);
    }

    pub fn save_input(&self, shell: &Shell) {
        set(&self.0, "input", &encode(&shell.host.save(&shell.shared)).into());
        self.save_step(shell.settings().step);
    }

    pub fn save_step(&self, step: Step) {
        set(&self.0, "step", &encode(&step).into());
        set(&self.settings(), "step", &super::results::step(step));
    }

    pub fn save_work(&self, shell: &Shell) {
        set(&self.0, "work", &encode(&shell.save_work()).into());
    }

    pub fn input(&self) -> Option<host::Message> {
        Some(host::Message::Restore(decoded(&get(&self.0, "input"))?, decoded(&get(&self.0, "step"))?))
    }

    pub fn work(&self) -> Option<SavedWork> {
        decoded(&get(&self.0, "work"))
    }
}
