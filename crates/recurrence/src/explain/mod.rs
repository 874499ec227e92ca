//! How a cell got its value. It is run again, with every cell that it reads at hand, and watched.

mod formula;
mod options;
mod terms;
mod traceback;
mod watcher;
mod working;

pub use formula::Part;
pub use options::{Alternative, Plan};
pub use traceback::Traceback;
pub use working::{Choice, Used, Working, is_void};
