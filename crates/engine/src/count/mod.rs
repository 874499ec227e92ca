//! Exact counts, and the shorter forms in which they are shown.

mod estimate;
mod exact;
mod figure;
mod float;

pub use estimate::{Estimate, SideCount};
pub use exact::{Count, MAX_SAFE_INTEGER, counted, decimal, digit_groups, grouped, log10, ratio};
pub use figure::Figure;
pub use float::float_text;

pub use crate::binomial::binomial;
