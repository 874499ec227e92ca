//! Exact counts of knight walks, grid paths and knight attacks, and the browser app that teaches them.
//!
//! ```
//! let answer = knightly::solve(&[("problem", "grid"), ("size", "6x7")])?;
//! assert_eq!(answer.count, 462u32.into());
//!
//! assert_eq!(knightly::knightly_number(8, 3, (5, 2), (4, 4))?, 21u32.into());
//! assert_eq!(knightly::knightly_number(8, 26, (0, 0), (7, 7))?.to_string(), "593741680769005980");
//! # Ok::<(), knightly::SettingError>(())
//! ```
//!
//! Each module uses only those declared before it.

pub mod board;

pub mod count;
pub mod job;

pub mod random;

pub mod notation;

mod effort;

mod puzzle;

pub mod dp;

pub mod lesson;

pub mod practice;

pub mod problems;

mod config;

mod huge;

mod api;

#[allow(deprecated)]
pub mod app;

#[allow(deprecated)]
pub mod draw;

pub mod markup;

#[allow(deprecated)]
pub mod export;

#[allow(deprecated)]
pub mod view;

#[cfg(target_arch = "wasm32")]
#[allow(deprecated)]
mod web;

mod compat;

pub use api::{grid_traveler, knightly_number, knights_attack, solve};
pub use config::SettingError;
pub use count::Count;
pub use lesson::Answer;

#[allow(deprecated)]
pub use compat::{root::read_settings, settings};
