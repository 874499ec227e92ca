//! The classic problems. Each is one file of `problems/`, whose keys are the fields of [`Classic`], with a `[check]`
//! for [`Check`] and a `[proof]` for [`Proof`]. The file's name is its `question`.
//!
//! A *script* is in the language of recurrences, but needs no table. The inputs are set before its first line, and its
//! last line is its result.

mod dealing;
mod drawing;
mod format;

pub use dealing::{Dealer, rewritten};
pub use drawing::{Drawing, Piece, Strip};
pub use format::{CHECKS, CLASSICS, Check, Classic, Greedy, Judge, PROOFS, Proof, Rule, Slip};
