//! Exact counts, and the shorter forms in which they are shown.

mod exact;
mod figure;

pub use exact::{Count, MAX_SAFE_INTEGER, counted, decimal, digit_groups, grouped, log10, ratio};
pub use figure::Figure;

pub use crate::binomial::binomial;
