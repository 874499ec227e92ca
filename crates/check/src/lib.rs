//! Checks a learner's code: it settles the contract, tries the boards that it allows, shrinks a failure and names it. It
//! runs nothing itself, but gives orders to whoever drives it.

mod answer;
mod bench;
mod causes;
mod checking;
mod comparison;
mod contract;
mod doubts;
mod outline;
mod printed;
mod probe;
mod question;
mod recurrences;
mod report;
mod runner;
mod search;
mod solutions;
mod source;
mod stale;
mod tasks;
mod trial;
mod verdict;

#[cfg(test)]
mod tests;

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use checking::Request;
use contract::Starter;
use question::Question;
use report::Report;
use runner::{Order, Runner};

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// What to show before a request has any code: its `starter`, and the `obstacle` to checking it, if there is one.
#[wasm_bindgen]
pub fn brief(request: &str) -> Result<String, String> {
    let (starter, obstacle) = if is_of_a_recurrence(request) {
        recurrences::brief(&parsed(request)?)
    } else {
        let (request, question) = read(request)?;
        let starter = request.language.map(|language| Starter::new(&question, language).text());
        (starter.unwrap_or_default(), request.obstacle(&question))
    };
    Ok(serde_json::json!({ "starter": starter, "obstacle": obstacle }).to_string())
}

fn parsed<T: DeserializeOwned>(request: &str) -> Result<T, String> {
    serde_json::from_str(request).map_err(|error| error.to_string())
}

fn is_of_a_recurrence(request: &str) -> bool {
    parsed::<serde_json::Value>(request).is_ok_and(|request| request["settings"]["problem"] == "recurrence")
}

fn read(request: &str) -> Result<(Request, Question), String> {
    let request: Request = parsed(request)?;
    let task = tasks::named(&request.settings.question).ok_or("This question has no check.")?;
    let question = Question { task, rules: request.settings.rules(task) };
    Ok((request, question))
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
        let runner = Runner::default();
        if is_of_a_recurrence(request) {
            return Ok(Self { runner: runner.clone(), work: Box::pin(recurrences::check(parsed(request)?, runner)) });
        }
        let (request, question) = read(request)?;
        Ok(Self { runner: runner.clone(), work: Box::pin(checking::check(request, question, runner)) })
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
