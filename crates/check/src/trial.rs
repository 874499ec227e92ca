//! Running a call on boards, and marking what came of each.

use crate::call::Call;
use crate::case::Case;
use crate::runner::{Batch, Fault, Outcome, Runner};
use crate::source::Language;
use crate::tasks::Task;
use crate::value::{Answer, Value};

#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    pub answer: Answer,
    pub outcome: Outcome,
    /// As the code wrote it, and as it is understood.
    pub got: String,
    pub value: Value,
}

impl Trial {
    pub fn new(task: &Task, call: &Call, case: Case, outcome: Outcome) -> Self {
        let got = if outcome.failure.is_some() { String::new() } else { call.read(&outcome) };
        Self { answer: task.answer(&case, call.whether), value: Value::read(&got), got, case, outcome }
    }

    pub fn is_right(&self) -> bool {
        self.answer.accepts(&self.value)
    }

    /// Whether it gave something of the kind that was asked for.
    pub fn has_value(&self) -> bool {
        self.is_right() || self.value.number().is_some()
    }

    /// Whether it was stopped for taking too much, which a large board may be to blame for.
    pub fn was_stopped(&self) -> bool {
        matches!(self.outcome.fault(), Some(Fault::Time | Fault::Depth | Fault::Memory | Fault::Crash))
    }

    /// Whether it ended its batch, and took long to.
    pub fn was_costly(&self) -> bool {
        self.was_stopped() && self.outcome.fault() != Some(Fault::Depth)
    }

    /// Whether the code has no excuse: neither the board's size nor the answer's.
    pub fn is_wrong(&self) -> bool {
        !self.is_right() && !self.was_stopped() && !self.answer.is_huge()
    }
}

/// How long a board may take.
#[derive(Clone, Copy)]
pub enum Patience {
    /// For a call that may be the wrong one, or a board that need not finish.
    Brief,
    Full,
}

/// The code, and the question that it is to answer.
pub struct Bench {
    pub runner: Runner,
    pub task: &'static Task,
    pub language: Language,
}

impl Bench {
    pub async fn run(&self, call: &Call, cases: Vec<Case>, patience: Patience, progress: f32) -> Vec<Trial> {
        let ms = match (patience, self.language) {
            (Patience::Brief, Language::JavaScript) => 100,
            (Patience::Brief, Language::Python) => 200,
            (Patience::Full, Language::JavaScript) => 500,
            (Patience::Full, Language::Python) => 1_500,
        };
        let inputs = cases.iter().map(|case| call.input(case)).collect();
        let outcomes = self.runner.run(Batch { entry: &call.entry, inputs, ms, progress }).await;
        cases.into_iter().zip(outcomes).map(|(case, outcome)| Trial::new(self.task, call, case, outcome)).collect()
    }

    /// A board that runs out of time is tried once more, as the browser may have been busy with something else.
    pub async fn run_fairly(&self, call: &Call, cases: Vec<Case>, progress: f32) -> Vec<Trial> {
        let mut trials: Vec<Trial> = Vec::new();
        loop {
            let more = self.run(call, cases[trials.len()..].to_vec(), Patience::Full, progress).await;
            let is_second_try = more.len() == 1 && !trials.is_empty();
            let is_late = more.last().is_some_and(|trial| trial.outcome.fault() == Some(Fault::Time));
            trials.extend(more);
            if !is_late || is_second_try || trials.len() == 1 {
                return trials;
            }
            trials.pop();
        }
    }
}
