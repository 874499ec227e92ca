//! Runs code, a slice at a time and with no recursion of its own, and keeps the memo.

mod calls;
mod failures;
mod kinds;
mod memo;
mod quick;
mod shortcuts;
mod state;
mod step;

pub use kinds::Kinds;
pub use memo::{Axis, CellId, Key, Memo};
pub use state::Machine;
