//! Known mistakes, and how one is recognised.

use super::{Task, common_slips};
use crate::question::{Case, Cell, End};
use crate::trial::Trial;

/// A wrong solution is run only on boards where that is quick, and where floats hold its counts.
const MAX_WORK: u64 = 20_000;
const MAX_ANSWER: f64 = 1e9;

pub struct Slip {
    pub name: &'static str,
    /// A clause, for the learner.
    pub words: &'static str,
    pub sign: Sign,
}

pub enum Sign {
    /// So many versions of a wrong solution, one of which gives just what the code gives. Where a version would throw,
    /// it gives NaN.
    Like(u32, fn(&Case, u32) -> f64),
    /// So many changes to the question, to one of which the code gives the right answers.
    Answers(u32, fn(&Task, &Case, u32) -> Case),
    /// For a mistake whose values depend on more than can be listed: it is known by the boards on which it fails.
    Where(fn(&[Trial]) -> bool),
}

/// Whether a version has the choice of this number.
pub fn has(version: u32, choice: u32) -> bool {
    version >> choice & 1 == 1
}

impl Task {
    /// The mistake that these trials show, if exactly one fits.
    pub fn slip_in(&self, trials: &[Trial]) -> Option<&'static Slip> {
        let finished: Vec<Trial> = trials.iter().filter(|trial| !trial.was_stopped()).cloned().collect();
        if finished.iter().all(Trial::is_right) {
            return None;
        }
        the_only(self.slips_for(trials).filter(|slip| slip.fits(self, &finished)))
    }

    /// The same for one table, which is too little to know a mistake by where it fails.
    pub fn simulated_slip_in(&self, trials: &[Trial]) -> Option<&'static Slip> {
        the_only(self.slips_for(trials).filter(|slip| !matches!(slip.sign, Sign::Where(_)) && slip.fits(self, trials)))
    }

    fn slips_for(&self, trials: &[Trial]) -> impl Iterator<Item = &'static Slip> {
        let is_usual = |Trial { case, .. }: &Trial| {
            let corners = [(0, 0), (case.rows - 1, case.cols - 1)].map(End::Square);
            *case.leaps == *self.usual_leaps()
                && (!self.is_on_a_grid() || [case.start, case.target] == corners)
                && (self.holds == super::Holds::Walls || !case.cells.contains(&Cell::Wall))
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
            Sign::Answers(versions, change) => {
                explains(versions, &|case, version| (task.solve)(&change(task, case, version)).number(), trials)
            }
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
