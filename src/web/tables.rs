//! What `<knightly-code>` sends to be drawn: the tables of a check, and a recorded run.

use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use teaching::steps::Query;
use wasm_bindgen::JsValue;

use super::values;
use crate::activities::code::{Run, Tables};
use crate::draw::picture::Comparison;
use crate::js::{call, decoded, get};
use crate::wire::encode;

pub fn read(detail: &JsValue) -> Tables {
    let smallest = comparison(&get(detail, "smallest"));
    Tables {
        is_new: get(detail, "isNew").is_truthy(),
        own: comparison(&get(detail, "own")),
        smallest: smallest.and_then(|smallest| Some((values::settings(&get(detail, "settings")).ok()?, smallest))),
    }
}

pub fn run(detail: &JsValue) -> Option<Run> {
    let recording = Some(get(detail, "recording")).filter(JsValue::is_object)?;
    Some(Run {
        is_of_the_smallest: get(detail, "isOfTheSmallest").is_truthy(),
        telling_step: get(&recording, "tellingStep").as_f64().map(|step| step as u64),
        source: Rc::new(move |query: &Query| {
            decoded(&call(&recording, "frame", &[&Uint8Array::from(&encode(query)[..])])?)
        }),
    })
}

fn comparison(table: &JsValue) -> Option<Comparison> {
    Some(Comparison {
        caption: get(table, "caption").as_string()?,
        cells: Array::from(&get(table, "cells")).flat(1).iter().filter_map(|cell| cell.as_string()).collect(),
        first: get(table, "first").as_f64().map(|first| first as usize),
    })
}
