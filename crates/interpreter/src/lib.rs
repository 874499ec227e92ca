//! Runs the code that `knightly-recurrence` compiles. It is a crate of its own so that it alone is built for speed.

pub mod code;
pub mod error;
pub mod limits;
pub mod machine;
pub mod value;
