//! `localStorage` and `sessionStorage`, either of which a sandbox may forbid.

use js_sys::Object;
use wasm_bindgen::prelude::*;

use super::shim::Shim;
use crate::js::get;
use crate::store::{Fault, Storage};

/// A browser storage area. In an LMS each learner's keys have a prefix, and no other key is seen.
pub struct Area {
    storage: Option<web_sys::Storage>,
    prefix: String,
}

impl Area {
    pub fn of_all_tabs(shim: &Shim) -> Self {
        Self::named("localStorage", shim)
    }

    pub fn of_this_tab(shim: &Shim) -> Self {
        Self::named("sessionStorage", shim)
    }

    fn named(name: &str, shim: &Shim) -> Self {
        Self { storage: get(&js_sys::global(), name).dyn_into().ok(), prefix: shim.storage_prefix() }
    }

    fn key(&self, key: &str) -> String {
        [&self.prefix, key].concat()
    }
}

impl Storage for Area {
    fn keys(&self) -> Result<Vec<String>, Fault> {
        let keys = Object::keys(self.storage.as_ref().ok_or(Fault::Forbidden)?);
        Ok(keys.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(&self.prefix)?.into())).collect())
    }

    fn get(&self, key: &str) -> Option<String> {
        self.storage.as_ref()?.get_item(&self.key(key)).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        self.storage.as_ref().ok_or(Fault::Forbidden)?.set_item(&self.key(key), text).map_err(|_| Fault::Full)
    }

    fn remove(&mut self, key: &str) {
        self.storage.as_ref().map(|storage| storage.remove_item(&self.key(key)));
    }
}

/// The path and query, under which a board in a page keeps its work.
pub fn page_path() -> String {
    let location = get(&js_sys::global(), "location");
    ["pathname", "search"].map(|part| get(&location, part).as_string().unwrap_or_default()).concat().replace(' ', "%20")
}
