//! What the shim's functions call.

use engine::board::{Size, Square};
use js_sys::Array;
use notation::fields;
use teaching::problems::registry::{OWN_CODE, questions};
use teaching::problems::{Puzzle, QuestionId, classic};
use teaching::settings::program::MAX_CODE_BYTES;
use teaching::settings::read::marks_and_ends;
use teaching::settings::{KEYS, SettingError, Value};
use wasm_bindgen::prelude::*;

use super::{results, values};
use crate::export::share::MAX_LINK_BYTES;
use crate::huge::packed::Packer;
use crate::huge::text::{LONG_TEXT, MAY_BE_LONG};
use crate::js::object;
use crate::shell::host::{BOARD_PARTS, DISPLAY_SETTINGS};
use crate::state::request::{Reply, Request, StepperCache, Wanted};
use crate::wire::{decode, encode};
use crate::{api, store};

/// Work that is done on the spot: a few milliseconds. Anything longer goes to the worker.
pub const AT_ONCE: u64 = 4_000_000;

/// The rules and limits that the shim needs before the wasm has loaded. The build writes them into it.
#[wasm_bindgen]
pub fn rules() -> JsValue {
    let list = |names: &[&str]| names.iter().map(|&name| JsValue::from(name)).collect::<Array>().into();
    object(&[
        ("SETTING_NAMES", list(&KEYS.iter().map(|key| key.name).collect::<Vec<_>>())),
        ("DISPLAY_SETTINGS", list(&DISPLAY_SETTINGS)),
        ("BOARD_PARTS", list(&BOARD_PARTS)),
        ("MAY_BE_LONG", list(&MAY_BE_LONG)),
        (
            "QUESTIONS",
            questions()
                .chain([OWN_CODE])
                .map(QuestionId::facts)
                .map(|it| list(&[it.problem.name, it.name, it.label]))
                .collect::<Array>()
                .into(),
        ),
        ("LONG_TEXT", LONG_TEXT.into()),
        ("MAX_CODE_BYTES", (MAX_CODE_BYTES as u32).into()),
        ("MAX_LINK_LENGTH", (MAX_LINK_BYTES as u32).into()),
    ])
}

#[wasm_bindgen(js_name = linearMemory)]
pub fn linear_memory() -> JsValue {
    wasm_bindgen::memory()
}

/// An argument that cannot be read counts as past every limit, so that its refusal says what is allowed.
const UNREADABLE: u32 = u32::MAX;

#[wasm_bindgen(js_name = knightlyNumber)]
pub fn knightly_number(size: &str, moves: &str, start: &str, target: &str) -> Result<JsValue, JsValue> {
    let whole = fields::whole(moves).and_then(|moves| u32::try_from(moves).ok());
    let ends = [start, target].map(|end| fields::pair(end).unwrap_or((UNREADABLE, UNREADABLE)));
    let [from, to] = ends.map(|(row, col)| Square::new(row, col));
    let puzzle = classic::walks(size_argument(size), whole.unwrap_or(UNREADABLE), from, to);
    count(&puzzle, &[("size", size), ("moves", moves), ("start", start), ("target", target)])
}

#[wasm_bindgen(js_name = gridTraveler)]
pub fn grid_traveler(size: &str) -> Result<JsValue, JsValue> {
    count(&classic::paths(size_argument(size)), &[("size", size)])
}

#[wasm_bindgen(js_name = knightsAttack)]
pub fn knights_attack(board: &JsValue) -> Result<bool, JsValue> {
    let board = values::value("board", board, &JsValue::UNDEFINED);
    board.and_then(|board| api::any_attack(&board)).map_err(|error| results::error(&error))
}

fn size_argument(text: &str) -> Size {
    fields::size(text).unwrap_or(Size::new(UNREADABLE, UNREADABLE))
}

/// A refusal quotes the argument as it was given.
fn count(puzzle: &Puzzle, arguments: &[(&str, &str)]) -> Result<JsValue, JsValue> {
    let quoted = |error: SettingError| match arguments.iter().find(|argument| argument.0 == error.setting) {
        Some((name, given)) => SettingError::range(name, given, error.remedy),
        None => error,
    };
    results::bigint(&api::count(puzzle).map_err(|error| results::error(&quoted(error)))?)
}

/// The settings in full, as the element gives them. Throws what [`solve`] would.
#[wasm_bindgen(js_name = readSettings)]
pub fn read_settings(settings: &JsValue) -> Result<JsValue, JsValue> {
    let settings = values::settings(settings).map_err(|error| results::error(&error))?;
    Ok(results::settings(&settings, &Packer::default()))
}

/// The result if it comes at once; otherwise the request, as bytes for a job slot.
#[wasm_bindgen]
pub fn solve(settings: &JsValue) -> Result<JsValue, JsValue> {
    let puzzle = values::settings(settings).map_err(|error| results::error(&error))?.puzzle;
    let request = Request { puzzle, wanted: Wanted::Answer };
    Ok(match StepperCache::default().begin(request.clone()).advance(AT_ONCE) {
        Some(Reply::Answer(answer)) => results::answer(&answer)?,
        _ => js_sys::Uint8Array::from(&encode(&request)[..]).into(),
    })
}

/// The result that a job slot gave for [`solve`].
#[wasm_bindgen(js_name = readAnswer)]
pub fn read_answer(reply: &[u8]) -> Result<JsValue, JsValue> {
    match decode(reply) {
        Reply::Answer(answer) => results::answer(&answer),
        _ => Ok(JsValue::UNDEFINED),
    }
}

/// Two records of one name as one, each as it is stored. Undefined if neither can be read.
#[wasm_bindgen(js_name = mergeRecords)]
pub fn merge_records(own: &str, other: &str) -> Option<String> {
    store::bundle::merged(own, other)
}

#[wasm_bindgen(js_name = parseBoard)]
pub fn parse_board(board: &JsValue) -> Result<JsValue, JsValue> {
    let read = values::value("board", board, &JsValue::UNDEFINED).and_then(|value| match value {
        Value::Unusable(error) => Err(error),
        Value::Bytes(_) => {
            Err(SettingError::wrong_type("board", "a Uint8Array", "it has no size; use text or nested arrays"))
        }
        _ => marks_and_ends(&value).map_err(|cause| SettingError::range("board", value.text(), cause)),
    });
    let (marks, ends) = read.map_err(|error| results::error(&error))?;
    let pair = |first: u32, second: u32| JsValue::from(Array::of2(&first.into(), &second.into()));
    let mut entries = vec![
        ("size", pair(marks.size().rows, marks.size().cols)),
        ("marks", results::squares(&marks.iter().collect::<Vec<_>>())),
    ];
    for (name, end) in ["start", "target"].into_iter().zip(ends) {
        entries.extend(end.map(|end| (name, pair(end.row, end.col))));
    }
    Ok(object(&entries))
}
