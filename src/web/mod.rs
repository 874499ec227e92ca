//! The only code that knows the page.
//!
//! Rust makes no closures for it. Listeners, timers and promises all call the one `relay` function
//! of the shim, with a [`shim::Signal`], and that is also where a trap is caught.

mod board;
mod dom;
mod double_click;
mod effects;
mod events;
mod files;
mod functions;
mod job_slot;
mod literals;
mod methods;
mod notice;
mod output;
mod page;
mod paint;
mod palette;
mod results;
mod shim;
mod snapshot;
mod storage;
mod surfaces;
mod tables;
mod values;
