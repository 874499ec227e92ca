//! Exercises, the questions asked on them, and what a wrong answer shows.

mod exercise;

pub use exercise::exercise;
