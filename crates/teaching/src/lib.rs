//! The questions, with their settings, steps, practice and play. It describes what to show, and draws nothing.

mod once;
pub mod paths;
pub mod play;
pub mod practice;
pub mod problems;
pub mod puzzle;
pub mod settings;
pub mod steps;

#[cfg(any(test, feature = "testing"))]
pub mod testing;
