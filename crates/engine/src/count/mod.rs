//! Exact counts, and the shorter forms in which they are shown.

mod estimate;
mod exact;
mod figure;

pub(crate) use estimate::Estimate;
pub use estimate::SideCount;
pub use exact::{Count, MAX_SAFE_INTEGER, counted, decimal, digit_groups, grouped, log10, ratio};
pub use figure::Figure;

pub use crate::binomial::binomial;
