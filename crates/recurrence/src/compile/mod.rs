//! From a tree to code, and what can be told of the table without running it.

mod calls;
mod compiler;
mod expressions;
mod labels;
mod outline;
mod statements;
mod traits;

pub use outline::Outline;
pub use statements::compile;
pub use traits::Traits;
