//! One client's long job and its cached table, as `js/worker/runner.js` drives them.

use std::cell::RefCell;

use engine::job::Job;
use teaching::problems::solving::memory;
use wasm_bindgen::prelude::*;

use super::functions::AT_ONCE;
use crate::state::budget::Budget;
use crate::state::request::{Reply, Request, StepperCache};
use crate::wire::{decode, encode};

thread_local! {
    static BUDGET: RefCell<Budget> = RefCell::default();
}

#[wasm_bindgen]
#[derive(Default)]
pub struct JobSlot {
    cache: StepperCache,
    waiting: Option<Request>,
    job: Option<Job<Reply>>,
}

#[wasm_bindgen]
impl JobSlot {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Replaces the job under way. With no bytes, there is then none.
    pub fn start(&mut self, request: &[u8]) {
        self.rest();
        self.waiting = (!request.is_empty()).then(|| decode(request));
    }

    /// Begins the job if there is now room for it. Says whether it has begun.
    pub fn admit(&mut self) -> bool {
        let has_room =
            |request: &mut Request| BUDGET.with_borrow_mut(|it| it.admit(&self.cache, memory(&request.puzzle)));
        if let Some(request) = self.waiting.take_if(has_room) {
            self.job = Some(self.cache.begin(request));
        }
        self.waiting.is_none()
    }

    /// Works for a millisecond or two, and gives the reply if that finishes the job.
    pub fn advance(&mut self) -> Option<Vec<u8>> {
        let reply = self.job.as_mut()?.advance(AT_ONCE / 2)?;
        self.rest();
        Some(encode(&reply))
    }

    pub fn progress(&self) -> f32 {
        self.job.as_ref().map_or(0.0, Job::progress)
    }
}

impl JobSlot {
    fn rest(&mut self) {
        self.job = None;
        BUDGET.with_borrow_mut(|budget| budget.rest(&self.cache));
    }
}

impl Drop for JobSlot {
    fn drop(&mut self) {
        BUDGET.with_borrow_mut(|budget| budget.leave(&self.cache));
    }
}
