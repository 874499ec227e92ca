//! Running code on boards. Its work is counted and not timed, so that a slow machine gives the same verdict.

use crate::contract::Contract;
use crate::question::{Case, Question, Secret};
use crate::runner::{Batch, Input, Outcome, Runner};
use crate::source::Program;
use crate::trial::Trial;

// In Python's steps.
/// The steps allowed for work that is done once, before any board.
pub const SETUP_STEPS: u64 = 10_000_000;
pub const BOARD_STEPS: u64 = 2_000_000;
/// The extra steps allowed for each read that a table makes.
const STEPS_PER_READ: u64 = 20;
/// Code with work to do before each board is given as many boards as take this.
const BATCH_STEPS: u64 = 4_000_000;
const FEWEST_BOARDS: usize = 3;

/// The code, and the question that it is to answer.
pub struct Bench {
    pub runner: Runner,
    pub question: Question,
    pub program: Program,
    pub secret: Secret,
}

/// What the code costs whatever the board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    /// The steps of a call, or of the whole program, on a small board.
    pub overhead: u64,
    /// The steps taken by the top-level statements that run before a function is called.
    pub setup: u64,
    pub keeps_state: bool,
}

impl Bench {
    fn scaled(&self, steps: u64) -> u64 {
        steps * self.program.language.step_factor()
    }

    /// The pace to assume for the first board, before anything is measured.
    pub fn first_pace(&self) -> Pace {
        Pace { overhead: self.scaled(SETUP_STEPS - BOARD_STEPS), ..Pace::default() }
    }

    /// A function whose statements are slow has them run once.
    pub fn pace_after(&self, contract: &Contract, first: &Outcome) -> Pace {
        let keeps_state = contract.constants.is_empty() && first.setup > self.scaled(BATCH_STEPS / 1_000);
        Pace { overhead: first.steps, setup: first.setup, keeps_state }
    }

    /// How many boards one batch may have.
    pub fn most_boards(&self, pace: Pace) -> usize {
        let steps = pace.overhead + if pace.keeps_state { 0 } else { pace.setup };
        usize::try_from(self.scaled(BATCH_STEPS) / steps.max(1)).unwrap_or(usize::MAX).max(FEWEST_BOARDS)
    }

    pub fn is_long(&self, steps: u64) -> bool {
        steps > self.scaled(BATCH_STEPS)
    }

    fn steps(&self, case: &Case, pace: Pace) -> u64 {
        pace.overhead + self.scaled(BOARD_STEPS + STEPS_PER_READ * case.work())
    }

    pub async fn run(&self, contract: &Contract, cases: Vec<Case>, pace: Pace, progress: f32) -> Vec<Trial> {
        let inputs = cases.iter().map(|case| contract.input(case, self.steps(case, pace))).collect();
        self.run_on(inputs, contract, cases, pace, progress).await
    }

    /// A program, with two tests in each input. The trials are of the second.
    pub async fn run_pairs(&self, contract: &Contract, pairs: &[[&Case; 2]], pace: Pace) -> Vec<Trial> {
        let input = |pair: &[&Case; 2]| contract.two_tests(*pair, pair.iter().map(|it| self.steps(it, pace)).sum());
        let cases = pairs.iter().map(|[_, second]| (*second).clone()).collect();
        self.run_on(pairs.iter().filter_map(input).collect(), contract, cases, pace, 0.85).await
    }

    async fn run_on(
        &self,
        inputs: Vec<Input>,
        contract: &Contract,
        cases: Vec<Case>,
        pace: Pace,
        progress: f32,
    ) -> Vec<Trial> {
        let (setup, keeps_state) = (self.scaled(SETUP_STEPS), pace.keeps_state);
        let outcomes =
            self.runner.run(Batch { entry: &contract.entry, inputs, setup, keeps_state, progress, record: None }).await;
        let trial = |(case, outcome)| {
            let answer = (self.question.task.solve)(&case);
            contract.trial(case, answer, outcome)
        };
        cases.into_iter().zip(outcomes).map(trial).collect()
    }
}

/// Picks at most `most` evenly spaced items, always including the last.
pub fn spread<T>(items: Vec<T>, most: usize) -> Vec<T> {
    let (all, most) = (items.len(), most.min(items.len()));
    let is_chosen = |at: usize| (at + 1) * most / all > at * most / all;
    items.into_iter().enumerate().filter(|(at, _)| is_chosen(*at)).map(|(_, item)| item).collect()
}
