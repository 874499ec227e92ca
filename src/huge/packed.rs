//! Very many squares leave the wasm as bits, and become text only if the page reads them.

use std::cell::RefCell;

use engine::board::{Size, SquareSet};
use js_sys::{Reflect, Symbol, Uint8Array};
use teaching::problems::Puzzle;
use teaching::settings::Printed;
use wasm_bindgen::prelude::*;

use crate::js::{get, object};

pub const TAG: &str = "PackedSquares";
/// Past this many squares, an array for each would stall the page.
pub const MAX_ARRAYS: usize = 10_000;
/// About a million squares.
const LARGE_BOARD_WORDS: usize = 16_000;

pub fn are_many(squares: &SquareSet) -> bool {
    squares.len() > MAX_ARRAYS
}

/// Whether reading these took most of a task, so that they should be drawn in the next.
pub fn are_slow_to_read(puzzle: &Puzzle) -> bool {
    puzzle.board.words() > LARGE_BOARD_WORDS
}

/// Packs sets of squares, caching the last one, as every read of a setting asks for them all.
#[derive(Default)]
pub struct Packer(RefCell<Option<(SquareSet, Uint8Array)>>);

impl Packer {
    pub fn pack(&self, set: &SquareSet) -> JsValue {
        let copy = || (set.clone(), Uint8Array::from(bytemuck::cast_slice(set.words())));
        let (kept, words) = self.0.take().filter(|(kept, _)| kept == set).unwrap_or_else(copy);
        self.0.replace(Some((kept, words.clone())));
        let Size { rows, cols } = set.size();
        let packed = object(&[("words", words.into()), ("rows", rows.into()), ("cols", cols.into())]);
        Reflect::set(&packed, &Symbol::to_string_tag(), &TAG.into()).ok();
        packed
    }
}

pub fn squares(packed: &JsValue) -> Option<SquareSet> {
    let size = Size::new(get(packed, "rows").as_f64()? as u32, get(packed, "cols").as_f64()? as u32);
    let words: Vec<u64> = bytemuck::pod_collect_to_vec(&get(packed, "words").dyn_ref::<Uint8Array>()?.to_vec());
    Some(if words.is_empty() { SquareSet::new(size) } else { SquareSet::from_rows(size, words) })
}

#[wasm_bindgen]
pub fn unpack(packed: &JsValue) -> String {
    Printed::Squares(squares(packed).unwrap_or_default()).to_string()
}
