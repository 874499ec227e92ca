//! What the shim's functions and its worker call.

use wasm_bindgen::prelude::*;

use super::errands::encode;
use super::{results, values};
use crate::app::LOOKS;
use crate::app::work::{Desk, Reply, Request, Wanted};
use crate::job::Job;
use crate::notation::reader::read_board;
use crate::settings::{KEYS, SettingError, Value};

/// Work that is done on the spot: a few milliseconds. Anything longer goes to the worker.
pub const AT_ONCE: u64 = 4_000_000;

#[wasm_bindgen(js_name = settingNames)]
pub fn setting_names() -> JsValue {
    results::plain(&KEYS.iter().map(|key| key.name).collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = lookNames)]
pub fn look_names() -> JsValue {
    results::plain(&LOOKS.to_vec())
}

/// Throws what [`solve`] would for these settings.
#[wasm_bindgen]
pub fn check(settings: &JsValue) -> Result<(), JsValue> {
    values::settings(settings).map(drop).map_err(|error| results::error(&error))
}

/// The result if it comes at once, or if `wait`; otherwise the request, as bytes for a [`Workbench`].
#[wasm_bindgen]
pub fn solve(settings: &JsValue, wait: bool) -> Result<JsValue, JsValue> {
    let puzzle = values::settings(settings).map_err(|error| results::error(&error))?.puzzle;
    let request = Request { puzzle, wanted: Wanted::Answer };
    Ok(match Desk::default().start(request.clone()).advance(if wait { u64::MAX } else { AT_ONCE }) {
        Some(Reply::Answer(answer)) => results::answer(&answer),
        _ => js_sys::Uint8Array::from(&encode(&request)[..]).into(),
    })
}

/// The result that a [`Workbench`] gave for [`solve`].
#[wasm_bindgen(js_name = readAnswer)]
pub fn read_answer(reply: &[u8]) -> JsValue {
    match postcard::from_bytes(reply) {
        Ok(Reply::Answer(answer)) => results::answer(&answer),
        _ => JsValue::UNDEFINED,
    }
}

#[wasm_bindgen(js_name = parseBoard)]
pub fn parse_board(board: &JsValue) -> Result<JsValue, JsValue> {
    let marks = values::value("board", board, &JsValue::UNDEFINED).and_then(|value| match value {
        Value::Marks(marks) => Ok(marks),
        Value::Unusable(error) => Err(error),
        Value::Bytes(_) => {
            Err(SettingError::wrong_type("board", "a Uint8Array", "it has no size; use text or nested arrays"))
        }
        _ => read_board(value.text())
            .map(|reading| reading.marks)
            .map_err(|error| SettingError::range("board", value.text(), error.0)),
    });
    let marks = marks.map_err(|error| results::error(&error))?;
    let size = js_sys::Array::of2(&marks.size().rows.into(), &marks.size().cols.into());
    Ok(results::object(&[("size", size.into()), ("marks", results::squares(&marks.iter().collect::<Vec<_>>()))]))
}

/// One client's long work, in the worker or in slices on the page.
#[wasm_bindgen]
#[derive(Default)]
pub struct Workbench {
    desk: Desk,
    job: Option<Job<Reply>>,
}

#[wasm_bindgen]
impl Workbench {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Replaces the job under way. With no bytes, there is then none.
    pub fn start(&mut self, request: &[u8]) {
        self.job = postcard::from_bytes(request).ok().map(|request| self.desk.start(request));
    }

    /// Works for a millisecond or two, and gives the reply if that finishes the job.
    pub fn advance(&mut self) -> Option<Vec<u8>> {
        Some(encode(&self.job.as_mut()?.advance(AT_ONCE / 2)?))
    }

    pub fn progress(&self) -> f32 {
        self.job.as_ref().map_or(0.0, Job::progress)
    }
}
