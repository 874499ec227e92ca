//! The one vocabulary of attributes, links, JavaScript objects and form fields.

mod authoring;
pub(crate) mod brief;
mod choice;
mod error;
mod keys;
pub(crate) mod limits;
pub(crate) mod link;
mod parse;
mod print;
pub(crate) mod program;
pub(crate) mod read;
mod settings;
pub(crate) mod strays;
mod value;
pub(crate) mod weights;

#[cfg(test)]
mod tests;

pub(crate) use choice::Choice;
pub use error::{ErrorKind, SettingError};
pub(crate) use keys::{Form, KEYS, Key};
pub(crate) use print::Field;
pub(crate) use settings::{Activity, Settings, Sight};
pub use settings::{Controls, Theme};
pub use value::{Entries, Printed, Value};
