//! The calls that the learner has folded or unfolded.
//!
//! By default the calls on the stack are unfolded and the rest folded, and a query's `toggled` inverts that. A toggle
//! therefore applies only while its call is on or off the stack as it was when it was made. Otherwise, unfolding a
//! later call would fold it once the player reached it.

use std::ops::RangeInclusive;

#[derive(Clone, Default)]
pub(crate) struct Folds(Vec<Fold>);

#[derive(Clone, PartialEq, Eq)]
struct Fold {
    /// The steps from the call to its return.
    steps: RangeInclusive<u64>,
    on_stack: bool,
}

impl Folds {
    pub fn toggle(&mut self, steps: RangeInclusive<u64>, now: u64) {
        let fold = Fold { on_stack: steps.contains(&now), steps };
        match self.0.iter().position(|other| *other == fold) {
            Some(at) => _ = self.0.remove(at),
            None => self.0.push(fold),
        }
    }

    /// A step opens again what was folded on the stack.
    pub fn step(&mut self) {
        self.0.retain(|fold| !fold.on_stack);
    }

    pub fn toggled(&self, now: u64) -> Vec<u64> {
        self.0
            .iter()
            .filter(|fold| fold.on_stack == fold.steps.contains(&now))
            .map(|fold| *fold.steps.start())
            .collect()
    }
}
