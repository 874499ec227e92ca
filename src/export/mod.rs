//! What leaves the app: text to copy and files to save.

pub(crate) mod handout;
pub(crate) mod output;
mod page;
pub mod share;
pub mod svg;
pub mod tables;
pub mod worksheet;

#[cfg(test)]
mod tests;

pub use output::Destination;
pub(crate) use output::Export;
