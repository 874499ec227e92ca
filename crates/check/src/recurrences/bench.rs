//! Running a learner's function on a recurrence's inputs.

use super::calling::{Call, Signature, accepts, as_json, has_tuples, written};
use super::problem::{Case, Problem};
use crate::answer::Value as Given;
use crate::bench::{BOARD_STEPS, SETUP_STEPS};
use crate::program;
use crate::report::Report;
use crate::runner::{Batch, Entry, Input, Outcome, Runner};
use crate::source::{Language, Program};

pub struct Bench<'a> {
    pub problem: &'a Problem,
    pub program: Program,
    runner: &'a Runner,
}

#[derive(Clone)]
pub struct Trial {
    pub call: Call,
    pub outcome: Outcome,
}

impl Trial {
    pub fn is_right(&self) -> bool {
        self.outcome.failure.is_none() && accepts(&self.call.expected, &self.outcome.returned)
    }

    pub fn has_value(&self) -> bool {
        self.is_right() || Given::read(&self.outcome.returned).number().is_some_and(|it| !it.is_nan())
    }

    /// A large input may be to blame for being stopped, and a small one is not.
    pub fn has_failed(&self) -> bool {
        !self.is_right() && (self.call.case.is_small || !self.outcome.was_stopped())
    }
}

impl<'a> Bench<'a> {
    pub async fn new(
        problem: &'a Problem,
        code: &str,
        language: Language,
        runner: &'a Runner,
    ) -> Result<Self, Box<Report>> {
        Ok(Self { problem, program: program::read(code, language, false, runner).await?, runner })
    }

    pub fn written(&self, signature: &Signature, call: &Call) -> String {
        written(&signature.name, &call.arguments, self.program.language)
    }

    pub fn entry(&self, &Signature { function, .. }: &Signature) -> Entry {
        let outline = &self.program.outline;
        Entry {
            function: Some(function),
            statements: outline.needed_by(&outline.functions[function]),
            ..Entry::default()
        }
    }

    pub fn input(&self, Call { arguments, case, .. }: &Call) -> Input {
        Input {
            values: arguments.iter().filter_map(as_json).collect(),
            squares: arguments.iter().map(has_tuples).collect(),
            steps: self.program.language.step_factor() * (BOARD_STEPS + 5 * case.steps),
            ..Input::default()
        }
    }

    pub async fn run(&self, signature: &Signature, cases: &[Case], keeps_state: bool, progress: f32) -> Vec<Trial> {
        let mut calls: Vec<Call> = Vec::new();
        for call in cases.iter().filter_map(|case| signature.call(self.problem, case)) {
            calls.extend(calls.iter().all(|known| known.arguments != call.arguments).then_some(call));
        }
        let (inputs, setup) =
            (calls.iter().map(|call| self.input(call)).collect(), self.program.language.step_factor() * SETUP_STEPS);
        let batch = Batch { entry: &self.entry(signature), inputs, setup, keeps_state, progress, record: None };
        calls.into_iter().zip(self.runner.run(batch).await).map(|(call, outcome)| Trial { call, outcome }).collect()
    }
}
