//! Your code: the draft, and the tables on the board. The editor and the check itself are in `js/check/` and `crates/check/`.

pub(crate) mod draft;
mod sketch;
mod state;
mod view;

pub(crate) use state::{Code, Message, stop_stepping};
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use state::{Run, Tables};
