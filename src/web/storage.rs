//! `localStorage` and `sessionStorage`, either of which a sandbox may forbid.

use js_sys::Object;
use wasm_bindgen::prelude::*;

use crate::js::get;
use crate::store::{Fault, Storage};

pub struct Area(Option<web_sys::Storage>);

impl Area {
    pub fn of_all_tabs() -> Self {
        Self::named("localStorage")
    }

    pub fn of_this_tab() -> Self {
        Self::named("sessionStorage")
    }

    fn named(name: &str) -> Self {
        Self(get(&js_sys::global(), name).dyn_into().ok())
    }
}

impl Storage for Area {
    fn keys(&self) -> Result<Vec<String>, Fault> {
        Ok(Object::keys(self.0.as_ref().ok_or(Fault::Forbidden)?).iter().filter_map(|key| key.as_string()).collect())
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Fault> {
        self.0.as_ref().ok_or(Fault::Forbidden)?.set_item(key, text).map_err(|_| Fault::Full)
    }

    fn remove(&mut self, key: &str) {
        self.0.as_ref().map(|storage| storage.remove_item(key));
    }
}

/// The path and query, under which a board in a page keeps its work.
pub fn page_path() -> String {
    let location = get(&js_sys::global(), "location");
    ["pathname", "search"].map(|part| get(&location, part).as_string().unwrap_or_default()).concat().replace(' ', "%20")
}
