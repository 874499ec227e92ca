//! The tables that `<knightly-code>` sends.

use js_sys::Array;
use wasm_bindgen::JsValue;

use super::values;
use crate::activities::code::Tables;
use crate::draw::picture::Comparison;
use crate::js::get;

pub fn read(detail: &JsValue) -> Tables {
    let smallest = comparison(&get(detail, "smallest"));
    Tables {
        is_new: get(detail, "isNew").is_truthy(),
        own: comparison(&get(detail, "own")),
        smallest: smallest.and_then(|smallest| Some((values::settings(&get(detail, "settings")).ok()?, smallest))),
    }
}

fn comparison(table: &JsValue) -> Option<Comparison> {
    Some(Comparison {
        caption: get(table, "caption").as_string()?,
        cells: Array::from(&get(table, "cells")).flat(1).iter().filter_map(|cell| cell.as_string()).collect(),
        first: get(table, "first").as_f64().map(|first| first as usize),
    })
}
