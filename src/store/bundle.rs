//! Many records in one text: a saved file, or what a tab keeps for itself.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::key::{APP, VERSION};
use super::record::Record;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Bundle {
    pub records: BTreeMap<String, Record>,
    /// How many others could not be read.
    pub damaged: usize,
}

#[derive(Serialize, Deserialize)]
struct File<R> {
    /// The format's version.
    knightly: u64,
    records: R,
}

impl Bundle {
    /// Takes a record, unless it is damaged or its key is not of its kind.
    pub(super) fn add(&mut self, key: String, record: Option<Record>) {
        match record.filter(|record| record.suits(&key)) {
            Some(record) => _ = self.records.insert(key, record),
            None => self.damaged += 1,
        }
    }

    /// Adds one of the app's records, if there is one.
    pub fn put(&mut self, name: &str, record: Option<Record>) {
        self.records.extend(record.map(|record| (record.content.kind().key(APP, name), record)));
    }

    pub fn read(text: &str) -> Result<Self, &'static str> {
        let file: File<&RawValue> = serde_json::from_str(text).map_err(|error| match error.is_eof() {
            true => "This file is empty, or was cut short.",
            false => "This is not a file of saved work. Choose the one that “Save as a file” made.",
        })?;
        if file.knightly > VERSION {
            return Err("A newer Knightly saved this file. Reload the page, and open it again.");
        }
        let records: BTreeMap<String, &RawValue> = parse(file.records.get()).unwrap_or_default();
        let mut bundle = Self::default();
        records.into_iter().for_each(|(key, record)| bundle.add(key, parse(record.get())));
        Ok(bundle)
    }

    pub fn write(&self) -> String {
        json(&File { knightly: VERSION, records: &self.records })
    }
}

/// [`Record::merge`], for a caller that has only the stored texts.
#[cfg(target_arch = "wasm32")]
pub(crate) fn merged(own: &str, other: &str) -> Option<String> {
    let merge = |mut own: Record, other| {
        own.merge(other);
        own
    };
    [own, other].into_iter().filter_map(parse).reduce(merge).map(|record| json(&record))
}

pub(super) fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Option<T> {
    serde_json::from_str(text).ok()
}

/// Records have only texts as keys, so this cannot fail.
pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
