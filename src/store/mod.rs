//! All that a person has made, as typed records. Each is an item of its own in the browser's storage, so that tabs do not
//! write over one another, and a damaged record spoils no other. docs/formats.md has the format.

pub(crate) mod bundle;
pub(crate) mod draft;
pub(crate) mod first_format;
mod key;
pub(crate) mod record;
mod records;
mod storage;

pub(crate) use key::{FIRST_KEYS, Kind, TAB, digest, fingerprint, is_newer, is_ours};
pub(crate) use records::Records;
pub(crate) use storage::{Fault, Storage};
