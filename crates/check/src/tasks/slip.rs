//! Known mistakes, and how one is recognised.

use crate::case::Case;
use crate::trial::Trial;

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
    /// For a mistake whose values depend on more than can be listed: it is known by the boards on which it fails.
    Where(fn(&[Trial]) -> bool),
}

/// Whether a version has the choice of this number.
pub fn has(version: u32, choice: u32) -> bool {
    version >> choice & 1 == 1
}

pub const SWAPPED: Slip = Slip {
    name: "rows-columns-swapped",
    words: "rows and columns are mixed up, so it is right only where the board is square",
    sign: Sign::Where(|trials| {
        let (square, oblong): (Vec<&Trial>, Vec<&Trial>) = trials.iter().partition(|it| it.case.rows == it.case.cols);
        let open = || oblong.iter().filter(|trial| trial.answer.number() > 0.0);
        square.iter().any(|trial| trial.case.rows > 2)
            && square.iter().all(|trial| trial.is_right())
            && 3 * open().filter(|trial| !trial.is_right()).count() > open().count()
    }),
};

pub const LOST_PRECISION: Slip = Slip {
    name: "lost-precision",
    words: "it works in floating point, which rounds, where whole numbers would be exact",
    sign: Sign::Where(|trials| {
        let is_near =
            |trial: &Trial| trial.value.number().is_some_and(|it| (it / trial.answer.number() - 1.0).abs() < 1e-9);
        trials.iter().filter(|trial| trial.is_wrong()).all(is_near)
    }),
};

impl Slip {
    pub fn fits(&self, trials: &[Trial]) -> bool {
        let Sign::Like(versions, solve) = self.sign else {
            return matches!(self.sign, Sign::Where(fits) if fits(trials));
        };
        let mut told: Vec<&Trial> = trials.iter().filter(|it| it.has_value() && !it.answer.is_huge()).collect();
        // Most versions are ruled out by the first wrong value.
        told.sort_by_key(|trial| trial.is_right());
        let explains = |version| {
            let given = |trial: &Trial| Some(solve(&trial.case, version)).filter(|given| !given.is_nan());
            told.iter().all(|trial| given(trial).is_none_or(|given| trial.answer.is_matched(&trial.value, given)))
                && told.iter().any(|it| !it.is_right() && given(it).is_some_and(|given| given != it.answer.number()))
        };
        (0..versions).any(explains)
    }
}
