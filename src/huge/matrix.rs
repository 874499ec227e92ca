//! Large arrays, read so that the page does not stall. `js/element/huge/reading.js` has them read a band at a time.

use std::ops::Range;

use engine::board::{Size, SquareSet};
use engine::count::counted;
use js_sys::{Array, ArrayBuffer, Float64Array, Reflect, Uint8Array};
use notation::reader::{admits, too_large};
use teaching::settings::{SettingError, Value};
use wasm_bindgen::prelude::*;

use crate::js::{call, decoded, get, to_text};
use crate::wire::encode;

/// The tag of what the shim has had read.
pub const TAG: &str = "LongSetting";
const LARGE_MATRIX: u64 = 10_000;
const BAND_BYTES: u32 = 1 << 17;

/// Reads some rows of a matrix, for [`joined`]; nothing if they are not numbers.
#[wasm_bindgen(js_name = readBand)]
pub fn read_band(rows: &Array, first: u32, end: u32) -> Option<Vec<u8>> {
    Some(encode(&matrix(rows, first..end)?))
}

/// The value that `readLong` gave: the only one, or a matrix's bands, one under the other.
pub fn joined(read: &JsValue) -> Option<Value> {
    let bands: Array = get(read, "bands").dyn_into().ok()?;
    let (mut size, mut words) = (Size::default(), Vec::new());
    for band in bands.iter() {
        let marks = match decoded(&band)? {
            Value::Marks(marks) if bands.length() > 1 => marks,
            other => return Some(other),
        };
        size = Size::new(size.rows + marks.size().rows, marks.size().cols);
        if words.is_empty() {
            words.reserve_exact(size.rows as usize * marks.stride() * bands.length() as usize);
        }
        append(&mut words, &marks);
    }
    Some(Value::Marks(SquareSet::from_rows(size, words)))
}

fn row_length(row: &JsValue) -> Option<u32> {
    let length = (Array::is_array(row) || ArrayBuffer::is_view(row)).then(|| get(row, "length").as_f64())?;
    length.map(|length| length as u32)
}

/// Whether a matrix is small and plain, and so best written out for the board reader, which knows more forms.
pub fn suits_the_reader(rows: &Array) -> bool {
    let area = u64::from(rows.length()) * u64::from(row_length(&rows.get(0)).unwrap_or(0));
    (1..=LARGE_MATRIX).contains(&area) && !rows.iter().any(|row| ArrayBuffer::is_view(&row))
}

/// Some rows of a matrix of zeros and ones, or what is wrong with them; nothing if they are not numbers.
pub fn matrix(rows: &Array, wanted: Range<u32>) -> Option<Value> {
    let refused = |cause| Some(Value::Unusable(SettingError::range("board", "a matrix", cause)));
    let cols = if rows.length() == 0 { 0 } else { row_length(&rows.get(0))? };
    if !admits(Size::new(rows.length(), cols)) {
        return refused(too_large().0);
    }
    let (numbers, mut cells) = (Float64Array::new_with_length(cols), vec![0.0; cols as usize]);
    let (wanted, mut words) = (wanted.start..wanted.end.min(rows.length()), Vec::new());
    for number in wanted.clone() {
        let (row, mut binary) = (rows.get(number), true);
        let length = row_length(&row)?;
        if length != cols {
            let squares = counted(length.into(), "square");
            return refused(format!("Row {} from the top has {squares} where the first has {cols}.", number + 1));
        }
        call(&numbers, "set", &[&row])?;
        numbers.copy_to(&mut cells);
        for chunk in cells.chunks(64) {
            let mut word = 0;
            for (at, &cell) in chunk.iter().enumerate() {
                word |= u64::from(cell == 1.0) << at;
                binary &= (cell == 0.0) | (cell == 1.0);
            }
            words.push(word);
        }
        if !binary {
            let col = cells.iter().position(|&cell| cell != 0.0 && cell != 1.0)? as u32;
            let cell = Reflect::get_u32(&row, col).ok().filter(|cell| cell.as_f64().is_some())?;
            // The board reader knows this for a wall.
            if cell == -1.0 && Array::is_array(&row) {
                return None;
            }
            return refused(format!("The {} on square {number},{col} is neither 0 nor 1.", to_text(&cell)));
        }
    }
    Some(Value::Marks(SquareSet::from_rows(Size::new(wanted.len() as u32, cols), words)))
}

/// A byte a square, copied in a band at a time, as the whole may be 16 MB.
pub fn bytes(given: &Uint8Array, size: Size) -> Option<SquareSet> {
    if size.is_empty() || size.area() != u64::from(given.length()) || size.area() > SquareSet::MAX_AREA {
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
