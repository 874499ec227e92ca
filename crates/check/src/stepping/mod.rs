//! Stepping through code: which call to make, its recorded run, and our own table to hold that against.

mod board;
mod call;
mod own;
mod references;
mod run;
mod typed;

pub use board::on_a_board;
#[cfg(test)]
pub use call::settle;
pub use own::{any_code, starter};
pub use run::{Run, SAMPLES, Stepped, judge, record};
