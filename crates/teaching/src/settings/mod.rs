//! The one vocabulary of attributes, links, JavaScript objects and form fields.

mod authoring;
pub mod brief;
mod choice;
mod error;
pub mod junk;
mod keys;
pub mod limits;
pub mod link;
mod parse;
mod print;
pub mod program;
pub mod read;
mod value;
mod values;
pub mod weights;

#[cfg(test)]
mod tests;

pub use choice::Choice;
pub use error::{ErrorKind, SettingError};
pub use keys::{Form, KEYS, Key};
pub use print::Field;
pub use value::{Entries, Value};

pub use crate::puzzle::Printed;
pub use values::{Activity, Settings, Viewpoint};
pub use values::{Controls, Theme};
