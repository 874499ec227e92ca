//! A recurrence as a program to take away, which prints the answer.

mod calls;
mod helpers;
mod javascript;
mod operators;
mod plan;
mod python;
mod translator;

pub use javascript::javascript;
pub use python::python;
