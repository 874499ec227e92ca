//! The one vocabulary of attributes, links, JavaScript objects and form fields.

mod authoring;
pub mod brief;
mod choice;
mod entries;
mod error;
mod goal;
pub mod junk;
mod keys;
pub mod limits;
pub mod link;
mod parse;
mod print;
pub mod program;
pub mod read;
mod values;
pub mod weights;

#[cfg(test)]
mod tests;

pub use choice::Choice;
pub use entries::{Entries, Value};
pub use error::{ErrorKind, SettingError};
pub use keys::{Form, KEYS, Key};
pub use print::Field;
pub use values::{Activity, Controls, Settings, Theme, Viewpoint};

pub use crate::puzzle::Printed;
