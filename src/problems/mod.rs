//! The questions on offer. Each owns its facts, and no code outside this folder asks which one it has.

pub(crate) mod classic;
pub(crate) mod examples;
pub(crate) mod exercise;
pub(crate) mod facts;
pub mod grid_paths;
pub mod knight_attacks;
pub mod knight_walks;
pub(crate) mod question;
pub(crate) mod registry;
pub(crate) mod solving;
pub(crate) mod words;

#[cfg(test)]
mod tests;

pub use crate::lesson::sheets::{MAX_SHEET_CELLS, Sheet};

#[allow(deprecated)]
pub use crate::compat::problems::{
    REGISTRY, answer, of, question, sheet_cells, sheets, spreadsheets_would_round, summary,
};
