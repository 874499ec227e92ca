//! Knightly.

pub mod board;
pub mod notation;
