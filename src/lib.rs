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
//! Programs should call what stands at this root. The modules stay for the programs that use them already.

#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "the wasm's lints see every caller"))]

mod math;

mod product;

mod binomial;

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

mod play;

pub mod problems;

mod config;

mod api;

pub mod draw;

mod html;

pub mod export;

mod state;

mod ui;

mod activities;

mod dialogs;

mod shell;

#[cfg(any(test, target_arch = "wasm32"))]
mod wire;

#[cfg(target_arch = "wasm32")]
mod js;

mod huge;

#[cfg(target_arch = "wasm32")]
mod web;

mod compat;

#[cfg(test)]
mod testing;

pub use api::{grid_traveler, knightly_number, knights_attack, solution, solve};
pub use config::SettingError;
pub use count::Count;
pub use lesson::{Answer, Best, Solution};

#[allow(deprecated)]
pub use compat::view;
#[allow(deprecated)]
pub use compat::{app, markup, root::read_settings, settings};
