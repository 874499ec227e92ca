//! Large boards, read so that the page does not stall. `js/reading.js` drives the reading ahead.

use js_sys::{Array, ArrayBuffer, Float64Array, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use super::get;
use crate::board::{Size, SquareSet};
use crate::notation::reader::{MAX_TEXT_BYTES, Reading, decode, read_board};
use crate::settings::SettingError;

/// A longer text, pasted or in a file, is read in the worker.
pub const LONG_TEXT: u32 = 400_000;
const BAND_BYTES: u32 = 1 << 17;

/// Reads text, or a file's bytes, for [`outcome`].
#[wasm_bindgen(js_name = readText)]
pub fn read_text(source: &JsValue) -> Vec<u8> {
    let text = match source.dyn_ref::<js_sys::JsString>() {
        // One character past the limit is enough to be refused.
        Some(text) => Ok(text.slice(0, MAX_TEXT_BYTES as u32 + 1).into()),
        None => decode(&Uint8Array::new(source).to_vec()),
    };
    let reading: Result<Reading, String> = text.and_then(|text| read_board(&text)).map_err(|error| error.0);
    postcard::to_allocvec(&reading).unwrap_or_default()
}

/// Reads some rows of a matrix, for [`outcome`].
#[wasm_bindgen(js_name = readBand)]
pub fn read_band(band: &Array, rows: u32, cols: u32) -> Option<Vec<u8>> {
    let marks = matrix(band).filter(|marks| marks.size().cols == cols)?;
    let reading: Result<Reading, String> = Ok(Reading { marks, ..Reading::default() });
    postcard::to_allocvec(&reading).ok().filter(|_| Size::new(rows, cols).area() <= SquareSet::MAX_AREA)
}

pub fn outcome(reply: &JsValue) -> Result<Reading, String> {
    postcard::from_bytes(&Uint8Array::new(reply).to_vec()).unwrap_or(Err("This board could not be read.".into()))
}

/// The board that `readAhead` gave: its bands, one under the other.
pub fn joined(read: &JsValue) -> Result<SquareSet, SettingError> {
    let refused = |cause| SettingError::range("board", &get(read, "excerpt").as_string().unwrap_or_default(), cause);
    let (mut size, mut words) = (Size::default(), Vec::new());
    for band in get(read, "bands").dyn_into::<Array>().unwrap_or_default().iter() {
        let marks = outcome(&band).map_err(refused)?.marks;
        size = Size::new(size.rows + marks.size().rows, marks.size().cols);
        append(&mut words, &marks);
    }
    Ok(SquareSet::from_rows(size, words))
}

/// The size that rows would have if all were as long as the first.
pub fn matrix_size(rows: &Array) -> Option<Size> {
    Some(Size::new(rows.length(), if rows.length() == 0 { 0 } else { row_length(&rows.get(0))? }))
}

fn row_length(row: &JsValue) -> Option<u32> {
    let length = (Array::is_array(row) || ArrayBuffer::is_view(row)).then(|| get(row, "length").as_f64())?;
    length.map(|length| length as u32)
}

/// A matrix of zeros and ones, read as numbers and not as text.
pub fn matrix(rows: &Array) -> Option<SquareSet> {
    let size = matrix_size(rows).filter(|size| size.area() <= SquareSet::MAX_AREA)?;
    let convert: js_sys::Function = get(&js_sys::global(), "Float64Array").unchecked_into();
    let mut words = Vec::new();
    for row in rows.iter() {
        row_length(&row).filter(|&length| length == size.cols)?;
        let cells = Reflect::construct(&convert, &Array::of1(&row)).ok()?.unchecked_into::<Float64Array>().to_vec();
        for chunk in cells.chunks(64) {
            let (mut word, mut binary) = (0, true);
            for (at, &cell) in chunk.iter().enumerate() {
                word |= u64::from(cell == 1.0) << at;
                binary &= (cell == 0.0) | (cell == 1.0);
            }
            words.push(binary.then_some(word)?);
        }
    }
    Some(SquareSet::from_rows(size, words))
}

/// A byte a square, copied in a band at a time, as the whole may be 16 MB.
pub fn bytes(given: &Uint8Array, size: Size) -> Option<SquareSet> {
    if size.is_empty() || size.area() != given.length().into() || size.area() > SquareSet::MAX_AREA {
        return None;
    }
    let (height, mut words) = (BAND_BYTES.div_ceil(size.cols), Vec::new());
    words.reserve_exact(size.rows as usize * SquareSet::new(size).stride());
    for first in (0..size.rows).step_by(height as usize) {
        let rows = height.min(size.rows - first);
        let band = given.subarray(first * size.cols, (first + rows) * size.cols).to_vec();
        append(&mut words, &SquareSet::from_bytes(Size::new(rows, size.cols), &band).ok()?);
    }
    Some(SquareSet::from_rows(size, words))
}

fn append(words: &mut Vec<u64>, band: &SquareSet) {
    let end = words.len() + band.size().rows as usize * band.stride();
    words.extend_from_slice(band.words());
    words.resize(end, 0);
}
