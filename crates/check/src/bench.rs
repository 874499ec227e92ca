//! Running a call on boards.

use crate::call::Call;
use crate::case::Case;
use crate::runner::{Batch, Fault, Input, Runner};
use crate::secret::Secret;
use crate::source::Language;
use crate::tasks::Task;
use crate::trial::Trial;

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
    pub secret: Secret,
}

impl Bench {
    pub async fn run(&self, call: &Call, cases: Vec<Case>, patience: Patience, progress: f32) -> Vec<Trial> {
        let steps = match (patience, self.language) {
            (Patience::Brief, Language::JavaScript) => 2_000_000,
            (Patience::Brief, Language::Python) => 500_000,
            (Patience::Full, Language::JavaScript) => 30_000_000,
            (Patience::Full, Language::Python) => 10_000_000,
        };
        let inputs = cases.iter().map(|case| call.input(case));
        let inputs = inputs.map(|input| Input { constants: input.values.clone(), steps, ..input }).collect();
        let batch = Batch { entry: &call.entry, inputs, setup: 30_000_000, keeps_state: false, progress };
        let outcomes = self.runner.run(batch).await;
        cases.into_iter().zip(outcomes).map(|(case, outcome)| self.task.trial(call, case, outcome)).collect()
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
