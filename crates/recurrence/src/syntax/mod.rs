//! From text to a tree. Python that a recurrence does not take is refused by name.

mod expressions;
mod lexer;
mod literals;
mod parser;
mod statements;
mod tree;

pub use expressions::{AND, COMPARISON, NOT, OR, SIGN};
pub use statements::{assignments, expression_at, parse};
pub use tree::{Kind, Module, Node};
