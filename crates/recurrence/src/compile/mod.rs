//! From a tree to code, and what can be told of the table without running it.

mod analysis;
mod calls;
mod compiler;
mod expressions;
mod labels;
mod outline;
mod statements;

pub use analysis::Analysis;
pub use outline::Outline;
pub use statements::compile;
