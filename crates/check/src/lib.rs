//! Checks a learner's code: it chooses the boards, finds how to call the code, shrinks a failure and names it. It runs
//! nothing itself, but gives orders to whoever drives it.

mod bench;
mod call;
mod candidates;
mod case;
mod causes;
mod checking;
mod comparison;
mod entry;
mod outline;
mod printed;
mod report;
mod runner;
mod search;
mod secret;
mod source;
mod starter;
mod tasks;
mod trial;
mod value;
mod verdict;

#[cfg(test)]
mod tests;

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use wasm_bindgen::prelude::*;

use report::Report;
use runner::{Order, Runner};
use source::Language;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub fn starter(question: &str, in_python: bool) -> Option<String> {
    let language = if in_python { Language::Python } else { Language::JavaScript };
    Some(starter::starter(tasks::named(question)?, language))
}

/// One check, from its request to its report. Requests, orders and replies are JSON.
#[wasm_bindgen]
pub struct Check {
    runner: Runner,
    work: Pin<Box<dyn Future<Output = Report>>>,
}

#[wasm_bindgen]
impl Check {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Self, String> {
        let request: checking::Request = serde_json::from_str(request).map_err(|error| error.to_string())?;
        let task = tasks::named(&request.settings.question).ok_or("This question has no check.")?;
        let runner = Runner::default();
        Ok(Self { runner: runner.clone(), work: Box::pin(checking::check(request, task, runner)) })
    }

    /// Takes the reply to the last order, and gives the next. The report is the last.
    pub fn next(&mut self, reply: String) -> String {
        self.runner.take_reply(reply);
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(report) => Order::Report(&report).json(),
            Poll::Pending => self.runner.give_order(),
        }
    }
}
