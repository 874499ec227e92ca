//! Recognising a known mistake by what the code gives.

use super::slip::{Sign, Slip};
use super::{Holds, Task, common_slips};
use crate::question::{Case, Cell, End};
use crate::trial::Trial;

/// A wrong solution is run only on boards where that is quick, and where floats hold its counts.
const MAX_WORK: u64 = 20_000;
const MAX_ANSWER: f64 = 1e9;

impl Task {
    /// The mistake that these trials show, if exactly one fits.
    pub fn slip_in(&self, trials: &[Trial]) -> Option<&'static Slip> {
        let finished: Vec<Trial> = trials.iter().filter(|trial| !trial.was_stopped()).cloned().collect();
        if finished.iter().all(Trial::is_right) {
            return None;
        }
        the_only(self.slips_for(trials).filter(|slip| slip.fits(self, &finished)))
    }

    /// Like [`Task::slip_in`], for a single table, which is too little to know a mistake by where it fails.
    pub fn simulated_slip_in(&self, trials: &[Trial]) -> Option<&'static Slip> {
        the_only(self.slips_for(trials).filter(|slip| !matches!(slip.sign, Sign::Where(_)) && slip.fits(self, trials)))
    }

    fn slips_for(&self, trials: &[Trial]) -> impl Iterator<Item = &'static Slip> {
        let is_usual = |Trial { case, .. }: &Trial| {
            let corners = [(0, 0), (case.rows - 1, case.cols - 1)].map(End::Square);
            *case.leaps == *self.usual_leaps()
                && (!self.is_on_a_grid() || [case.start, case.target] == corners)
                && (self.holds == Holds::Walls || !case.cells.contains(&Cell::Wall))
        };
        let own = if trials.iter().all(is_usual) { self.slips } else { &[] };
        own.iter().chain(common_slips::ALL)
    }
}

fn the_only(mut slips: impl Iterator<Item = &'static Slip>) -> Option<&'static Slip> {
    let first = slips.next()?;
    slips.all(|other| other.name == first.name).then_some(first)
}

impl Slip {
    fn fits(&self, task: &Task, trials: &[Trial]) -> bool {
        match self.sign {
            Sign::Where(fits) => fits(trials),
            Sign::Like(versions, solve) => explains(versions, &solve, trials),
            Sign::Answers(versions, change) => explains(
                versions,
                &|case, version| (task.solve)(&change(case, task.usual_leaps(), version)).number(),
                trials,
            ),
        }
    }
}

fn explains(versions: u32, solve: &dyn Fn(&Case, u32) -> f64, trials: &[Trial]) -> bool {
    let is_plain = |it: &Trial| {
        let answer = it.answer.number();
        it.case.work() <= MAX_WORK && (answer.abs() <= MAX_ANSWER || answer.is_infinite())
    };
    let mut told: Vec<&Trial> = trials.iter().filter(|trial| trial.has_value() && is_plain(trial)).collect();
    // Most versions are ruled out by the first wrong value.
    told.sort_by_key(|trial| trial.is_right());
    (0..versions).any(|version| {
        let given = |trial: &Trial| Some(solve(&trial.case, version)).filter(|given| !given.is_nan());
        told.iter().all(|it| given(it).is_none_or(|given| it.expected.is_matched(&it.given.value, given)))
            && told.iter().any(|it| !it.is_right() && given(it).is_some_and(|given| given != it.answer.number()))
    })
}
