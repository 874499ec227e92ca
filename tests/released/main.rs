//! What was released keeps compiling and behaving. See README.md.

#![allow(deprecated)]

mod links;
mod programs;
mod signatures;
