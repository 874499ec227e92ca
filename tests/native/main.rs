//! The tests that look at the crate from outside. Those of its private parts stand beside them in `src/`.

mod layers;
mod reader;
