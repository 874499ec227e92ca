//! The orders that go to whoever runs the code, and the replies.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::outline::Outline;
use crate::report::Report;

const TURNS_AT_ONCE: usize = 25;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Order<'a> {
    Outline(&'a str),
    Run(&'a Batch<'a>),
    /// Lets the page draw, and says how far the check has come.
    Pause(f32),
    Report(&'a Report),
}

impl Order<'_> {
    pub fn json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// The reply ends with the first input that has to be stopped, or ends the interpreter.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Batch<'a> {
    pub entry: &'a Entry,
    pub inputs: Vec<Input>,
    /// The steps that a function's statements may take. A step is a turn of a loop, or a call.
    pub setup: u64,
    /// Whether those run once for all the calls, and not afresh for each.
    pub keeps_state: bool,
    /// How far the check has come, from 0 to 1.
    pub progress: f32,
    pub record: Option<RecordOrder>,
}

/// An order to record each run, and the limits of the recording.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RecordOrder {
    /// The most writes and calls; the most cells, reads and other items in all; and the most reads of one value.
    pub steps: u64,
    pub room: u64,
    pub reads: u64,
    /// Whether the names that a loop carries from turn to turn are recorded, as a table.
    pub follows_names: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Entry {
    /// The function's index in the outline, to call after `statements` have run. With `None`, the whole program runs.
    pub function: Option<usize>,
    /// An expression to work out, in place of a function to call.
    pub call: Option<String>,
    pub statements: Vec<usize>,
    /// The constants whose values in the code are replaced by an input's.
    pub constants: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Input {
    pub values: Vec<serde_json::Value>,
    /// Which of them are squares, or lists of squares.
    pub squares: Vec<bool>,
    pub constants: Vec<serde_json::Value>,
    pub stdin: String,
    pub steps: u64,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Outcome {
    /// The returned value as the language prints it. `items` is its length if it is a list.
    pub returned: String,
    pub items: Option<u64>,
    /// The beginning and the end of the printed output.
    pub printed: String,
    pub flooded: bool,
    pub failure: Option<Failure>,
    pub steps: u64,
    pub setup: u64,
    /// The events of a recorded run, in chunks that are each a JSON list.
    pub events: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Failure {
    pub kind: Fault,
    pub message: String,
    pub line: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fault {
    Syntax,
    /// The code imports a module that is not available.
    Module,
    Exception,
    Depth,
    Memory,
    Steps,
    /// The run's recording is full.
    Limit,
    /// The code took no step for a long time. Only this fault depends on the machine.
    Clock,
    /// The interpreter is gone.
    #[default]
    Crash,
}

impl Outcome {
    pub fn fault(&self) -> Option<Fault> {
        self.failure.as_ref().map(|failure| failure.kind)
    }

    /// Whether it was stopped for taking too much, which a large input may be to blame for.
    pub fn was_stopped(&self) -> bool {
        matches!(self.fault(), Some(Fault::Steps | Fault::Clock | Fault::Depth | Fault::Memory | Fault::Crash))
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Parsed {
    Outline(Outline),
    Failure(Failure),
}

/// Holds the order on its way out, or the reply on its way in.
#[derive(Clone, Default)]
pub struct Runner(Rc<RefCell<String>>);

impl Runner {
    pub fn give_order(&self) -> String {
        self.0.take()
    }

    pub fn take_reply(&self, reply: String) {
        self.0.replace(reply);
    }

    async fn ask<T: DeserializeOwned>(&self, order: Order<'_>) -> Option<T> {
        self.0.replace(order.json());
        let mut has_waited = false;
        std::future::poll_fn(
            |_| if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending },
        )
        .await;
        serde_json::from_str(&self.0.take()).ok()
    }

    pub async fn outline(&self, code: &str) -> Result<Outline, Failure> {
        match self.ask(Order::Outline(code)).await {
            Some(Parsed::Outline(outline)) => Ok(outline),
            Some(Parsed::Failure(failure)) => Err(failure),
            None => Err(Failure::default()),
        }
    }

    /// Pauses once every `TURNS_AT_ONCE` turns of one of the checker's own loops.
    pub async fn pause_at_times(&self, turn: usize, progress: f32) {
        if turn.is_multiple_of(TURNS_AT_ONCE) {
            self.ask::<()>(Order::Pause(progress)).await;
        }
    }

    /// Runs a batch, and returns at least one outcome if it has any input.
    pub async fn run(&self, batch: Batch<'_>) -> Vec<Outcome> {
        if batch.inputs.is_empty() {
            return Vec::new();
        }
        let outcomes: Option<Vec<Outcome>> = self.ask(Order::Run(&batch)).await;
        let crashed = || vec![Outcome { failure: Some(Failure::default()), ..Outcome::default() }];
        outcomes.filter(|outcomes| !outcomes.is_empty()).unwrap_or_else(crashed)
    }
}
