//! What was released keeps compiling and behaving. See README.md.

mod links;
mod program;
