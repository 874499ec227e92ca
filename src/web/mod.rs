//! The only code that knows the page.
//!
//! Rust makes no closures for it. Listeners, timers and promises all call the one `relay` function
//! of the shim, with a [`host::Signal`], and that is also where a trap is caught.

mod board;
mod dom;
mod echo;
mod events;
mod files;
mod functions;
mod host;
mod json;
mod notice;
mod outbox;
mod output;
mod page;
mod paint;
mod palette;
mod results;
mod storage;
mod surfaces;
mod tables;
mod values;
mod workbench;
