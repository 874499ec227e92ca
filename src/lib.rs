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

#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "the wasm's lints see every caller"))]

mod activities;
mod api;
mod dialogs;
mod draw;
mod editor;
mod export;
mod html;
mod huge;
#[cfg(target_arch = "wasm32")]
mod js;
mod shell;
mod state;
mod store;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod toy_question;
mod ui;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(any(test, target_arch = "wasm32"))]
mod wire;

pub use api::{
    Answer, Best, Detail, Solution, Solved, grid_traveler, knightly_number, knights_attack, solution, solve,
};
pub use engine::count::Count;
pub use engine::table::Value;
pub use engine::{board, count};
pub use teaching::settings::SettingError;

/// Boards as text.
pub mod notation {
    pub mod reader {
        pub use notation::reader::{MAX_TEXT_BYTES, ReadError, Reading, read_board};
    }

    pub mod writer {
        pub use notation::writer::{Format, Mark, write_board};
    }
}
