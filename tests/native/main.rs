//! The tests that need no browser, as one program, which builds several times faster than one for each file.

#![allow(deprecated)]

mod ahead;
mod answers;
mod common;
mod editing;
mod endurance;
mod engine;
mod exports;
mod listings;
mod methods;
mod practice;
mod reader;
mod settings;
mod steps;
