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
mod program;
mod question;
mod recurrences;
mod report;
mod runner;
mod search;
mod solutions;
mod source;
mod stale;
mod stepping;
mod tasks;
mod trial;
mod verdict;

#[cfg(test)]
mod tests;

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use recording::Player;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use checking::Request;
use contract::Starter;
use question::Question;
use report::Report;
use runner::{Order, Runner};
use stepping::Stepped;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// What to show before a request has any code: its `starter`, and the `obstacle` to checking it, if there is one.
#[wasm_bindgen]
pub fn brief(request: &str) -> Result<String, String> {
    let (starter, obstacle) = match problem_of(request).as_str() {
        "code" => (stepping::starter(&parsed(request)?).into(), None),
        "recurrence" => recurrences::brief(&parsed(request)?),
        _ => {
            let (request, question) = read(request)?;
            let starter = request.language.map(|language| Starter::new(&question, language).text());
            (starter.unwrap_or_default(), request.obstacle(&question))
        }
    };
    Ok(serde_json::json!({ "starter": starter, "obstacle": obstacle }).to_string())
}

fn parsed<T: DeserializeOwned>(request: &str) -> Result<T, String> {
    serde_json::from_str(request).map_err(|error| error.to_string())
}

fn problem_of(request: &str) -> String {
    let request: serde_json::Value = parsed(request).unwrap_or_default();
    request["settings"]["problem"].as_str().unwrap_or_default().into()
}

fn read(request: &str) -> Result<(Request, Question), String> {
    let request: Request = parsed(request)?;
    let task = tasks::named(&request.settings.question).ok_or("This question has no check.")?;
    let question = Question { task, rules: request.settings.rules(task) };
    Ok((request, question))
}

type Work = Pin<Box<dyn Future<Output = Stepped>>>;

/// One check, or one recorded run, from its request to its report. Requests, orders and replies are JSON.
#[wasm_bindgen]
pub struct Check {
    runner: Runner,
    work: Work,
    player: Option<Player>,
}

#[wasm_bindgen]
impl Check {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Self, String> {
        fn only_a_report(check: impl Future<Output = Report> + 'static) -> Work {
            Box::pin(async { Err(check.await.into()) })
        }
        let runner = Runner::default();
        let work = match problem_of(request).as_str() {
            "code" => return Err("problem=code has no question to check against. Step through it with trace.".into()),
            "recurrence" => only_a_report(recurrences::check(parsed(request)?, runner.clone())),
            _ => read(request).map(|(it, question)| only_a_report(checking::check(it, question, runner.clone())))?,
        };
        Ok(Self { runner, work, player: None })
    }

    pub fn stepping(request: &str) -> Result<Self, String> {
        let runner = Runner::default();
        let work: Work = match problem_of(request).as_str() {
            "code" => Box::pin(stepping::any_code(parsed(request)?, runner.clone())),
            "recurrence" => Box::pin(recurrences::step(parsed(request)?, runner.clone())),
            _ => read(request).map(|(it, question)| Box::pin(stepping::on_a_board(it, question, runner.clone())))?,
        };
        Ok(Self { runner, work, player: None })
    }

    /// Takes the reply to the last order, and gives the next. The report is the last.
    pub fn next(&mut self, reply: String) -> String {
        self.runner.take_reply(reply);
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(Ok((player, report))) => {
                self.player = Some(player);
                Order::Report(&report).json()
            }
            Poll::Ready(Err(report)) => Order::Report(&report).json(),
            Poll::Pending => self.runner.give_order(),
        }
    }

    #[wasm_bindgen(getter, js_name = isRecorded)]
    pub fn is_recorded(&self) -> bool {
        self.player.is_some()
    }

    /// Where it goes wrong, if it does.
    #[wasm_bindgen(getter, js_name = tellingStep)]
    pub fn telling_step(&self) -> Option<f64> {
        Some(self.player.as_ref()?.telling_step()? as f64)
    }

    /// Takes a `Query` from the board's wasm, and gives it a `Recorded`, both by postcard.
    pub fn frame(&self, query: &[u8]) -> Option<Vec<u8>> {
        postcard::to_allocvec(&self.player.as_ref()?.frame(&postcard::from_bytes(query).ok()?)).ok()
    }

    /// The value, the tables and the calls of `Knightly.trace`, as JSON.
    pub fn summary(&self) -> Option<String> {
        serde_json::to_string(&self.player.as_ref()?.recording.summary()).ok()
    }
}
