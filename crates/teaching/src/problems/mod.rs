//! The questions on offer. Each owns its facts, and no code outside this folder asks which one it has.

pub mod classic;
pub mod examples;
pub mod exercise;
pub mod facts;
pub mod grid_paths;
pub mod knight_attacks;
pub mod knight_walks;
pub mod question;
pub mod registry;
pub mod solving;
pub mod words;

#[cfg(test)]
mod tests;
