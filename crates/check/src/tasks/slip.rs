//! A known mistake, and its sign.

use crate::question::{Case, Leap};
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
    /// So many changes to the question, to one of which the code gives the right answers. Each is told the usual leaps.
    Answers(u32, fn(&Case, &[Leap], u32) -> Case),
    /// For a mistake whose values depend on more than can be listed: it is known by the boards on which it fails.
    Where(fn(&[Trial]) -> bool),
}

/// Whether a version has the choice of this number.
pub fn has(version: u32, choice: u32) -> bool {
    version >> choice & 1 == 1
}
